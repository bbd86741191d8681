//! How far one can go in a straight line, found by scanning for a bit.
//!
//! Each row and each column is a line of bits, one for every boundary between two cells. A bit is
//! set where a ball cannot cross, so one line serves both directions:
//!
//! ```text
//! cells       . . # . . .
//! barriers   1 0 1 1 0 0 1
//! ```

use super::Grid;
use super::block::{self, Block, SIDE};
use crate::{Cell, Direction, Error, memory};

#[derive(Clone)]
pub(crate) struct Barriers {
    /// The rows, then the columns.
    lines: [Lines; 2],
}

impl Barriers {
    pub(super) fn new(grid: &Grid) -> Result<Self, Error> {
        // One block more than the grid fills holds the barrier at the far edge.
        let (down, across) = (grid.rows / SIDE + 1, grid.cols / SIDE + 1);
        let mut rows = Lines::new(down * SIDE, across * SIDE / 8)?;
        let mut cols = Lines::new(across * SIDE, down * SIDE / 8)?;
        for top in (0..=grid.rows).step_by(SIDE) {
            for left in (0..=grid.cols).step_by(SIDE) {
                let (open_left, open_up) = grid.links(grid.block_index(Cell::new(top, left)));
                rows.write_block(top, left, open_left);
                cols.write_block(left, top, block::transpose(open_up));
            }
        }
        Ok(Self { lines: [rows, cols] })
    }

    /// Records whether one can cross the left side and the top side of `cell`.
    pub(super) fn set(&mut self, cell: Cell, open_left: bool, open_up: bool) {
        self.lines[0].set(cell.row, cell.col, !open_left);
        self.lines[1].set(cell.col, cell.row, !open_up);
    }

    /// How many cells a ball rolls from `cell` in a straight `direction`.
    pub(crate) fn reach(&self, cell: Cell, direction: Direction) -> usize {
        let [rows, cols] = &self.lines;
        match direction {
            Direction::Down => cols.clear_after(cell.col, cell.row),
            Direction::Left => rows.clear_before(cell.row, cell.col),
            Direction::Right => rows.clear_after(cell.row, cell.col),
            _ => cols.clear_before(cell.col, cell.row),
        }
    }

    /// How far a ball rolls back and forward from a position on a row, or on a column if `vertical`.
    #[inline(always)]
    pub(crate) fn reach_both_ways(
        &self,
        vertical: bool,
        line: usize,
        position: usize,
    ) -> [usize; 2] {
        let lines = &self.lines[usize::from(vertical)];
        [lines.clear_before(line, position), lines.clear_after(line, position)]
    }
}

/// Lines of bits, held as bytes so that a scan can load a word that begins near any bit.
#[derive(Clone)]
struct Lines {
    bytes: Vec<u8>,
    stride: usize,
}

/// Spare bytes at both ends, so that every load is in bounds.
const MARGIN: usize = 8;
/// The bits that a load is sure to cover, whatever the alignment of the first.
const WINDOW: usize = 56;

impl Lines {
    fn new(lines: usize, stride: usize) -> Result<Self, Error> {
        Ok(Self { bytes: memory::zeroed(lines * stride + 2 * MARGIN)?, stride })
    }

    #[inline(always)]
    fn bit_index(&self, line: usize, position: usize) -> usize {
        (MARGIN + line * self.stride) * 8 + position
    }

    #[inline(always)]
    fn word(&self, first_byte: usize) -> u64 {
        bytemuck::pod_read_unaligned::<u64>(&self.bytes[first_byte..first_byte + 8]).to_le()
    }

    fn write_block(&mut self, first_line: usize, position: usize, open: Block) {
        for (line, bits) in (first_line..).zip(open) {
            let byte = self.bit_index(line, position) / 8;
            self.bytes[byte..byte + 2].copy_from_slice(&(!bits).to_le_bytes());
        }
    }

    fn set(&mut self, line: usize, position: usize, barrier: bool) {
        let index = self.bit_index(line, position);
        let byte = &mut self.bytes[index / 8];
        *byte = *byte & !(1 << (index % 8)) | u8::from(barrier) << (index % 8);
    }

    #[inline(always)]
    fn clear_after(&self, line: usize, position: usize) -> usize {
        let first = self.bit_index(line, position + 1);
        let mut index = first;
        loop {
            let bits = self.word(index / 8) >> (index % 8);
            if bits != 0 {
                return index - first + bits.trailing_zeros() as usize;
            }
            index += WINDOW;
        }
    }

    #[inline(always)]
    fn clear_before(&self, line: usize, position: usize) -> usize {
        let first = self.bit_index(line, position);
        let mut index = first;
        loop {
            let bits = self.word(index / 8 - 7) << (7 - index % 8);
            if bits != 0 {
                return first - index + bits.leading_zeros() as usize;
            }
            index -= WINDOW;
        }
    }
}
