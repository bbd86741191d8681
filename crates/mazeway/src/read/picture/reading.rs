//! One way to read a picture: a maze, and where in the picture its cells lie.

use super::locate;
use super::pixels::Pixels;
use super::ruler::{Cells, Ruler};
use super::shades::{Levels, MID_GREY, Shades};
use super::spots::Spot;
use crate::maze::Openings;
use crate::message::{Message, message};
use crate::options::reading::PIXELS;
use crate::{Cell, Direction, Error, Grid, Maze, Rules};

/// A maze that has more drawn round it is at least so many pixels a side.
const SMALLEST_ROOM: usize = 40;
/// A pale line has at least so many pixels.
const PALE_LINE: usize = 5;

pub(super) struct Reading {
    pub(super) maze: Maze,
    /// Whether some wall in it may be none.
    pub(super) is_guess: bool,
    /// Of the pixels that it was read from.
    corner: [usize; 2],
    size: [usize; 2],
    /// `None` if each pixel is a cell.
    rulers: Option<[Ruler; 2]>,
}

impl Reading {
    fn new(grid: Grid, pixels: Pixels, note: impl Into<Message>, openings: Openings) -> Self {
        let mut maze = Maze { openings, ..grid.into() };
        maze.notes.add(note);
        Self { maze, is_guess: false, corner: pixels.corner, size: pixels.size, rulers: None }
    }

    pub(super) fn of_every_pixel(pixels: Pixels) -> Result<Self, Error> {
        let (maze, Pixels { corner, size, .. }) = (pixels.to_grid()?.into(), pixels);
        Ok(Self { maze, is_guess: false, corner, size, rulers: None })
    }

    pub(super) fn of_cells(cells: Cells, pixels: Pixels, rulers: [Ruler; 2]) -> Self {
        let Cells { grid, is_guess, remark } = cells;
        let kind = if grid.has_thin_walls() { "between thin walls" } else { "as blocks" };
        let (rows, cols, pitch) = (grid.rows(), grid.cols(), pixels.size[1] / grid.cols());
        let found = format!("read {rows}×{cols} cells of about {pitch} pixels {kind}. ");
        let note = message!(found, PIXELS.on(), " makes every pixel a cell");
        let openings = if is_framed(&grid) { Openings::InMargin } else { Openings::OfAnyWidth };
        let mut reading = Self::new(grid, pixels, note, openings);
        remark.into_iter().for_each(|remark| reading.maze.notes.add(remark));
        Self { is_guess, rulers: Some(rulers), ..reading }
    }

    /// With wall for floor and floor for wall. `None` if it has thin walls.
    pub(super) fn swapped(mut self) -> Result<Option<Self>, Error> {
        let grid = &mut self.maze.grid;
        if grid.has_thin_walls() {
            return Ok(None);
        }
        grid.cells().try_for_each(|cell| grid.set_wall(cell, !grid.is_wall(cell)))?;
        self.maze.openings = Openings::OfAnyWidth;
        Ok(Some(self))
    }

    /// Whether the `other` found no cells, or split these. That is what lines do which are no walls.
    pub(super) fn is_plainer_than(&self, other: &Result<Option<Self>, Error>) -> bool {
        match other {
            Ok(Some(other)) => {
                2 * self.maze.grid.cell_count() <= other.maze.grid.cell_count()
                    && 2 * self.size[0] * self.size[1] > other.size[0] * other.size[1]
            }
            Ok(None) => true,
            Err(error) => !error.is_out_of_memory(),
        }
    }

    /// `None` if the spot is outside the maze.
    pub(super) fn cell_of(&self, spot: &Spot) -> Option<Cell> {
        let [row, col] = [0, 1].map(|axis| {
            let pixel = spot.centre()[axis]
                .checked_sub(self.corner[axis])
                .filter(|&at| at < self.size[axis])?;
            Some(self.rulers.map_or(pixel, |rulers| rulers[axis].cell_at(pixel)))
        });
        Some(Cell::new(row?, col?))
    }

    /// Whether it is so large that it may have covered walls.
    pub(super) fn is_outgrown_by(&self, spot: &Spot) -> bool {
        self.rulers.is_some_and(|rulers| {
            (0..2).any(|axis| spot.size()[axis] as f64 > 1.3 * rulers[axis].pitch + 2.0)
        })
    }

    /// `None` if it has no ends unless they are given.
    pub(super) fn has_a_route(&self) -> Result<Option<bool>, Error> {
        match self.maze.solve(Rules::walk()) {
            Err(lack) if lack.is_out_of_memory() => Err(lack),
            answer => Ok(answer.ok().map(|route| route.is_some())),
        }
    }

    pub(super) fn has_two_doors(&self) -> bool {
        self.maze.two_openings().is_ok_and(|doors| doors.is_some())
    }

    /// The share of its border that is wall, if it has blocks.
    fn walled_share(&self) -> Option<f64> {
        let grid = &self.maze.grid;
        let walls = grid.border().filter(|&(cell, _)| grid.is_wall(cell)).count();
        (!grid.has_thin_walls()).then(|| walls as f64 / grid.border().count() as f64)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.walled_share() == Some(1.0)
    }

    pub(super) fn is_walled(&self) -> bool {
        self.walled_share().is_none_or(|share| share >= 0.75)
    }

    pub(super) fn is_walled_with_two_doors(&self) -> bool {
        self.is_walled() && self.has_two_doors()
    }

    pub(super) fn has_open_border(&self) -> bool {
        self.rulers.is_some() && self.walled_share().is_some_and(|share| share <= 0.25)
    }

    pub(super) fn has_inner_walls(&self) -> bool {
        let grid = &self.maze.grid;
        let is_inner = |Cell { row, col }| {
            (1..grid.rows() - 1).contains(&row) && (1..grid.cols() - 1).contains(&col)
        };
        grid.has_thin_walls() || grid.cells().any(|cell| is_inner(cell) && grid.is_wall(cell))
    }

    /// Inside its outer wall, if it has one. Where more is drawn, a room is the maze only if it has two doors
    /// or the picture `is_marked`.
    pub(super) fn of_pixels(shades: &Shades, is_marked: bool) -> Result<Self, Error> {
        let levels = shades.histogram().plain_levels();
        let plain = shades.pixels(levels.map_or(MID_GREY, |levels| levels.middle));
        let pale = levels.map(Levels::generous).filter(|&pale| has_pale_lines(plain, pale));
        let whole = pale.map_or(plain, |pale| plain.with_threshold(pale));
        let holds_most = |part: &Pixels| {
            part.size[0].min(part.size[1]) >= SMALLEST_ROOM
                && 3 * whole.dark_count() < 4 * part.dark_count()
        };
        let reading = match whole.dark_box()?.filter(|dark| dark.is_enclosed()) {
            Some(dark) => Some(Self::cropped(dark, whole)?),
            None => {
                let room = locate::enclosures(whole)?
                    .into_iter()
                    .map(|found| found.pixels)
                    .find(holds_most);
                let reading = room.map(|room| Self::cropped(room, whole)).transpose()?;
                reading.filter(|reading| is_marked || reading.has_two_doors())
            }
        };
        let is_guess = is_marked || pale.is_some() || plain.threshold != MID_GREY;
        Ok(Self { is_guess, ..reading.map_or_else(|| Self::uncropped(whole), Ok)? })
    }

    fn cropped(part: Pixels, whole: Pixels) -> Result<Self, Error> {
        let ([top, left], [rows, cols]) = (part.corner, part.size);
        let note = match part.size == whole.size {
            true => "every pixel is a cell".into(),
            false => message!(
                format!("cropped the margin: each of {rows}×{cols} pixels is a cell, "),
                format!("and 0,0 is the picture's {top},{left}. "),
                PIXELS.on(),
                " keeps the margin"
            ),
        };
        Ok(Self::new(part.to_grid()?, part, note, Openings::OfAnyWidth))
    }

    fn uncropped(whole: Pixels) -> Result<Self, Error> {
        let grid = whole.to_grid()?;
        let is_blank = grid.border().all(|(cell, _)| !grid.is_wall(cell));
        let openings = if is_blank { Openings::InMargin } else { Openings::OfOneCell };
        Ok(Self::new(
            grid,
            whole,
            "no wall surrounds the picture's maze, so every pixel is a cell",
            openings,
        ))
    }
}

/// Whether a few pixels are darker than `pale` without being the blurred rim of something dark.
fn has_pale_lines(pixels: Pixels, pale: u8) -> bool {
    let around = |at: usize, axis: usize| at.saturating_sub(2)..pixels.size[axis].min(at + 3);
    let places = pixels.rows().enumerate().flat_map(|(row, lumas)| {
        let cols = lumas
            .iter()
            .enumerate()
            .filter(move |(_, luma)| (pixels.threshold..pale).contains(luma));
        cols.map(move |(col, _)| (row, col))
    });
    let is_alone = |&(row, col): &(usize, usize)| {
        pixels.part(0, around(row, 0)).part(1, around(col, 1)).dark_count() == 0
    };
    places.filter(is_alone).nth(PALE_LINE - 1).is_some()
}

/// Whether the border is closed and has a clear way all round its inside, as a frame has.
fn is_framed(grid: &Grid) -> bool {
    if !grid.has_thin_walls() {
        let (rows, cols) = (grid.rows(), grid.cols());
        let depth = |Cell { row, col }| row.min(col).min(rows - 1 - row).min(cols - 1 - col);
        let mut rings = grid.cells().filter(|&cell| depth(cell) < 2);
        return rings.all(|cell| grid.is_wall(cell) == (depth(cell) == 0));
    }
    let cells = || grid.border().map(|(cell, _)| cell);
    let is_clear = |(from, to): (Cell, Cell)| {
        Direction::STRAIGHT.iter().all(|&way| from.step(way) != to || grid.can_step(from, way))
    };
    grid.border().all(|(cell, side)| grid.is_thin_wall(cell, side))
        && cells().zip(cells().skip(1)).all(is_clear)
}
