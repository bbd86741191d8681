//! Sixteen cells of a row with all their neighbours, for passes over the whole grid.

use std::iter;

use super::Grid;
use super::tile::SIDE;
use crate::{Cell, Direction};

#[derive(Clone, Copy)]
pub(super) struct Window {
    /// The leftmost of the sixteen.
    pub(super) first: Cell,
    /// The floor of the row above, of the row itself and of the row below, one cell wider each way.
    rows: [u32; 3],
}

impl Window {
    pub(super) fn floor(self) -> u16 {
        (self.rows[1] >> 1) as u16
    }

    /// The cells whose neighbour in `direction` is floor.
    #[inline(always)]
    pub(super) fn floor_beside(self, direction: Direction) -> u16 {
        let (down, right) = direction.delta();
        (self.rows[(1 + down) as usize] >> (1 + right)) as u16
    }

    pub(super) fn cells(self, mut bits: u16) -> impl Iterator<Item = Cell> {
        iter::from_fn(move || {
            let col = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(Cell::new(self.first.row, self.first.col + col))
        })
    }
}

impl Grid {
    /// In reading order.
    pub(super) fn windows(&self) -> impl Iterator<Item = Window> {
        let band = |row: usize| {
            let tiles = &self.tiles[self.tile_index(Cell::new(row, 0)) - 1..][..self.stride];
            tiles.windows(3).map(move |three| {
                let [left, middle, right] = [0, 1, 2].map(|n| u32::from(three[n][row % SIDE]));
                left >> (SIDE - 1) | middle << 1 | right << (SIDE + 1)
            })
        };
        (0..self.rows).flat_map(move |row| {
            let rows = band(row.wrapping_sub(1)).zip(band(row)).zip(band(row + 1));
            rows.enumerate().map(move |(word, ((above, own), below))| Window {
                first: Cell::new(row, word * SIDE),
                rows: [above, own, below],
            })
        })
    }
}
