//! Reading mazes. The form is recognised from the content, by the rules in docs/formats.md.

mod builder;
mod characters;
mod lists;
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
use crate::{Error, ErrorKind, Grid, Maze};

/// How to read a maze: what its symbols mean, where the defaults do not fit.
///
/// By default walls are `# % * @ X 1 █ ▓`, floor is `. 0 ░` and space, the start is `S`, `A` or `P`,
/// and a goal is `G`, `E`, `B` or `F`. Letters may be in either case.
///
/// ```
/// let maze = mazeway::ReadOptions::new().wall("0").read("[[1, 0], [1, 1]]")?;
/// assert_eq!(maze.grid().to_string(), ".#\n..\n");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    wall: Vec<String>,
    floor: Vec<String>,
    start_mark: Option<char>,
    goal_mark: Vec<String>,
    header: Option<bool>,
    costs: bool,
    pixels: bool,
}

impl ReadOptions {
    /// The default symbols.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes each of `symbols` a wall. Naming `0` also makes `1` floor.
    ///
    /// This, [`floor`](Self::floor) and [`goal_mark`](Self::goal_mark) add to earlier calls. Where
    /// the cells are separate values, a number such as `255` or `-1` names that value, not its digits.
    #[must_use]
    pub fn wall(mut self, symbols: &str) -> Self {
        self.wall.push(symbols.into());
        self
    }

    /// Makes each of `symbols` floor.
    #[must_use]
    pub fn floor(mut self, symbols: &str) -> Self {
        self.floor.push(symbols.into());
        self
    }

    /// Makes `symbol` the start, in place of the default letters.
    #[must_use]
    pub fn start_mark(self, symbol: char) -> Self {
        Self { start_mark: Some(symbol), ..self }
    }

    /// Makes each of `symbols` a goal, in place of the default letters.
    #[must_use]
    pub fn goal_mark(mut self, symbols: &str) -> Self {
        self.goal_mark.push(symbols.into());
        self
    }

    /// Says whether the first line is `rows cols`. Needed only where both readings fit.
    #[must_use]
    pub fn header(self, header: bool) -> Self {
        Self { header: Some(header), ..self }
    }

    /// Reads the grid's numbers as terrain: 1 to 65535 is the cost of entering a cell, and 0 is a
    /// wall. Marks and other floor cost 1.
    #[must_use]
    pub fn costs(self, costs: bool) -> Self {
        Self { costs, ..self }
    }

    /// Makes every pixel of a picture a cell. Otherwise a margin is cropped, and scaled blocks or thin
    /// lines are read as the cells that they show.
    #[must_use]
    pub fn pixels(self, pixels: bool) -> Self {
        Self { pixels, ..self }
    }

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
            let message = "--pixels is for a PNG, JPEG or PGM picture, and this is none: drop it";
            return Err(Error::new(ErrorKind::Options, message));
        }
        if mazeway_text::decode(&contents[..contents.len().min(4096)]).contains('\0') {
            return Err(Error::input(unknown::NOT_TEXT));
        }
        self.read_text(&mazeway_text::decode(contents))
    }

    fn read_text(&self, text: &str) -> Result<Maze, Error> {
        if moving_ai::begins(text) {
            return moving_ai::read(text, self);
        }
        let symbols = Symbols::for_values(self, DEFAULTS)?;
        let preamble = Preamble::read(text, &symbols, self.header)?;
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
    let rows: Vec<&str> = mazeway_text::lines(body).take(Grid::MAX_SIDE + 1).collect();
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
