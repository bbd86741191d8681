//! Reading mazes. The form is recognised from the content, by the rules in docs/formats.md.

mod builder;
mod characters;
mod classes;
mod legend;
mod lists;
mod marks;
mod moving_ai;
#[cfg(feature = "pictures")]
mod picture;
mod preamble;
mod queries;
mod separated;
mod symbols;
mod thin_walls;
mod unknown;

use std::str::FromStr;

use self::builder::Builder;
use self::preamble::Preamble;
pub use self::queries::{Queries, Query};
use self::symbols::{DEFAULTS, Symbols};
use crate::message::message;
use crate::options::reading::PIXELS;
use crate::{Error, ErrorKind, Grid, Maze, ReadOptions, memory};

impl ReadOptions {
    /// Reads the contents of a file: a character grid, separated values, nested lists, thin walls or
    /// a Moving AI map, in UTF-8 or, after a byte-order mark, UTF-16; or, with the `pictures` feature,
    /// a PNG, JPEG or PGM picture. Time and memory are linear in the text or in the pixels.
    ///
    /// # Errors
    ///
    /// The maze is empty, ragged, cut short, ambiguous or past the limits of a [`Grid`], it has an
    /// unknown symbol or two starts, or the options do not fit it or each other.
    pub fn read(&self, contents: impl AsRef<[u8]>) -> Result<Maze, Error> {
        let contents = contents.as_ref();
        #[cfg(feature = "pictures")]
        if let Some(format) = picture::format(contents) {
            return picture::read(contents, format, self);
        }
        if self.pixels {
            let message = message!(
                PIXELS.on(),
                " is for a PNG, JPEG or PGM picture, and this is none: drop it"
            );
            return Err(Error::new(ErrorKind::Options, message));
        }
        if mazeway_text::decode(&contents[..contents.len().min(4096)]).contains('\0') {
            return Err(Error::input(unknown::NOT_TEXT));
        }
        memory::expect_room(mazeway_text::room_to_decode(contents))?;
        self.read_text(&mazeway_text::decode(contents))
    }

    fn read_text(&self, text: &str) -> Result<Maze, Error> {
        if moving_ai::begins(text) {
            return moving_ai::read(text, self);
        }
        // Where the options make `=` a cell, a row may look like a legend line.
        let symbols = Symbols::for_values(self, DEFAULTS)?;
        let legend =
            if symbols.is_named('=') { Vec::new() } else { legend::read(text, symbols.step)? };
        Self { legend, ..self.clone() }.read_below_legend(text)
    }

    fn read_below_legend(&self, text: &str) -> Result<Maze, Error> {
        let symbols = Symbols::for_values(self, DEFAULTS)?;
        let preamble = Preamble::read(text, &symbols, self.header, self.legend.len())?;
        let mut builder = Builder::new(text, &symbols);
        if lists::begins(preamble.body) {
            lists::read(preamble.body, &mut builder)?;
            return preamble.finish(builder);
        }
        let rows = rows(text, preamble.body)?;
        let first = rows.iter().find(|row| !row.trim().is_empty());
        if first.is_some_and(|first| thin_walls::begins(first, &symbols)) {
            let symbols = Symbols::for_characters(self, thin_walls::SYMBOLS)?;
            let mut builder = Builder::new(text, &symbols);
            thin_walls::read(&rows, &mut builder)?;
            return preamble.finish(builder);
        }
        if let Some(separator) = separated::separator(&rows, &symbols) {
            separated::read(&rows, separator, &mut builder)?;
            return preamble.finish(builder);
        }
        let symbols = Symbols::for_characters(self, DEFAULTS)?;
        let mut builder = Builder::new(text, &symbols);
        characters::read(&rows, &mut builder)?;
        preamble.finish(builder)
    }
}

/// The lines of `body`, refused early if they are too many.
fn rows<'a>(text: &str, body: &'a str) -> Result<Vec<&'a str>, Error> {
    let body = body.trim_end_matches(['\n', '\r']);
    let rows = memory::collect(mazeway_text::lines(body).take(Grid::MAX_SIDE + 1))?;
    match rows.get(Grid::MAX_SIDE) {
        Some(row) => Err(builder::too_many("rows").at(text, row)),
        None => Ok(rows),
    }
}

impl FromStr for Maze {
    type Err = Error;

    /// Reads a maze with the default [`ReadOptions`].
    fn from_str(text: &str) -> Result<Self, Error> {
        ReadOptions::new().read(text)
    }
}
