//! Random choices that are the same everywhere and for ever.
//!
//! Only the raw stream comes from a crate. How it becomes choices is fixed here, because general
//! libraries are free to change that between releases.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use crate::Direction;

/// For each set of straight directions, how many it has and which they are.
const SETS: [(u8, [Direction; 4]); 16] = {
    let (mut sets, mut place) = ([(0, Direction::STRAIGHT); 16], 0);
    while place < 16 * 4 {
        let (set, way) = (place / 4, place % 4);
        if set >> way & 1 != 0 {
            sets[set].1[sets[set].0 as usize] = Direction::STRAIGHT[way];
            sets[set].0 += 1;
        }
        place += 1;
    }
    sets
};

pub(super) struct Dice(Pcg64);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    #[inline]
    pub(super) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `bound`. The bias, under `bound` in 2^64, is too small to matter.
    #[inline]
    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub(super) fn chance(&mut self, probability: f64) -> bool {
        ((self.bits() >> 11) as f64) < probability * (1u64 << 53) as f64
    }

    /// [`Dice::pick`] from a set of straight directions, with no branch on the choice.
    #[inline]
    pub(super) fn pick_direction(&mut self, set: u8) -> Option<Direction> {
        let (count, members) = SETS[usize::from(set) % 16];
        let member = members[self.below(count.into()) % 4];
        (count > 0).then_some(member)
    }

    #[inline]
    pub(super) fn pick<T>(&mut self, mut choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = choices.clone().count();
        choices.nth(self.below(count))
    }
}
