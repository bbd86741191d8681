//! The states that a search has reached, numbered in that order.
//!
//! Where packed states are short, one indexes a table directly. Otherwise it is hashed.

use super::meter::Meter;
use super::state::{Packed, Packing, State};
use super::world::World;
use crate::search::labels::Labels;
use crate::{Error, ErrorKind, memory};

const FIRST_SLOTS: usize = 1 << 10;

#[derive(Default)]
pub(super) struct Store {
    packing: Packing,
    lows: Vec<u64>,
    /// So many words for each state.
    highs: Vec<u32>,
    high_words: usize,
    /// One more than the number of a state, or 0.
    slots: Labels<u32>,
    /// A power of two if states are hashed, and else 0.
    hashed_slots: usize,
    pub(super) meter: Meter,
}

impl Store {
    /// States that differ only in their breaks are the same unless the store `counts_breaks`.
    pub(super) fn reset(&mut self, world: &World, counts_breaks: bool) -> Result<(), Error> {
        let (grid, rules, held_bits) = (world.grid, world.rules, world.layout.bits);
        self.meter.reset(world);
        let most = self.meter.most_states;
        let headings = if rules.heeds_turns() { world.moves.order().len() } else { 0 };
        // Each break leads to a new state, so there are never more than those.
        let breaks = if counts_breaks { world.counted_breaks().min(most as u32) } else { 0 };
        let too_many =
            || Error::new(ErrorKind::Limit, "that is too many breaks for a grid of this size");
        self.packing = Packing::new(grid, headings, breaks, held_bits).ok_or_else(too_many)?;
        self.high_words = self.packing.bits.saturating_sub(u64::BITS).div_ceil(u32::BITS) as usize;
        self.lows.clear();
        self.highs.clear();

        // Few of all the sets of things that might be held ever are, so such a table would be sparse.
        let bits = self.packing.bits;
        let is_direct = (bits <= 16 || held_bits <= 8) && bits <= (2 * most).ilog2();
        self.hashed_slots = if is_direct { 0 } else { FIRST_SLOTS };
        self.slots.reset(if is_direct { 1 << bits } else { FIRST_SLOTS })
    }

    pub(super) fn len(&self) -> usize {
        self.lows.len()
    }

    #[inline(always)]
    fn packed(&self, number: usize) -> Packed {
        let words = &self.highs[number * self.high_words..][..self.high_words];
        let high = words.iter().rfold(0, |high, &word| high << u32::BITS | u128::from(word));
        Packed { low: self.lows[number], high }
    }

    #[inline(always)]
    pub(super) fn get(&self, number: usize) -> State {
        self.packing.unpack(self.packed(number))
    }

    /// The slot that holds this state, or else the empty one where it belongs.
    #[inline(always)]
    fn slot(&self, packed: Packed) -> usize {
        if self.hashed_slots == 0 {
            return packed.low as usize;
        }
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = mix(mix(mix(0, packed.low), packed.high as u64), (packed.high >> 64) as u64);
        let mut slot = (hash >> (u64::BITS - self.hashed_slots.ilog2())) as usize;
        while self.slots[slot] != 0 && self.packed(self.slots[slot] as usize - 1) != packed {
            slot = (slot + 1) & (self.hashed_slots - 1);
        }
        slot
    }

    #[inline(always)]
    pub(super) fn find(&self, state: &State) -> Option<usize> {
        (self.slots[self.slot(self.packing.pack(state))] as usize).checked_sub(1)
    }

    /// The number of `state` and whether that is new. It gets a new one unless the old one `will_do`.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        state: &State,
        will_do: impl FnOnce(usize) -> bool,
    ) -> Result<(usize, bool), Error> {
        let packed = self.packing.pack(state);
        let slot = self.slot(packed);
        if let Some(known) = (self.slots[slot] as usize).checked_sub(1)
            && will_do(known)
        {
            return Ok((known, false));
        }
        if self.len() == self.meter.most_states {
            return Err(self.meter.past_the_limit());
        }
        memory::push(&mut self.lows, packed.low)?;
        for word in 0..self.high_words as u32 {
            memory::push(&mut self.highs, (packed.high >> (word * u32::BITS)) as u32)?;
        }
        self.slots[slot] = self.len() as u32;
        self.slots.note(&[slot as u32]);
        if self.hashed_slots != 0 && self.len() > self.hashed_slots / 4 * 3 {
            self.grow()?;
        }
        Ok((self.len() - 1, true))
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Error> {
        self.hashed_slots *= if self.hashed_slots < 1 << 16 { 4 } else { 2 };
        self.slots.reset(self.hashed_slots)?;
        for number in 0..self.len() {
            let slot = self.slot(self.packed(number));
            self.slots[slot] = number as u32 + 1;
            self.slots.note(&[slot as u32]);
        }
        Ok(())
    }

    /// To be called for each state whose moves are tried.
    #[inline(always)]
    pub(super) fn report_progress(&mut self) -> Result<(), Error> {
        self.meter.report(self.len(), 1)
    }
}
