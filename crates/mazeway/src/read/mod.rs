//! Reading mazes. The form is recognised from the content, by the rules in docs/formats.md.

mod builder;
mod characters;
mod classes;
mod dialects;
mod fields;
mod foreign;
mod form;
mod headings;
mod junctions;
mod legend;
mod lists;
mod marks;
mod meaning;
mod moving_ai;
mod npy;
mod own_svg;
#[cfg(feature = "pictures")]
mod picture;
mod polarity;
mod preamble;
mod queries;
mod query_heading;
#[cfg(feature = "maps")]
mod ros;
mod separated;
mod sokoban;
mod symbols;
mod thin_walls;
#[cfg(feature = "maps")]
mod tiled;
mod underscores;
mod unknown;
mod values;
mod wall_bits;

use std::path::Path;
use std::str::FromStr;
use std::{fs, io};

use self::builder::Builder;
use self::dialects::Dialect;
use self::form::Form;
use self::preamble::Preamble;
pub use self::queries::{Queries, Query};
use self::symbols::{DEFAULTS, Symbols};
use crate::message::message;
use crate::options::reading::INDEX;
use crate::{Error, ErrorKind, Grid, Maze, ReadOptions, memory};

/// Gives the contents of a file that another one names.
#[cfg(feature = "maps")]
type Opener<'a> = &'a mut dyn FnMut(&str) -> io::Result<Vec<u8>>;

impl ReadOptions {
    /// Reads the contents of a file: a character grid, separated values, nested lists, thin walls, Sokoban or
    /// a Moving AI map, in UTF-8 or, after a byte-order mark, UTF-16; a NumPy array; a micromouse maze; with
    /// the `pictures` feature a picture, with `svg` a drawing, and with `maps` a Tiled map. Time and memory are linear in the text or in the
    /// pixels.
    ///
    /// # Errors
    ///
    /// The maze is empty, ragged, cut short, ambiguous or past the limits of a [`Grid`], it has an
    /// unknown symbol or two starts, or the options do not fit it or each other.
    pub fn read(&self, contents: impl AsRef<[u8]>) -> Result<Maze, Error> {
        self.read_with(contents.as_ref(), &mut |_| {
            Err(io::Error::other("read the map by its file's name, so that this can be found"))
        })
    }

    /// [`ReadOptions::read`] for the file at `path`. With the `maps` feature that may also be the `.yaml`
    /// file of a ROS map, whose image is then read too.
    ///
    /// # Errors
    ///
    /// Those of [`ReadOptions::read`], or a file cannot be read.
    pub fn read_file(&self, path: impl AsRef<Path>) -> Result<Maze, Error> {
        let path = path.as_ref();
        let unreadable = |error| {
            Error::new(ErrorKind::System, format!("cannot read {}: {error}", path.display()))
        };
        self.read_in_folder(&fs::read(path).map_err(unreadable)?, &path.with_file_name(""), |_| {
            Ok(())
        })
    }

    /// [`ReadOptions::read`] for the contents of a file in `folder`. Before another file that they name is
    /// read, `permit` is given its path.
    ///
    /// # Errors
    ///
    /// Those of [`ReadOptions::read`], or the other file is not permitted or cannot be read.
    pub fn read_in_folder(
        &self,
        contents: &[u8],
        folder: &Path,
        mut permit: impl FnMut(&Path) -> io::Result<()>,
    ) -> Result<Maze, Error> {
        self.read_with(contents, &mut |name| {
            let path = folder.join(name);
            permit(&path)?;
            // A device or a pipe might never end.
            match path.metadata()?.is_file() {
                true => fs::read(path),
                false => Err(io::Error::other("it is not a plain file")),
            }
        })
    }

    /// [`ReadOptions::read`] where there is no file system: `open` gives the contents of a file by the name
    /// that `contents` use for it.
    ///
    /// # Errors
    ///
    /// Those of [`ReadOptions::read`], or of `open`.
    #[cfg_attr(
        not(feature = "maps"),
        expect(unused_variables, reason = "only a map names another file")
    )]
    pub fn read_with(
        &self,
        contents: &[u8],
        open: &mut dyn FnMut(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Maze, Error> {
        #[cfg(feature = "pictures")]
        if let Some(format) = picture::format(contents) {
            Form::Picture.check(self)?;
            return picture::read(contents, format, self);
        }
        if contents.starts_with(npy::MAGIC) {
            Form::Array.check(self)?;
            return npy::read(contents, self);
        }
        if let Some(maze) = wall_bits::read_mouse(contents)? {
            return Form::Mouse.check(self).map(|()| maze);
        }
        if mazeway_text::decode(&contents[..contents.len().min(4096)]).contains('\0') {
            return Err(foreign::binary(contents));
        }
        memory::expect_room(mazeway_text::room_to_decode(contents))?;
        let text = &mazeway_text::decode(contents);
        #[cfg(feature = "maps")]
        if tiled::begins(text) {
            Form::Tiled.check(self)?;
            return tiled::read(text, self);
        } else if ros::begins(text) {
            Form::Ros.check(self)?;
            return ros::read(text, self, open);
        }
        if foreign::first_tag(text) == Some("svg") {
            Form::Picture.check(self)?;
            if let Some(own) = own_svg::maze_text(text).filter(|_| *self == Self::new()) {
                return self.read_text(&own);
            }
            #[cfg(feature = "svg")]
            return picture::svg::read(text, self);
        }
        if foreign::is_xml(text) && self.skip == 0 {
            return Err(foreign::xml(text));
        }
        Form::Text.check(self)?;
        self.read_text(text).map_err(|error| match error.kind() {
            ErrorKind::Input => foreign::recognise(text)
                .unwrap_or_else(|| preamble::with_hint_at_heading(error, text)),
            _ => error,
        })
    }

    fn read_text(&self, text: &str) -> Result<Maze, Error> {
        let first_kept = mazeway_text::lines(text).nth(self.skip.try_into().unwrap_or(usize::MAX));
        let kept = &text[first_kept.map_or(text.len(), |line| mazeway_text::offset(text, line))..];
        if let Some(maze) = sokoban::read(text, kept, self)? {
            return Ok(maze);
        }
        if moving_ai::begins(kept) {
            return moving_ai::read(text, kept, self);
        }
        if let Some(maze) = self.read_listed_walls(kept)? {
            return Ok(maze);
        }
        // Where the options make `=` a cell, a row may look like a legend line.
        if Symbols::for_values(self, DEFAULTS)?.is_named('=') {
            return self.read_below_legend(text, kept, 0);
        }
        let legend = legend::read(text, kept, self)?;
        let mut maze = legend.options.read_below_legend(text, kept, legend.lines)?;
        if let Some([resolution, origin @ ..]) = legend.frame {
            maze.grid.set_frame(resolution, origin)?;
        }
        Ok(maze)
    }

    /// `None` unless `text` lists each cell's walls, and no option gives its numbers another meaning.
    fn read_listed_walls(&self, text: &str) -> Result<Option<Maze>, Error> {
        let other_options = Self { costs: false, cost_step: None, skip: 0, ..self.clone() };
        match wall_bits::read_pyamaze(text)? {
            Some(_) if self.costs || other_options != Self::new() => Err(Error::new(
                ErrorKind::Options,
                "pyamaze's CSV takes no options of reading: drop them",
            )),
            None if other_options == Self::new() => wall_bits::read_table(text, self),
            maze => Ok(maze),
        }
    }

    fn read_below_legend(
        &self,
        text: &str,
        kept: &str,
        legend_lines: usize,
    ) -> Result<Maze, Error> {
        let symbols = Symbols::for_values(self, DEFAULTS)?;
        let preamble = Preamble::read(text, kept, &symbols, self.header, legend_lines)?;
        let mut builder = Builder::new(text, &symbols);
        if lists::begins(preamble.body) {
            lists::read(preamble.body, &mut builder)?;
            return preamble.finish(builder);
        }
        let rows = rows(text, preamble.body)?;
        if let Some(dialect) = Dialect::of(&rows, &symbols) {
            let symbols = dialect.symbols(self)?;
            let mut builder = Builder::new(text, &symbols);
            dialect.read(&mut builder)?;
            return preamble.finish(builder);
        }
        if let Some(read) = thin_wall_reader(&rows, &symbols) {
            let symbols = Symbols::for_characters(self, thin_walls::SYMBOLS)?;
            let mut builder = Builder::new(text, &symbols);
            read(&rows, &mut builder)?;
            return preamble.finish(builder);
        }
        if let Some(separator) = separated::separator(&rows, &symbols) {
            separated::read(&rows, separator, Some((self, preamble.last_title())), &mut builder)?;
            return preamble.finish(builder);
        }
        if self.index == Some(true) {
            let message =
                message!(INDEX, " is for a table with separators between its values: drop it");
            return Err(Error::new(ErrorKind::Options, message));
        }
        let symbols = Symbols::for_characters(self, DEFAULTS)?;
        let mut builder = Builder::new(text, &symbols);
        characters::read(&rows, &mut builder)?;
        preamble.finish(builder)
    }

    /// Numbers that another form held, written with commas and nothing above them.
    fn read_table(&self, text: &str) -> Result<Maze, Error> {
        if let Some(maze) = self.read_listed_walls(text)? {
            return Ok(maze);
        }
        let symbols = Symbols::for_values(self, DEFAULTS)?;
        let mut builder = Builder::new(text, &symbols);
        separated::read(&rows(text, text)?, ',', None, &mut builder)?;
        builder.finish()
    }

    /// Likewise for characters, each of which is a cell.
    fn read_characters(&self, text: &str) -> Result<Maze, Error> {
        let symbols = Symbols::for_characters(self, DEFAULTS)?;
        let mut builder = Builder::new(text, &symbols);
        rows(text, text)?.into_iter().try_for_each(|row| builder.push_row(row))?;
        builder.finish()
    }
}

type Reader = fn(&[&str], &mut Builder) -> Result<(), Error>;

fn thin_wall_reader(rows: &[&str], symbols: &Symbols) -> Option<Reader> {
    let mut filled = rows.iter().copied().filter(|row| !row.trim().is_empty());
    let first = filled.next()?;
    if thin_walls::begins(first, symbols) {
        Some(if !first.is_ascii() && junctions::begins(rows) {
            junctions::read
        } else {
            thin_walls::read
        })
    } else {
        underscores::begins(first, filled.next(), symbols).then_some(underscores::read)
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
