//! Text, with two columns to a cell so that cells look square.

use super::{Panel, Picture, strokes};
use crate::{Cell, Grid};

/// By direction.
const ARROWS: [char; 8] = ['↓', '←', '→', '↑', '↙', '↘', '↖', '↗'];
/// From no walls in a block to nothing else.
const SHADES: [char; 5] = [' ', '░', '▒', '▓', '█'];
/// By the set of directions in which walls leave a post.
const POSTS: [char; 16] =
    [' ', '╷', '╴', '┐', '╶', '┌', '─', '┬', '╵', '│', '┘', '┤', '└', '├', '┴', '┼'];
const BETWEEN_PANELS: &str = "    ";

/// Parameters of the escape sequences that colour a terminal's text.
const PLAIN: &str = "0";
const FAINT: &str = "0;2";
const ROUTE: &str = "0;1;36";
const GIVEN: &str = "0;1;33";
const END: &str = "0;1;32";
const FAULT: &str = "0;1;31";

/// A mark and an arrow, each with its style.
type Square = [Glyph; 2];
type Glyph = (char, &'static str);

impl Picture<'_> {
    /// The picture as lines of at most `width` columns, which are readable without `colour`.
    ///
    /// Each cell shows a mark, then an arrow for the move that leaves it. The marks are `S` and `G`,
    /// `o` where a ball stops, `x` for a trap and `!` where two routes part; `×` stands for a move that
    /// is blocked. A maze that is too wide is scaled down, and a last line says by how much.
    pub fn text(&self, width: usize, colour: bool) -> String {
        let (cols, panels) = (self.grid.cols(), self.panels());
        let scale = cols.div_ceil((width / 2).max(1));
        let has_posts = self.grid.has_thin_walls() && 3 * cols < width;
        let panel_width = if has_posts { 3 * cols + 1 } else { 2 * cols.div_ceil(scale) }
            .max(panels.iter().filter_map(|panel| panel.title).map(str::len).max().unwrap_or(0));
        let lines = |panel: &Panel| {
            let title = panel.title.map(|title| format!("{title:panel_width$}"));
            let squares = self.squares(panel, scale);
            let rows = match has_posts {
                true => between_thin_walls(self.grid, &squares),
                false => squares.chunks(cols.div_ceil(scale)).map(<[_]>::concat).collect(),
            };
            let rows = rows.into_iter().map(|row| line(&row, panel_width, colour));
            title.into_iter().chain(rows).collect::<Vec<_>>()
        };
        let mut lines = match panels.iter().map(lines).collect::<Vec<_>>().as_mut_slice() {
            [left, right] if 2 * panel_width + BETWEEN_PANELS.len() <= width => left
                .iter()
                .zip(right)
                .map(|(left, right)| format!("{left}{BETWEEN_PANELS}{right}"))
                .collect(),
            stacked => stacked.join(&String::new()),
        };
        let note = match self.grid.has_thin_walls() && !has_posts {
            true => Some(format!("Scaled 1:{scale}, without its walls; --draw shows them.")),
            false => (scale > 1).then(|| format!("Scaled 1:{scale}; --draw shows every cell.")),
        };
        lines.extend(note.map(|note| note.chars().take(width).collect()));
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    /// Row after row, each for `scale` × `scale` cells.
    fn squares(&self, panel: &Panel, scale: usize) -> Vec<Square> {
        let (grid, across) = (self.grid, self.grid.cols().div_ceil(scale));
        let place =
            |cell: Cell| grid.contains(cell).then(|| cell.row / scale * across + cell.col / scale);
        let mut counts = vec![(0, 0); grid.rows().div_ceil(scale) * across];
        for (cell, place) in grid.cells().filter_map(|cell| Some((cell, place(cell)?))) {
            counts[place] =
                (counts[place].0 + usize::from(grid.is_wall(cell)), counts[place].1 + 1);
        }
        let ground = |(walls, cells): (usize, usize)| match (4 * walls + cells / 2) / cells {
            0 => [(' ', FAINT), ('·', FAINT)],
            shade => [(SHADES[shade], PLAIN); 2],
        };
        let mut squares: Vec<Square> = counts.into_iter().map(ground).collect();

        let mut put = |cell, half: usize, symbol, style| {
            if let Some(square) = place(cell).map(|place| &mut squares[place]) {
                let is_ground =
                    matches!(square[1].1, FAINT | PLAIN) && matches!(square[0].1, FAINT | PLAIN);
                *square = if is_ground { [(' ', PLAIN); 2] } else { *square };
                square[half] = (symbol, style);
            }
        };
        let style = if panel.is_given { GIVEN } else { ROUTE };
        for route in panel.route.into_iter() {
            for (from, direction, to) in strokes(route) {
                let cells = std::iter::successors(Some(from), |cell| Some(cell.step(direction)));
                cells
                    .take_while(|&cell| cell != to)
                    .for_each(|cell| put(cell, 1, ARROWS[direction as usize], style));
                if route.rolls() || to == route.goal() {
                    put(to, 0, 'o', style);
                }
            }
            if scale > 1 {
                put(route.goal(), 1, ' ', style);
            }
            panel.blocked.into_iter().for_each(|_| put(route.goal(), 1, '×', FAULT));
        }
        let marks = [
            (self.traps, 'x', FAULT),
            (self.starts, 'S', END),
            (self.goals, 'G', END),
            (panel.parting.as_slice(), '!', FAULT),
        ];
        for (cells, symbol, style) in marks {
            cells.iter().for_each(|&cell| put(cell, 0, symbol, style));
        }
        squares
    }
}

/// The squares of all cells, with lines of posts above and below each row.
fn between_thin_walls(grid: &Grid, squares: &[Square]) -> Vec<Vec<Glyph>> {
    let stroke = |is_wall, symbol| (if is_wall { symbol } else { ' ' }, PLAIN);
    let mut lines = Vec::new();
    for row in 0..=grid.rows() {
        let (mut posts, mut cells) = (Vec::new(), Vec::new());
        for corner in (0..=grid.cols()).map(|col| Cell::new(row, col)) {
            let [right, down] = grid.thin_walls_from_corner(corner);
            posts.push((POSTS[usize::from(grid.thin_walls_at_corner(corner))], PLAIN));
            cells.push(stroke(down, '│'));
            if corner.col < grid.cols() {
                posts.extend([stroke(right, '─'); 2]);
                cells.extend(squares.get(grid.cell_index(corner)).into_iter().flatten());
            }
        }
        lines.extend([posts, cells]);
    }
    lines.pop();
    lines
}

/// A line filled up to `width` columns.
fn line(glyphs: &[Glyph], width: usize, colour: bool) -> String {
    let (mut line, mut current) = (String::new(), PLAIN);
    let mut switch_to = |line: &mut String, style| {
        if colour && std::mem::replace(&mut current, style) != style {
            line.extend(["\x1b[", style, "m"]);
        }
    };
    for &(symbol, style) in glyphs {
        switch_to(&mut line, style);
        line.push(symbol);
    }
    switch_to(&mut line, PLAIN);
    line + &" ".repeat(width - glyphs.len())
}
