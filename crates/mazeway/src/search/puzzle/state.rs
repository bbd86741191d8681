//! All that the rest of a puzzle depends on, and how it is packed.
//!
//! ```text
//! │ … things held │ breaks │ heading │ row │ column │     the lowest 64 bits
//! ```
//!
//! Each field has just the bits that the question needs, so most states fit one word. Whatever else a
//! new mechanic has to remember, such as boxes, is one more field.

use crate::{Cell, Direction, Grid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) cell: Cell,
    /// A bit for each coin and key that was picked up, and each gate that has shut.
    pub(super) held: u128,
    pub(super) breaks: u32,
    /// The letter of the last move.
    pub(super) heading: Option<Direction>,
}

/// A packed state: its lowest 64 bits, and the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Packed {
    pub(super) low: u64,
    pub(super) high: u128,
}

#[derive(Clone, Copy, Default)]
struct Field {
    shift: u32,
    mask: u64,
}

impl Field {
    /// The field above this one, for values up to `most`.
    fn next(self, most: u64) -> Self {
        Self { shift: self.end(), mask: (most + 1).next_power_of_two() - 1 }
    }

    fn end(self) -> u32 {
        self.shift + self.mask.count_ones()
    }

    #[inline(always)]
    fn pack(self, value: u64) -> u64 {
        (value & self.mask).wrapping_shl(self.shift)
    }

    #[inline(always)]
    fn unpack(self, bits: u64) -> u64 {
        bits.wrapping_shr(self.shift) & self.mask
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Packing {
    col: Field,
    row: Field,
    heading: Field,
    breaks: Field,
    pub(super) held_shift: u32,
    /// In all.
    pub(super) bits: u32,
}

impl Packing {
    /// `None` if the fields before the things held do not fit one word.
    pub(super) fn new(
        grid: &Grid,
        headings: usize,
        most_breaks: u32,
        held_bits: u32,
    ) -> Option<Self> {
        let col = Field::default().next(grid.cols() as u64 - 1);
        let row = col.next(grid.rows() as u64 - 1);
        let heading = row.next(headings as u64);
        let breaks = heading.next(most_breaks.into());
        let held_shift = breaks.end();
        (held_shift < u64::BITS).then_some(Self {
            col,
            row,
            heading,
            breaks,
            held_shift,
            bits: held_shift + held_bits,
        })
    }

    #[inline(always)]
    pub(super) fn cell_mask(&self) -> u64 {
        (1 << self.heading.shift) - 1
    }

    pub(super) fn breaks_mask(&self) -> u64 {
        self.breaks.pack(u64::MAX)
    }

    #[inline(always)]
    pub(super) fn unpack_short(&self, state: u32) -> State {
        self.unpack(Packed { low: state.into(), high: 0 })
    }

    #[inline(always)]
    pub(super) fn pack(&self, state: &State) -> Packed {
        let low = self.col.pack(state.cell.col as u64)
            | self.row.pack(state.cell.row as u64)
            | self.heading.pack(state.heading.map_or(0, |heading| heading as u64 + 1))
            | self.breaks.pack(state.breaks.into())
            | (state.held as u64) << self.held_shift;
        let high =
            if self.bits > u64::BITS { state.held >> (u64::BITS - self.held_shift) } else { 0 };
        Packed { low, high }
    }

    #[inline(always)]
    pub(super) fn unpack(&self, Packed { low, high }: Packed) -> State {
        let heading = self.heading.unpack(low).checked_sub(1);
        State {
            cell: Cell::new(self.row.unpack(low) as usize, self.col.unpack(low) as usize),
            held: u128::from(low >> self.held_shift) | high << (u64::BITS - self.held_shift),
            breaks: self.breaks.unpack(low) as u32,
            heading: heading.map(|heading| Direction::from_index(heading as usize)),
        }
    }
}
