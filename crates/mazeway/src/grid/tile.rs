//! A tile is 8×8 cells in one `u64`, with cell (row, col) at bit 8·row + col:
//!
//! ```text
//!  0  1  2 …  7      a step right is << 1, and must not enter FIRST_COL
//!  8  9 10 … 15      a step down  is << 8
//!  ⋮
//! 56 57 58 … 63
//! ```

use crate::Cell;

pub(crate) const FIRST_COL: u64 = 0x0101_0101_0101_0101;
pub(crate) const LAST_COL: u64 = FIRST_COL << 7;
pub(crate) const FIRST_ROW: u64 = 0xff;
pub(crate) const LAST_ROW: u64 = FIRST_ROW << 56;

/// The cell's bit within its tile.
#[inline]
pub(crate) fn bit(cell: Cell) -> u64 {
    1 << ((cell.row & 7) * 8 + (cell.col & 7))
}

/// For each cell of `tile`, the bit of the cell to its left.
#[inline]
pub(crate) fn from_left(tile: u64, left_tile: u64) -> u64 {
    (tile << 1 & !FIRST_COL) | (left_tile >> 7 & FIRST_COL)
}

/// For each cell of `tile`, the bit of the cell above it.
#[inline]
pub(crate) fn from_above(tile: u64, upper_tile: u64) -> u64 {
    tile << 8 | upper_tile >> 56
}

/// Swaps rows with columns, by swapping the two off-diagonal quarters of every 2×2 block, then of
/// every 4×4 block, then of the whole tile:
///
/// ```text
/// a B      a C
/// C d  ->  B d
/// ```
pub(crate) fn transpose(mut tile: u64) -> u64 {
    const UPPER_RIGHT: [(u64, u32); 3] =
        [(0x00aa_00aa_00aa_00aa, 7), (0x0000_cccc_0000_cccc, 14), (0x0000_0000_f0f0_f0f0, 28)];
    for (quarter, distance) in UPPER_RIGHT {
        let differing = (tile ^ tile >> distance) & quarter;
        tile ^= differing | differing << distance;
    }
    tile
}
