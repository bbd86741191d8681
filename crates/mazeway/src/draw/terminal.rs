//! Text, with two columns to a cell so that cells look square.

use std::io::{self, BufWriter, Write};

use super::annotations::{Annotations, Exit, Mark};
use super::{Panel, Picture};
use crate::memory::Buffer;
use crate::message::{Mention, Spelling, message};
use crate::options::SAVE;
use crate::{Cell, Error, Grid};

/// By direction.
const ARROWS: [char; 8] = ['↓', '←', '→', '↑', '↙', '↘', '↖', '↗'];
/// From no walls in a square to nothing else.
const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];
/// By the set of directions in which walls leave a post.
const POSTS: [char; 16] =
    [' ', '╷', '╴', '┐', '╶', '┌', '─', '┬', '╵', '│', '┘', '┤', '└', '├', '┴', '┼'];
const BETWEEN_PANELS: usize = 4;

/// Parameters of the escape sequences that colour a terminal's text.
const PLAIN: &str = "0";
const FAINT: &str = "0;2";
const ROUTE: &str = "0;1;36";
const GIVEN: &str = "0;1;33";
const END: &str = "0;1;32";
const FAULT: &str = "0;1;31";

/// A symbol with its style.
type Glyph = (char, &'static str);
const BLANK: Glyph = (' ', PLAIN);

impl Picture<'_> {
    /// The picture as lines of at most `width` columns, which are readable without `colour`.
    ///
    /// Each cell shows a mark, then an arrow for the move that leaves it. The marks are `S` and `G`,
    /// `o` where a ball stops, `x` for a trap and `!` where two routes part; `×` stands for a move that
    /// is blocked. A maze that is too wide is scaled down, and a last line says by how much.
    ///
    /// # Panics
    ///
    /// There is no memory for the text. [`Picture::write_text`] needs little, and reports a lack.
    pub fn text(&self, width: usize, colour: bool) -> String {
        let mut text = Buffer::default();
        self.write_text(&mut text, width, colour).expect("memory for the text");
        String::from_utf8(text.0).expect("only characters were written")
    }

    /// Writes [`Picture::text`] as it is made, which takes at most a byte a cell for each route.
    ///
    /// # Errors
    ///
    /// Writing fails, or memory runs out.
    pub fn write_text(&self, out: impl Write, width: usize, colour: bool) -> io::Result<()> {
        self.write_spelled_text(out, width, colour, Mention::to_string)
    }

    pub(crate) fn write_spelled_text(
        &self,
        out: impl Write,
        width: usize,
        colour: bool,
        spelling: Spelling,
    ) -> io::Result<()> {
        let (grid, panels) = (self.grid, self.panels());
        let scale = grid.cols().div_ceil((width / 2).max(1));
        let has_posts = grid.has_thin_walls() && 3 * grid.cols() < width;
        let maze_width =
            if has_posts { 3 * grid.cols() + 1 } else { 2 * grid.cols().div_ceil(scale) };
        let titles = panels.iter().filter_map(|panel| panel.title);
        let pitch = titles.map(str::len).fold(maze_width, usize::max) + BETWEEN_PANELS;
        let abreast = if 2 * pitch - BETWEEN_PANELS <= width { 2 } else { 1 };

        let mut pen = Pen { out: BufWriter::new(out), colour, style: PLAIN, column: 0, blanks: 0 };
        for (number, panels) in panels.chunks(abreast).enumerate() {
            if number > 0 {
                pen.end_line()?;
            }
            let sheet = |&panel| {
                let annotations = Annotations::new(self, &panel, scale).map_err(Error::into_io)?;
                Ok(Sheet { grid, panel, annotations, scale, has_posts })
            };
            let sheets = panels.iter().map(sheet).collect::<io::Result<Vec<_>>>()?;
            for line in 0..sheets[0].lines() {
                for (place, sheet) in sheets.iter().enumerate() {
                    pen.skip_to(place * pitch);
                    sheet.write_line(line, &mut pen)?;
                }
                pen.end_line()?;
            }
        }

        let note = if grid.has_thin_walls() && !has_posts {
            message!(format!("Scaled 1:{scale}, without its walls; "), SAVE, " shows them.")
        } else if scale > 1 {
            message!(format!("Scaled 1:{scale}; "), SAVE, " shows every cell.")
        } else {
            return pen.out.flush();
        };
        pen.put_plain(note.spelled(spelling).chars().take(width))?;
        pen.end_line()?;
        pen.out.flush()
    }
}

/// One panel as lines of text.
struct Sheet<'a> {
    grid: &'a Grid,
    panel: Panel<'a>,
    annotations: Annotations,
    scale: usize,
    /// Lines of posts take turns with the rows.
    has_posts: bool,
}

impl Sheet<'_> {
    fn lines(&self) -> usize {
        let rows = self.grid.rows();
        let of_maze = if self.has_posts { 2 * rows + 1 } else { rows.div_ceil(self.scale) };
        of_maze + usize::from(self.panel.title.is_some())
    }

    fn write_line(&self, line: usize, pen: &mut Pen<impl Write>) -> io::Result<()> {
        let line = match self.panel.title {
            Some(title) if line == 0 => return pen.put_plain(title.chars()),
            Some(_) => line - 1,
            None => line,
        };
        let (grid, cols) = (self.grid, self.grid.cols());
        if !self.has_posts {
            let mut corners =
                (0..cols).step_by(self.scale).map(|col| Cell::new(line * self.scale, col));
            return corners.try_for_each(|corner| self.write_square(corner, pen));
        }
        for corner in (0..=cols).map(|col| Cell::new(line / 2, col)) {
            let [runs_right, runs_down] = grid.thin_walls_from_corner(corner);
            if line % 2 == 0 {
                pen.put_plain([POSTS[usize::from(grid.thin_walls_at_corner(corner))]])?;
                pen.put_plain([if runs_right { '─' } else { ' ' }; 2])?;
            } else {
                pen.put_plain([if runs_down { '│' } else { ' ' }])?;
                if corner.col < cols {
                    self.write_square(corner, pen)?;
                }
            }
        }
        Ok(())
    }

    fn write_square(&self, corner: Cell, pen: &mut Pen<impl Write>) -> io::Result<()> {
        let route_style = if self.panel.is_given { GIVEN } else { ROUTE };
        let of_mark = |mark| match mark {
            Mark::Stop => ('o', route_style),
            Mark::Trap => ('x', FAULT),
            Mark::Start => ('S', END),
            Mark::Goal => ('G', END),
            Mark::Parting => ('!', FAULT),
        };
        let of_exit = |exit| match exit {
            Exit::Move(direction) => (ARROWS[direction as usize], route_style),
            Exit::Blocked => ('×', FAULT),
        };
        let glyphs = match self.annotations.at(corner) {
            (None, None) => self.ground(corner),
            (mark, exit) => [mark.map_or(BLANK, of_mark), exit.map_or(BLANK, of_exit)],
        };
        glyphs.into_iter().try_for_each(|glyph| pen.put(glyph))
    }

    /// A shade for the share of walls in the square.
    fn ground(&self, corner: Cell) -> [Glyph; 2] {
        let rows = corner.row..self.grid.rows().min(corner.row + self.scale);
        let cols = corner.col..self.grid.cols().min(corner.col + self.scale);
        let cells = rows.len() * cols.len();
        let walls_in =
            |row| cols.clone().filter(|&col| self.grid.is_wall(Cell::new(row, col))).count();
        match (4 * rows.map(walls_in).sum::<usize>() + cells / 2) / cells {
            0 => [BLANK, ('·', FAINT)],
            shade => [(SHADES[shade], PLAIN); 2],
        }
    }
}

/// Writes glyphs, with an escape sequence wherever the style changes and no blanks at a line's end.
struct Pen<W: Write> {
    out: BufWriter<W>,
    colour: bool,
    style: &'static str,
    column: usize,
    /// Those before `column` that wait for something to follow them.
    blanks: usize,
}

impl<W: Write> Pen<W> {
    fn put(&mut self, (symbol, style): Glyph) -> io::Result<()> {
        if symbol == ' ' {
            self.skip_to(self.column + 1);
            return Ok(());
        }
        (0..std::mem::take(&mut self.blanks)).try_for_each(|_| self.out.write_all(b" "))?;
        self.switch_to(style)?;
        self.column += 1;
        self.out.write_all(symbol.encode_utf8(&mut [0; 4]).as_bytes())
    }

    fn put_plain(&mut self, symbols: impl IntoIterator<Item = char>) -> io::Result<()> {
        symbols.into_iter().try_for_each(|symbol| self.put((symbol, PLAIN)))
    }

    fn skip_to(&mut self, column: usize) {
        self.blanks += column - self.column;
        self.column = column;
    }

    fn switch_to(&mut self, style: &'static str) -> io::Result<()> {
        if self.colour && std::mem::replace(&mut self.style, style) != style {
            write!(self.out, "\x1b[{style}m")?;
        }
        Ok(())
    }

    fn end_line(&mut self) -> io::Result<()> {
        self.switch_to(PLAIN)?;
        (self.column, self.blanks) = (0, 0);
        self.out.write_all(b"\n")
    }
}
