//! What the moves from each cell did when they were last played.
//!
//! Most moves care nothing for most of what is held. So while playing them we note the bits of the state
//! that they depend on, and from any state that agrees in those they need not be played again.

use super::state::Packing;
use super::world::{Witness, World};
use crate::search::labels::Labels;
use crate::{Cell, Direction, Error, Tile, memory};

/// No short state has this bit.
const NEVER_HELD: u32 = 1 << 31;

#[derive(Default)]
pub(super) struct Memo {
    /// For each cell, one more than the index of its entry, or 0.
    places: Labels<u32>,
    entries: Vec<Entry>,
}

/// All but `values` and `next` are sets of bits in a packed state.
#[derive(Clone, Copy)]
struct Entry {
    heeded: u32,
    values: u32,
    /// The coins that these moves do not pass. One of them must be missing, or a move might win.
    other_coins: u32,
    /// For each letter: the heeded bits after it, and those that it sets. A lost move stays put.
    next: [u32; 4],
}

pub(super) enum Recalled {
    NextStates([u32; 4]),
    /// By the first letter that does.
    Win(Direction),
}

impl Memo {
    pub(super) fn reset(&mut self, packing: Packing) -> Result<(), Error> {
        self.entries.clear();
        self.places.reset(packing.cell_mask() as usize + 1)
    }

    /// What comes of each letter in `order` from `state`.
    #[inline(always)]
    pub(super) fn recall(
        &mut self,
        world: &World,
        packing: &Packing,
        order: [Direction; 4],
        state: u32,
    ) -> Result<Recalled, Error> {
        let cell = (u64::from(state) & packing.cell_mask()) as usize;
        let index = (self.places[cell] as usize).wrapping_sub(1);
        let entry = match self.entries.get(index) {
            Some(&entry) if entry.holds_for(state) => entry,
            _ => match Entry::play(world, packing, order, state) {
                Ok(entry) => self.keep(cell, index, entry)?,
                Err(winner) => return Ok(Recalled::Win(winner)),
            },
        };
        Ok(Recalled::NextStates(entry.next.map(|next| state & !entry.heeded | next)))
    }

    fn keep(&mut self, cell: usize, index: usize, entry: Entry) -> Result<Entry, Error> {
        if let Some(earlier) = self.entries.get_mut(index) {
            *earlier = entry;
        } else {
            memory::push(&mut self.entries, entry)?;
            self.places[cell] = self.entries.len() as u32;
            self.places.note(&[cell as u32]);
        }
        Ok(entry)
    }
}

impl Entry {
    #[inline(always)]
    fn holds_for(&self, state: u32) -> bool {
        (state & self.heeded == self.values) & (self.other_coins & !state != 0)
    }

    /// Fails with the first letter that wins.
    #[inline(never)]
    fn play(
        world: &World,
        packing: &Packing,
        order: [Direction; 4],
        state: u32,
    ) -> Result<Self, Direction> {
        let from = packing.unpack_short(state);
        let mut notes = Notes { world, heeded: 0, passed: 0, heeds_breaks: false };
        let (mut ends, mut picked_up, mut all_passed) = ([state; 4], [0; 4], 0);
        for (index, &letter) in order.iter().enumerate() {
            let played = world.play(&from, letter, &mut notes);
            let passed = std::mem::take(&mut notes.passed);
            all_passed |= passed;
            match played {
                Ok(played) if world.has_won(&played.to) => return Err(letter),
                Ok(played) => {
                    (ends[index], picked_up[index]) = (packing.pack(&played.to).low as u32, passed);
                }
                Err(_) => {}
            }
        }

        let in_state = |things: u32| things << packing.held_shift;
        let coins = in_state(world.layout.coins as u32);
        let other_coins = coins & !in_state(all_passed);
        let may_hold_all = other_coins & !state == 0;
        let heeded = packing.cell_mask() as u32
            | in_state(notes.heeded)
            | if may_hold_all { coins } else { 0 }
            | if notes.heeds_breaks { packing.breaks_mask() as u32 } else { 0 };
        Ok(Self {
            heeded,
            values: state & heeded,
            other_coins: if may_hold_all { NEVER_HELD } else { other_coins },
            next: std::array::from_fn(|index| {
                ends[index] & (heeded | !state) | in_state(picked_up[index])
            }),
        })
    }
}

/// What moves have met, with a bit for each thing that can be held.
struct Notes<'a> {
    world: &'a World<'a>,
    heeded: u32,
    passed: u32,
    heeds_breaks: bool,
}

impl Witness for Notes<'_> {
    #[inline(always)]
    fn meets(&mut self, cell: Cell, tile: Option<Tile>) {
        let bit = || 1u32.checked_shl(self.world.number(cell)).unwrap_or(0);
        match tile {
            Some(Tile::Gate | Tile::Door(_)) => self.heeded |= bit(),
            Some(Tile::Coin | Tile::Key(_)) => self.passed |= bit(),
            None | Some(Tile::Breakable) => {
                self.heeds_breaks |= self.world.may_break_any() && self.world.is_breakable(cell);
            }
            Some(
                Tile::Ground
                | Tile::Pit
                | Tile::Spike(_)
                | Tile::OneWay(_)
                | Tile::Arrow(_)
                | Tile::Portal(_),
            ) => {}
        }
    }
}
