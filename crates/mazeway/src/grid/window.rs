//! Sixteen cells of a row with all their neighbours, for passes over the whole grid.

use std::iter;

use super::Grid;
use super::block::{Block, SIDE};
use crate::{Cell, Direction, Error};

#[derive(Clone, Copy)]
pub(crate) struct Window {
    /// The leftmost of the sixteen.
    first: Cell,
    /// The floor of the row above, of the row itself and of the row below, one cell wider each way.
    rows: [u32; 3],
}

impl Window {
    pub(crate) fn first(self) -> Cell {
        self.first
    }

    pub(crate) fn floor(self) -> u16 {
        (self.rows[1] >> 1) as u16
    }

    /// The cells whose neighbour in `direction` is floor.
    #[inline(always)]
    pub(crate) fn floor_beside(self, direction: Direction) -> u16 {
        let (down, right) = direction.delta();
        (self.rows[(1 + down) as usize] >> (1 + right)) as u16
    }

    pub(crate) fn cells(self, mut bits: u16) -> impl Iterator<Item = Cell> {
        iter::from_fn(move || {
            let col = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Cell::new(self.first.row, self.first.col + col))
        })
    }
}

impl Grid {
    /// Visits the windows that have floor in them in reading order, each with its number among all.
    #[inline(always)]
    pub(crate) fn for_each_window(
        &self,
        mut visit: impl FnMut(usize, Window) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let across = self.padded_cols() / SIDE;
        for row in 0..self.rows {
            let [above, own, below] = [row.wrapping_sub(1), row, row + 1].map(|row| {
                (&self.blocks[self.block_index(Cell::new(row, 0)) - 1..][..across + 2], row % SIDE)
            });
            for word in (0..across).filter(|word| own.0[word + 1][own.1] != 0) {
                let bits = |(blocks, row): (&[Block], usize)| {
                    let part = |n: usize| u32::from(blocks[word + n][row]);
                    part(0) >> (SIDE - 1) | part(1) << 1 | part(2) << (SIDE + 1)
                };
                let rows = [bits(above), bits(own), bits(below)];
                visit(row * across + word, Window { first: Cell::new(row, word * SIDE), rows })?;
            }
        }
        Ok(())
    }
}
