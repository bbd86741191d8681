//! What kind of place a grid is, from counting its squares of 2×2 cells.
//!
//! ```text
//! . .        . .          # #     # .
//! . .        . #          # .     . #
//! open       a corner     a nook  two nooks
//! ```

use super::Grid;
use super::block::SIDE;
use crate::Cell;

#[derive(Clone, Copy, Default)]
pub(crate) struct Census {
    pub(crate) floor: usize,
    pub(crate) open_squares: usize,
    pub(crate) corners: usize,
    pub(crate) nooks: usize,
}

/// The floor of two neighbouring rows.
type RowPair = [u32; 2];

impl Census {
    pub(super) fn new(grid: &Grid) -> Self {
        let mut census = Self::default();
        // The ring below and to the right is taken in, for the squares that reach over the edge.
        for index in grid.stride + 1..grid.blocks.len() {
            let rows_of = |index: usize| -> [u32; SIDE] {
                let (own, left) = (&grid.blocks[index], &grid.blocks[index - 1]);
                std::array::from_fn(|row| {
                    u32::from(own[row]) << 1 | u32::from(left[row]) >> (SIDE - 1)
                })
            };
            let mut rows = [rows_of(index - grid.stride)[SIDE - 1]; SIDE + 1];
            rows[1..].copy_from_slice(&rows_of(index));
            census = census
                .plus(Self::of::<SIDE>(std::array::from_fn(|row| [rows[row], rows[row + 1]])));
        }
        census
    }

    /// The squares that `cell` is part of.
    pub(super) fn around(grid: &Grid, cell: Cell) -> Self {
        let row = |down: isize| {
            let at = |right: isize| {
                Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
            };
            (0..3).map(|bit| u32::from(grid.is_floor(at(bit - 1))) << bit).sum()
        };
        let (above, own, below) = (row(-1), row(0), row(1));
        Self::of([[above, own], [own, below]])
    }

    /// Counts `N` squares along each of `N` pairs of rows.
    #[inline(always)]
    fn of<const N: usize>(pairs: [RowPair; N]) -> Self {
        let (mut floor, mut open_squares, mut corners, mut nooks) = (0, 0, 0, 0);
        for [upper, lower] in pairs {
            let [a, b, c, d] =
                [upper, upper >> 1, lower, lower >> 1].map(|bits| bits & ((1 << N) - 1));
            let (is_odd, has_floor_row) = (a ^ b ^ c ^ d, a & b | c & d);
            let is_chequered = (a ^ b) & !(a ^ d) & !(b ^ c);
            floor += d.count_ones();
            open_squares += (a & b & c & d).count_ones();
            corners += (is_odd & has_floor_row).count_ones();
            nooks += (is_odd & !has_floor_row | is_chequered | is_chequered << SIDE).count_ones();
        }
        let [floor, open_squares, corners, nooks] =
            [floor, open_squares, corners, nooks].map(|count| count as usize);
        Self { floor, open_squares, corners, nooks }
    }

    pub(super) fn plus(self, more: Self) -> Self {
        Self {
            floor: self.floor + more.floor,
            open_squares: self.open_squares + more.open_squares,
            corners: self.corners + more.corners,
            nooks: self.nooks + more.nooks,
        }
    }

    pub(super) fn minus(self, part: Self) -> Self {
        Self {
            floor: self.floor - part.floor,
            open_squares: self.open_squares - part.open_squares,
            corners: self.corners - part.corners,
            nooks: self.nooks - part.nooks,
        }
    }

    /// By how many the groups of walls that floor surrounds outnumber the regions of floor. A walk
    /// round an island passes four more corners than nooks, and one round a region four fewer.
    pub(crate) fn islands(self) -> usize {
        self.corners.saturating_sub(self.nooks) / 4
    }

    /// Whether the floor counts as one region with no island, as that of a maze without loops does.
    pub(crate) fn is_like_a_tree(self) -> bool {
        self.nooks == self.corners + 4
    }

    /// Whether the floor is mostly corridors of one cell, along which a sweep gets only to the next bend.
    pub(crate) fn is_narrow(self) -> bool {
        16 * self.open_squares < self.floor
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_region_without_islands_is_like_a_tree() {
        let is_like_a_tree =
            |text: &str| text.parse::<crate::Maze>().unwrap().grid().census().is_like_a_tree();
        assert!(is_like_a_tree("...\n.#.\n.#."));
        assert!(!is_like_a_tree("...\n.#.\n..."));
        assert!(!is_like_a_tree("...#.#.#.\n.#.######\n...#.#.#."));
    }

    fn counts(census: Census) -> [usize; 4] {
        [census.floor, census.open_squares, census.corners, census.islands()]
    }

    #[test]
    fn edits_keep_the_counts_right() {
        let mut grid = Grid::new(16, 33).unwrap();
        assert_eq!(counts(grid.census()), [528, 15 * 32, 0, 0]);
        for (row, col) in [(3, 15), (3, 16), (9, 9), (12, 31), (15, 32), (3, 16)] {
            grid.set_wall(Cell::new(row, col), true).unwrap();
        }
        let expected = [523, 15 * 32 - 6 - 4 - 4 - 1, 13, 2];
        assert_eq!([counts(grid.census()), counts(Census::new(&grid))], [expected; 2]);
    }
}
