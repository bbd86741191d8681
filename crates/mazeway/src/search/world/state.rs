//! All that the rest of a game depends on, and how it is packed into one word.
//!
//! ```text
//! │ things held │ is over │ boxes │ breaks │ heading │ row │ column │
//! ```
//!
//! Each field has just the bits that the question needs. If the things held do not fit beside the rest,
//! each set of them gets a number as it turns up, and the word holds that.

use std::cell::RefCell;

use crate::search::space::Table;
use crate::{Cell, Direction, Error, ErrorKind, Grid};

/// The sets of boxes are numbered without gaps, but the player stands on few of the cells of each. So an array
/// is quicker for the first of them, and would take too much memory for all.
const MOST_INDEXED_AMONG_BOXES: usize = 1 << 22;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) cell: Cell,
    /// A bit for each coin and key that was picked up, and each gate that has shut.
    pub(crate) held: u128,
    /// The number that the world has given to the set of cells with boxes.
    pub(super) boxes: u32,
    pub(super) breaks: u32,
    /// The letter of the last move.
    pub(crate) heading: Option<Direction>,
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
    fn unpack(self, word: u64) -> u64 {
        word.wrapping_shr(self.shift) & self.mask
    }
}

pub(super) struct Packing {
    col: Field,
    row: Field,
    heading: Field,
    breaks: Field,
    boxes: Field,
    /// Where goals have costs, stopping on one is a move, and sets this bit.
    pub(super) is_over: u64,
    held_shift: u32,
    /// The sets of things held, if they have numbers.
    sets: Option<RefCell<Table<u128>>>,
    /// The grid's columns and cells.
    strides: [usize; 2],
    /// Only the states whose other fields are below this are dense enough to have an index.
    indexed_layers: u64,
}

#[cold]
fn too_many() -> Error {
    Error::new(
        ErrorKind::Limit,
        "a grid of this size has no room for so many breaks, boxes and things held",
    )
}

impl Packing {
    pub(super) fn new(
        grid: &Grid,
        headings: usize,
        most_breaks: u32,
        most_box_sets: u32,
        has_stopping: bool,
        held_bits: u32,
    ) -> Result<Self, Error> {
        let col = Field::default().next(grid.cols() as u64 - 1);
        let row = col.next(grid.rows() as u64 - 1);
        let heading = row.next(headings as u64);
        let breaks = heading.next(most_breaks.into());
        let boxes = breaks.next(most_box_sets.into());
        let over = boxes.next(has_stopping.into());
        let held_shift = Some(over.end()).filter(|&end| end < u64::BITS).ok_or_else(too_many)?;
        let sets = (held_shift + held_bits > u64::BITS).then(RefCell::default);
        // Few of all the sets of things that might be held ever are, so with many an array would be sparse.
        let layer_bits = held_shift + held_bits - row.end();
        let bits = layer_bits + grid.cell_count().ilog2();
        let is_dense = layer_bits == 0 || bits < 18 || held_bits <= 8 && bits < 26;
        let indexed_layers = match most_box_sets {
            0 if is_dense => u64::MAX,
            0 => 0,
            _ => (MOST_INDEXED_AMONG_BOXES / grid.cell_count()) as u64,
        };
        let strides = [grid.cols(), grid.cell_count()];
        Ok(Self {
            col,
            row,
            heading,
            breaks,
            boxes,
            is_over: over.pack(1),
            held_shift,
            sets,
            strides,
            indexed_layers,
        })
    }

    #[inline(always)]
    pub(super) fn pack(&self, state: &State) -> Result<u64, Error> {
        let held = match &self.sets {
            None => state.held as u64,
            Some(sets) => self.number_of(sets, state.held)?,
        };
        Ok(self.pack_cell(state.cell)
            | self.heading.pack(state.heading.map_or(0, |heading| heading as u64 + 1))
            | self.breaks.pack(state.breaks.into())
            | self.boxes.pack(state.boxes.into())
            | held << self.held_shift)
    }

    #[inline(always)]
    pub(super) fn pack_cell(&self, cell: Cell) -> u64 {
        self.col.pack(cell.col as u64) | self.row.pack(cell.row as u64)
    }

    /// A mask, and the bits under it, that all states have which hold the `things` on one of the `cells`.
    pub(super) fn shared_bits(&self, cells: &[Cell], things: u128) -> [u64; 2] {
        let held = if self.sets.is_none() { (things as u64) << self.held_shift } else { 0 };
        match *cells {
            [cell] => [held | !(u64::MAX << self.row.end()), held | self.pack_cell(cell)],
            _ => [held; 2],
        }
    }

    pub(super) fn holds_things_as_bits(&self) -> bool {
        self.sets.is_none()
    }

    /// `word` after a move to a packed `cell`, where things are held as bits and there is no heading.
    #[inline(always)]
    pub(super) fn moved(&self, word: u64, cell: u32, gains: u64, is_break: bool) -> u64 {
        let rest = word >> self.heading.shift << self.heading.shift;
        (rest | u64::from(cell) | gains << self.held_shift) + self.breaks.pack(is_break.into())
    }

    /// For things that are held as bits.
    #[inline(always)]
    pub(super) fn held_bits(&self, word: u64) -> u64 {
        word >> self.held_shift
    }

    #[inline(always)]
    pub(super) fn held(&self, word: u64) -> u128 {
        let held = self.held_bits(word);
        self.sets.as_ref().map_or(held.into(), |sets| sets.borrow().states()[held as usize])
    }

    #[inline(never)]
    fn number_of(&self, sets: &RefCell<Table<u128>>, held: u128) -> Result<u64, Error> {
        let number = sets.borrow_mut().add_hashed(held)?.0 as u64;
        if number.leading_zeros() < self.held_shift { Err(too_many()) } else { Ok(number) }
    }

    #[inline(always)]
    pub(super) fn unpack(&self, word: u64) -> State {
        let heading = self.heading.unpack(word).checked_sub(1);
        State {
            cell: self.cell(word),
            held: self.held(word),
            boxes: self.boxes(word),
            breaks: self.breaks.unpack(word) as u32,
            heading: heading.map(|heading| Direction::from_index(heading as usize)),
        }
    }

    #[inline(always)]
    pub(super) fn cell(&self, word: u64) -> Cell {
        Cell::new(self.row.unpack(word) as usize, self.col.unpack(word) as usize)
    }

    #[inline(always)]
    pub(super) fn boxes(&self, word: u64) -> u32 {
        self.boxes.unpack(word) as u32
    }

    /// The word without its breaks, and those breaks.
    #[inline(always)]
    pub(super) fn split_breaks(&self, word: u64) -> (u64, u32) {
        (word & !self.breaks.pack(u64::MAX), self.breaks.unpack(word) as u32)
    }

    /// The grid in reading order, once for each value of the other fields.
    #[inline(always)]
    pub(super) fn index(&self, word: u64) -> Option<usize> {
        let ([cols, cells], cell, layer) =
            (self.strides, self.cell(word), word >> self.heading.shift);
        (layer < self.indexed_layers).then(|| layer as usize * cells + cell.row * cols + cell.col)
    }
}
