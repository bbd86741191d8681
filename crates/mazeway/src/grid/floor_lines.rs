//! The floor along every row and column, for finding where a straight run passes the end of a wall.
//!
//! ```text
//! beside    . . # # . . .      The side opens where floor follows a wall:
//! the run   → → → → C . #      beside & !(beside << 1)
//! ```

use super::Grid;
use super::block::{self, SIDE};
use super::lines::{Lines, WINDOW};
use crate::Direction::{Down, Left, Right, Up};
use crate::{Cell, Direction, Error};

#[derive(Clone)]
pub(crate) struct FloorLines {
    /// The rows, then the columns.
    lines: [Lines; 2],
}

/// A straight run up to the first cell where a side opens, or else to the last before a wall.
#[derive(Clone, Copy)]
pub(crate) struct Leap {
    pub(crate) length: usize,
    pub(crate) hits_wall: bool,
    /// The set of directions in which a side opens at its end.
    pub(crate) openings: u8,
}

/// Cells along a line, the nearest first.
#[derive(Clone, Copy)]
struct Ahead<const IS_FORWARD: bool>(u64);

impl<const IS_FORWARD: bool> Ahead<IS_FORWARD> {
    /// All but the nearest of a window.
    const NEW: u64 =
        if IS_FORWARD { (1 << WINDOW) - 2 } else { ((1u64 << WINDOW) - 2).reverse_bits() };

    #[inline(always)]
    fn openings(self) -> Self {
        Self(self.0 & !if IS_FORWARD { self.0 << 1 } else { self.0 >> 1 })
    }

    #[inline(always)]
    fn first(self) -> usize {
        (if IS_FORWARD { self.0.trailing_zeros() } else { self.0.leading_zeros() }) as usize
    }

    #[inline(always)]
    fn has(self, steps: usize) -> bool {
        self.0 >> if IS_FORWARD { steps } else { 63 - steps } & 1 != 0
    }
}

impl FloorLines {
    pub(super) fn new(grid: &Grid) -> Result<Self, Error> {
        let [mut rows, mut cols] = Lines::along_rows_and_cols(grid)?;
        for top in (0..grid.rows).step_by(SIDE) {
            for left in (0..grid.cols).step_by(SIDE) {
                let floor = grid.blocks[grid.block_index(Cell::new(top, left))];
                rows.write_block(top, left, floor);
                cols.write_block(left, top, block::transpose(floor));
            }
        }
        Ok(Self { lines: [rows, cols] })
    }

    pub(super) fn set(&mut self, cell: Cell, is_floor: bool) {
        self.lines[0].set(cell.row, cell.col, is_floor);
        self.lines[1].set(cell.col, cell.row, is_floor);
    }

    /// The leap from a floor cell, which is cut short soon after it has passed `enough` cells.
    #[inline(always)]
    pub(crate) fn leap(&self, from: Cell, direction: Direction, enough: usize) -> Leap {
        let [rows, cols] = &self.lines;
        match direction {
            Down => leap::<true>(cols, from.col, from.row, [Left, Right], enough),
            Left => leap::<false>(rows, from.row, from.col, [Up, Down], enough),
            Right => leap::<true>(rows, from.row, from.col, [Up, Down], enough),
            _ => leap::<false>(cols, from.col, from.row, [Left, Right], enough),
        }
    }

    /// Whether the straight run of `length` cells from a floor cell is all floor.
    #[inline]
    pub(crate) fn is_clear(&self, from: Cell, direction: Direction, length: usize) -> bool {
        let to = from.offset(direction, length);
        let first = from.min(to);
        let (lines, line, position) = match direction {
            Left | Right => (&self.lines[0], first.row, first.col),
            _ => (&self.lines[1], first.col, first.row),
        };
        (0..=length).step_by(WINDOW).all(|passed| {
            let floor = lines.starting_at(line, position + passed).trailing_ones() as usize;
            floor >= WINDOW.min(length + 1 - passed)
        })
    }
}

#[inline(always)]
fn leap<const IS_FORWARD: bool>(
    lines: &Lines,
    line: usize,
    position: usize,
    sides: [Direction; 2],
    enough: usize,
) -> Leap {
    let mut passed = 0;
    loop {
        let position = if IS_FORWARD { position + passed } else { position - passed };
        let [before, floor, after] =
            lines.three::<IS_FORWARD>(line, position).map(Ahead::<IS_FORWARD>);
        let (before, after) = (before.openings(), after.openings());
        let stops = Ahead::<IS_FORWARD>((!floor.0 | before.0 | after.0) & Ahead::<IS_FORWARD>::NEW);
        if stops.0 != 0 {
            let steps = stops.first();
            let hits_wall = !floor.has(steps);
            let openings = u8::from(before.has(steps)) * sides[0].bit()
                + u8::from(after.has(steps)) * sides[1].bit();
            return Leap { length: passed + steps - usize::from(hits_wall), hits_wall, openings };
        }
        passed += WINDOW - 1;
        if passed >= enough {
            return Leap { length: passed, hits_wall: false, openings: 0 };
        }
    }
}
