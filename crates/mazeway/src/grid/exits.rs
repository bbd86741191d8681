//! For every cell, the straight directions in which one can step from it, in half a byte.

use super::Grid;
use super::block::SIDE;
use crate::{Cell, Direction, Error, memory};

#[derive(Clone)]
pub(crate) struct Exits {
    /// A word for each sixteen cells of a row.
    words: Vec<u64>,
    stride: usize,
}

/// Moves bit n to bit 4n, by moving the upper half of each group of 16, 8, 4 and then 2 bits:
///
/// ```text
/// . . . . . . . . . . . . d c b a
/// . . . . . . d c . . . . . . b a
/// . . . d . . . c . . . b . . . a
/// ```
fn spread(bits: u16) -> u64 {
    let steps = [
        (24, 0xff_0000_00ff),
        (12, 0x000f_000f_000f_000f),
        (6, 0x0303_0303_0303_0303),
        (3, 0x1111_1111_1111_1111),
    ];
    steps.into_iter().fold(bits.into(), |bits: u64, (shift, mask)| (bits | bits << shift) & mask)
}

impl Exits {
    pub(super) fn new(grid: &Grid) -> Result<Self, Error> {
        let stride = grid.padded_cols();
        let mut words = memory::zeroed(grid.rows * stride / SIDE)?;
        grid.for_each_window(|index, window| {
            let exits = (0..).zip(grid.exits_in(window)).map(|(way, cells)| spread(cells) << way);
            words[index] = exits.sum();
            Ok(())
        })?;
        Ok(Self { words, stride })
    }

    pub(super) fn set(&mut self, cell: Cell, exits: u8) {
        let (index, shift) = (self.index(cell), cell.col % SIDE * 4);
        let word = &mut self.words[index / SIDE];
        *word = *word & !(0xf << shift) | u64::from(exits) << shift;
    }

    /// The cell's place in rows that are [padded](Grid::padded_cols).
    #[inline(always)]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.stride + cell.col
    }

    /// What a step adds to an index.
    pub(crate) fn offset(&self, direction: Direction) -> isize {
        direction.delta().0 * self.stride as isize + direction.delta().1
    }

    /// The sets of eight cells from a multiple of 8, the first in the lowest four bits.
    #[inline(always)]
    pub(crate) fn eight_at(&self, index: usize) -> u32 {
        (self.words[index / SIDE] >> (index % SIDE * 4)) as u32
    }

    /// The set of directions for a floor cell.
    #[inline(always)]
    pub(crate) fn at(&self, index: usize) -> u8 {
        (self.words[index / SIDE] >> (index % SIDE * 4)) as u8 & 0xf
    }
}
