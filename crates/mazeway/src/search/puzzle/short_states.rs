//! The [same search](super::level_by_level) for states so short that each can have a bit of its own.
//! It seldom plays a move, since it [remembers](super::memo) them.

use super::level_by_level::letters_to;
use super::memo::{Memo, Recalled};
use super::meter::Meter;
use super::state::Packing;
use super::world::World;
use crate::{Cell, Direction, Error, memory};

/// That makes 8 MB of bits.
const MOST_BITS: u32 = 26;
/// With more, it pays to drop the states that an earlier one beats, as the longer search does.
const MOST_BREAKS: u32 = 3;
/// Room is made, and the limit checked, for the moves of so many states at a time.
const BATCH: usize = 128;

#[derive(Default)]
pub(super) struct ShortStates {
    /// The first `count` were reached, in this order.
    states: Vec<u32>,
    ways_in: Vec<u32>,
    count: usize,
    is_reached: Vec<u64>,
    memo: Memo,
}

impl ShortStates {
    /// `None` if the states are not short.
    pub(super) fn packing(world: &World) -> Option<Packing> {
        let breaks = Some(world.counted_breaks()).filter(|&breaks| breaks <= MOST_BREAKS)?;
        Packing::new(world.grid, 0, breaks, world.layout.bits)
            .filter(|packing| packing.bits <= MOST_BITS)
    }

    #[inline(never)]
    pub(super) fn solve(
        &mut self,
        meter: &mut Meter,
        world: &World,
        packing: Packing,
        start: Cell,
    ) -> Result<Option<Vec<Direction>>, Error> {
        meter.reset(world);
        self.reset(packing)?;
        self.make_room()?;
        let first = packing.pack(&world.state_at(start)).low as u32;
        (self.states[0], self.count) = (first, 1);
        self.is_reached[first as usize / 64] = 1 << (first % 64);
        let (order, mut number) = (world.rules.order.straight(), 0);
        while number < self.count {
            meter.report(self.count, BATCH)?;
            self.make_room()?;
            let Self { states, ways_in, is_reached, memo, count } = self;
            let mut lists = Lists { states, ways_in, is_reached, count: *count };
            let (end, mut winner) = (number + BATCH, None);
            while number < lists.count.min(end) {
                let next_states = match memo.recall(world, &packing, order, lists.states[number])? {
                    Recalled::NextStates(states) => states,
                    Recalled::Win(letter) => {
                        winner = Some(letter);
                        break;
                    }
                };
                for index in 0..4 {
                    lists.add(next_states[index], (number as u32) << 2 | order[index] as u32 & 3);
                }
                number += 1;
            }
            self.count = lists.count;
            if self.count > meter.most_states {
                return Err(meter.past_the_limit());
            }
            if let Some(letter) = winner {
                let mut letters = letters_to(number, &self.ways_in)?;
                return memory::push(&mut letters, letter).map(|()| Some(letters));
            }
        }
        Ok(None)
    }

    fn reset(&mut self, packing: Packing) -> Result<(), Error> {
        let words = (1usize << packing.bits).div_ceil(64);
        if self.is_reached.len() < words {
            self.is_reached = memory::zeroed(words)?;
        } else {
            self.states[..self.count]
                .iter()
                .for_each(|&state| self.is_reached[state as usize / 64] = 0);
        }
        self.count = 0;
        self.memo.reset(packing)
    }

    /// For the moves from a batch of states.
    fn make_room(&mut self) -> Result<(), Error> {
        memory::lengthen(&mut self.states, self.count + 4 * BATCH)?;
        memory::lengthen(&mut self.ways_in, self.count + 4 * BATCH)
    }
}

/// The same lists while they cannot grow, which keeps them in registers.
struct Lists<'a> {
    states: &'a mut [u32],
    ways_in: &'a mut [u32],
    is_reached: &'a mut [u64],
    count: usize,
}

impl Lists<'_> {
    /// Whether a state is new cannot be foreseen, so it is written in any case and counted if so.
    #[inline(always)]
    fn add(&mut self, state: u32, way_in: u32) {
        let (word, bit) = (&mut self.is_reached[state as usize / 64], 1 << (state % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        (self.states[self.count], self.ways_in[self.count]) = (state, way_in);
        self.count += usize::from(is_new);
    }
}
