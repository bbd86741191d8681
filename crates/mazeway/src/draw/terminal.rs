//! Text, with two columns to a cell so that cells look square.

use std::io::{self, Write};

use super::annotations::{Annotations, Exit, Mark};
use super::pen::{BLANK, END, FAINT, FAULT, GIVEN, Glyph, PLAIN, Pen, ROUTE};
use super::{Panel, Picture, caption};
use crate::grid::Legend;
use crate::memory::Buffer;
use crate::message::message;
use crate::options::SAVE;
use crate::{Cell, Edge, Error, Grid, Tile};

/// By direction.
const ARROWS: [char; 8] = ['↓', '←', '→', '↑', '↙', '↘', '↖', '↗'];
/// From no walls in a square to nothing else.
const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];
/// By the set of directions in which walls leave a post.
const POSTS: [char; 16] =
    [' ', '╷', '╴', '┐', '╶', '┌', '─', '┬', '╵', '│', '┘', '┤', '└', '├', '┴', '┼'];
const BETWEEN_PANELS: usize = 4;
const LEAST_CAPTION_WIDTH: usize = 80;

impl Picture<'_> {
    /// The picture as lines of at most `width` columns, which are readable without `colour`.
    ///
    /// Each cell shows a mark, then an arrow for the move that leaves it. The marks are `S` and `G`,
    /// `o` where a ball stops, `x` for a trap, `?` for one that is not certain, and `!` where two routes part; `×` stands for a move that
    /// is blocked. A maze that is too wide is scaled down, and a last line says by how much. A puzzle, or a
    /// route that crosses itself, gets wider cells in a frame, with tiles, move numbers and a legend.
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
        let (grid, panels) = (self.grid, self.panels());
        let scale = grid.cols().div_ceil((width / 2).max(1));
        let has_posts = grid.has_thin_walls() && 3 * grid.cols() < width;
        let is_intricate = self.is_puzzle()
            || panels.iter().any(|panel| {
                panel.route.is_some_and(|route| route.needs_numbers() || route.breaks() > 0)
            });
        let frame = (is_intricate && !grid.has_thin_walls() && 4 * grid.cols() + 2 <= width)
            .then_some(self.edge);
        let maze_width = match frame {
            Some(_) => 4 * grid.cols() + 2,
            None if has_posts => 3 * grid.cols() + 1,
            None => 2 * grid.cols().div_ceil(scale),
        };
        let legend = &Legend::of(grid);
        let titles = panels.iter().filter_map(|panel| panel.title);
        let pitch = titles.map(str::len).fold(maze_width, usize::max) + BETWEEN_PANELS;
        let caption_width = width.min(maze_width.max(LEAST_CAPTION_WIDTH));
        let abreast = if 2 * pitch - BETWEEN_PANELS <= width { 2 } else { 1 };

        let mut pen = Pen::new(out, colour);
        for (number, panels) in panels.chunks(abreast).enumerate() {
            if number > 0 {
                pen.end_line()?;
            }
            let sheet = |&panel| {
                let annotations = Annotations::new(self, &panel, scale).map_err(Error::into_io)?;
                let numbered = panel.route.filter(|route| frame.is_some() && route.needs_numbers());
                let numbers = numbered.map(caption::numbered_moves).unwrap_or_default();
                Ok(Sheet { grid, legend, panel, annotations, numbers, scale, has_posts, frame })
            };
            let sheets = panels.iter().map(sheet).collect::<io::Result<Vec<_>>>()?;
            for line in 0..sheets[0].lines() {
                for (place, sheet) in sheets.iter().enumerate() {
                    pen.skip_to(place * pitch);
                    sheet.write_line(line, &mut pen)?;
                }
                pen.end_line()?;
            }
            for sheet in &sheets {
                caption::write_repeats(&mut pen, sheet.panel.title, &sheet.numbers, caption_width)?;
            }
        }
        caption::write_legend(&mut pen, self, legend, caption_width)?;

        let note = if grid.has_thin_walls() && !has_posts {
            message!(format!("Scaled 1:{scale}, without its walls; "), SAVE, " shows them.")
        } else if scale > 1 {
            message!(format!("Scaled 1:{scale}; "), SAVE, " shows every cell.")
        } else {
            return pen.finish();
        };
        pen.put_plain(note.spelled(self.spelling).chars().take(width))?;
        pen.end_line()?;
        pen.finish()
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
    /// If there is one, a cell takes four columns: a mark or a number, its tile, and its exit.
    frame: Option<Edge>,
    numbers: Vec<caption::NumberedMove>,
    legend: &'a Legend,
}

impl Sheet<'_> {
    fn lines(&self) -> usize {
        let rows = self.grid.rows();
        let of_maze = if self.has_posts { 2 * rows + 1 } else { rows.div_ceil(self.scale) };
        of_maze + 2 * usize::from(self.frame.is_some()) + usize::from(self.panel.title.is_some())
    }

    fn write_line(&self, line: usize, pen: &mut Pen<impl Write>) -> io::Result<()> {
        let line = match self.panel.title {
            Some(title) if line == 0 => return pen.put_plain(title.chars()),
            Some(_) => line - 1,
            None => line,
        };
        let (grid, cols) = (self.grid, self.grid.cols());
        if let Some(edge) = self.frame {
            return self.write_framed_line(line, edge, pen);
        }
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

    fn write_framed_line(
        &self,
        line: usize,
        edge: Edge,
        pen: &mut Pen<impl Write>,
    ) -> io::Result<()> {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        let [across, down, corners @ ..] = match edge {
            Edge::Wall => ['─', '│', '┌', '┐', '└', '┘'],
            Edge::Wrap => ['┄', '┆', '┌', '┐', '└', '┘'],
            Edge::Pit => ['◆'; 6],
        };
        if line == 0 || line > rows {
            let [left, right] = corners.as_chunks().0[usize::from(line > 0)];
            return pen.put_plain(
                [left].into_iter().chain(std::iter::repeat_n(across, 4 * cols)).chain([right]),
            );
        }
        pen.put_plain([down])?;
        for cell in (0..cols).map(|col| Cell::new(line - 1, col)) {
            self.wide_square(cell).into_iter().try_for_each(|glyph| pen.put(glyph))?;
        }
        pen.put_plain([down])
    }

    fn wide_square(&self, cell: Cell) -> [Glyph; 4] {
        let (tile, [mark, exit]) = (self.tile(cell), self.annotation(cell));
        let ground = match tile {
            _ if !self.grid.is_wall(cell) => [BLANK, BLANK, tile.unwrap_or(('·', FAINT)), BLANK],
            Some(tile)
                if matches!(self.grid.exposed_tile(cell), Some(Tile::Breakable | Tile::Void)) =>
            {
                [tile; 4]
            }
            _ => [('█', PLAIN), ('█', PLAIN), tile.unwrap_or(('█', PLAIN)), ('█', PLAIN)],
        };
        let number = self.numbers.iter().find(|numbered| numbered.from == cell);
        let digit = |digit: u64| (char::from(b'0' + digit as u8), self.route_style());
        let [tens, ones] = match (self.annotations.at(cell).0, number) {
            (None | Some(Mark::Stop | Mark::Risk), Some(&caption::NumberedMove { number, .. })) => {
                [(number > 9).then(|| digit(number / 10)), Some(digit(number % 10))]
            }
            _ => [None, mark],
        };
        [tens.unwrap_or(ground[0]), ones.unwrap_or(ground[1]), ground[2], exit.unwrap_or(ground[3])]
    }

    fn tile(&self, cell: Cell) -> Option<Glyph> {
        self.grid
            .exposed_tile(cell)
            .filter(|_| self.scale == 1)
            .map(|tile| (caption::symbol(tile, self.legend), PLAIN))
    }

    fn route_style(&self) -> &'static str {
        if self.panel.is_given { GIVEN } else { ROUTE }
    }

    fn write_square(&self, corner: Cell, pen: &mut Pen<impl Write>) -> io::Result<()> {
        let glyphs = match (self.annotation(corner), self.tile(corner)) {
            ([None, None], None) => self.ground(corner),
            ([mark, exit], tile) => [mark.or(tile).unwrap_or(BLANK), exit.unwrap_or(BLANK)],
        };
        glyphs.into_iter().try_for_each(|glyph| pen.put(glyph))
    }

    /// The mark and the exit of a square.
    fn annotation(&self, corner: Cell) -> [Option<Glyph>; 2] {
        let route_style = self.route_style();
        let of_mark = |mark| match mark {
            Mark::Stop => ('o', route_style),
            Mark::Risk => ('?', FAULT),
            Mark::Trap => ('x', FAULT),
            Mark::Blocked => ('B', FAULT),
            Mark::Start => ('S', END),
            Mark::Goal => ('G', END),
            Mark::Parting => ('!', FAULT),
        };
        let of_exit = |exit| match exit {
            Exit::Move(direction) => (ARROWS[direction as usize], route_style),
            Exit::Blocked => ('×', FAULT),
        };
        let (mark, exit) = self.annotations.at(corner);
        [mark.map(of_mark), exit.map(of_exit)]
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
