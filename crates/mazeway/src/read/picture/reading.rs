//! One way to read a picture whose walls are dark: as a lattice if it has one, and else pixel by pixel.

use super::pixels::Pixels;
use super::ruler::{Cells, Profile, Ruler, squared};
use super::shades::{Levels, MID_GREY, Shades};
use super::spots::Spot;
use super::{blocks, lines, locate};
use crate::maze::Openings;
use crate::message::{Message, message};
use crate::options::reading::PIXELS;
use crate::{Cell, Direction, Error, Grid, Maze, Rules};

/// The share of its edges that a lattice may leave to dots and icons. If the coarsest that does so is
/// wrong, one that leaves none may be right. In a small maze they can be a larger share.
const STRAY: [f64; 3] = [0.15, 0.0, 0.3];
/// A lattice in a part of a picture has at least so many cells.
const FEWEST_CELLS: usize = 9;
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

    /// Whether its border has no door.
    pub(super) fn is_closed(&self) -> bool {
        self.maze.grid.border().all(|(cell, _)| self.maze.grid.is_wall(cell))
    }

    /// Without an outer wall, blocks are sought only if two `spots` mark the ends.
    pub(super) fn of_lattice(shades: &Shades, spots: &[Spot]) -> Result<Option<Self>, Error> {
        let (histogram, mut tried) = (shades.histogram(), Vec::new());
        let (plain, natural) = (histogram.plain_levels(), histogram.natural_levels());
        let generous = |levels: Option<Levels>| levels.map(|levels| (levels, levels.generous()));
        for (levels, threshold) in
            [generous(plain), plain.map(|levels| (levels, levels.middle)), generous(natural)]
                .into_iter()
                .flatten()
        {
            if tried.contains(&histogram.darker_than(threshold)) {
                continue;
            }
            tried.push(histogram.darker_than(threshold));
            let whole = shades.pixels(threshold);
            if let Some(reading) = Self::of_walled_lattice(whole, levels, spots)? {
                return Ok(Some(reading));
            }
            if spots.len() == 2
                && let Some(reading) = Self::of_open_blocks(whole, levels)?
            {
                return Ok(Some(reading));
            }
        }
        Ok(None)
    }

    fn of_walled_lattice(
        whole: Pixels,
        levels: Levels,
        spots: &[Spot],
    ) -> Result<Option<Self>, Error> {
        // A frame that fits the lattice may as well be the maze's own outer wall.
        let mut with_frame: Option<Self> = None;
        for (number, enclosure) in locate::enclosures(whole)?.into_iter().enumerate() {
            let reading = match Self::of_part(enclosure.pixels, levels, true) {
                Err(doubt) if enclosure.is_frame && !doubt.is_out_of_memory() => None,
                reading => reading?,
            };
            let Some(reading) = reading else { continue };
            if number > 0 && reading.maze.grid.cell_count() < FEWEST_CELLS {
                continue;
            }
            if reading.maze.openings == Openings::InMargin {
                with_frame = with_frame.or(Some(reading));
            } else if !enclosure.is_frame {
                let has_ends = match spots {
                    [_, _] => spots.iter().all(|spot| reading.cell_of(spot).is_some()),
                    _ => reading.has_two_doors(),
                };
                return Ok(with_frame.filter(|_| !has_ends).or(Some(reading)));
            }
        }
        Ok(with_frame)
    }

    /// The blocks fill the picture, or a part that is tinted.
    fn of_open_blocks(whole: Pixels, levels: Levels) -> Result<Option<Self>, Error> {
        let tinted = whole.with_threshold(whole.luma(0, 0, 0).saturating_sub(6)).dark_box()?;
        for part in
            [whole].into_iter().chain(tinted).filter(|part| part.size[0].min(part.size[1]) > 3)
        {
            if let Some(reading) =
                Self::of_part(part.with_threshold(whole.threshold), levels, false)?
            {
                return Ok(Some(reading));
            }
        }
        Ok(None)
    }

    fn of_part(pixels: Pixels, levels: Levels, is_walled: bool) -> Result<Option<Self>, Error> {
        let profiles = Profile::of(pixels, is_walled)?;
        for (are_lines, stray) in
            [true, false].into_iter().flat_map(|kind| STRAY.map(|stray| (kind, stray)))
        {
            let ruler = if are_lines { Profile::ruler_of_lines } else { Profile::ruler_of_blocks };
            let [Some(down), Some(across)] =
                profiles.each_ref().map(|profile| ruler(profile, stray))
            else {
                continue;
            };
            let rulers = squared([down, across]);
            let read = match are_lines {
                true if is_walled => lines::read(pixels, rulers, levels)?,
                true => None,
                false => blocks::read(pixels, rulers, levels)?,
            };
            let Some(Cells { grid, is_guess, remark }) = read else { continue };
            let kind = if grid.has_thin_walls() { "between thin walls" } else { "as blocks" };
            let (rows, cols, pitch) = (grid.rows(), grid.cols(), pixels.size[1] / grid.cols());
            let reading = format!("read {rows}×{cols} cells of about {pitch} pixels {kind}. ");
            let note = message!(reading, PIXELS.on(), " makes every pixel a cell");
            let openings = if is_framed(&grid) { Openings::InMargin } else { Openings::OfAnyWidth };
            let mut reading = Self::new(grid, pixels, note, openings);
            remark.into_iter().for_each(|remark| reading.maze.notes.add(remark));
            return Ok(Some(Self { is_guess, rulers: Some(rulers), ..reading }));
        }
        Ok(None)
    }

    /// Inside its outer wall, if it has one.
    pub(super) fn of_pixels(shades: &Shades) -> Result<Self, Error> {
        let levels = shades.histogram().plain_levels();
        let plain = shades.pixels(levels.map_or(MID_GREY, |levels| levels.middle));
        let pale = levels.map(Levels::generous).filter(|&pale| has_pale_lines(plain, pale));
        let whole = pale.map_or(plain, |pale| plain.with_threshold(pale));
        let holds_most = |part: &Pixels| 3 * whole.dark_count() < 4 * part.dark_count();
        let walled = match whole.dark_box()?.filter(|dark| dark.is_enclosed()) {
            Some(dark) => Some(dark),
            None => {
                locate::enclosures(whole)?.into_iter().map(|found| found.pixels).find(holds_most)
            }
        };
        let reading = match walled {
            Some(part) => Self::cropped(part, whole)?,
            None => Self::uncropped(whole)?,
        };
        Ok(Self { is_guess: pale.is_some(), ..reading })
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
