//! The states and moves of best routes, which is all that counting and listing need.

use num_bigint::BigUint;

use crate::search::tally::Tally;
use crate::{Direction, Error, memory};

#[derive(Default)]
pub(crate) struct BestRoutes {
    /// Each after all that its moves lead to, so the start comes last.
    states: Vec<u32>,
    /// By the state that they leave, and then in tie order.
    moves: Vec<BestMove>,
}

#[derive(Clone, Copy)]
struct BestMove {
    from: u32,
    /// Its place among all, before they were sorted.
    rank: u32,
    letter: Direction,
    to: u32,
}

/// The places of a route's moves among all.
pub(crate) struct Trail(Vec<usize>);

impl BestRoutes {
    pub(super) fn add_move(
        &mut self,
        from: usize,
        letter: Direction,
        to: usize,
    ) -> Result<(), Error> {
        let rank = self.moves.len() as u32;
        memory::push(&mut self.moves, BestMove { from: from as u32, rank, letter, to: to as u32 })
    }

    pub(super) fn add_state(&mut self, state: usize) -> Result<(), Error> {
        memory::push(&mut self.states, state as u32)
    }

    pub(super) fn finish(&mut self) {
        self.moves.sort_unstable_by_key(|best| (best.from, best.rank));
    }

    fn moves_from(&self, state: u32) -> std::ops::Range<usize> {
        let first = self.moves.partition_point(|best| best.from < state);
        first..first + self.moves[first..].iter().take_while(|best| best.from == state).count()
    }

    /// Each state passes its number of routes on along its moves, and then gives up its memory.
    pub(crate) fn count(&self) -> Result<BigUint, Error> {
        let mut in_order = memory::copy(&self.states)?;
        in_order.sort_unstable();
        let place = |state| in_order.partition_point(|&other| other < state);
        let mut tallies = memory::collect(self.states.iter().map(|_| Tally::default()))?;
        let mut total = Tally::default();
        if let Some(start) = tallies.first_mut() {
            *start = Tally::one()?;
        }
        for &state in self.states.iter().rev() {
            let (routes, onward) =
                (std::mem::take(&mut tallies[place(state)]), self.moves_from(state));
            if onward.is_empty() {
                total.add(&routes)?;
            }
            self.moves[onward].iter().try_for_each(|best| tallies[place(best.to)].add(&routes))?;
        }
        total.into_big()
    }

    /// The route after `trail` in tie order, or the first. Like an odometer, it changes the last move
    /// that has a later option, and then takes first options.
    pub(crate) fn next(&self, trail: Option<Trail>) -> Result<Option<Trail>, Error> {
        let mut places = match trail {
            None if self.states.is_empty() => return Ok(None),
            None => Vec::new(),
            Some(Trail(mut places)) => {
                let has_later =
                    |&place: &usize| self.moves_from(self.moves[place].from).contains(&(place + 1));
                let Some(last) = places.iter().rposition(has_later) else { return Ok(None) };
                places.truncate(last + 1);
                places[last] += 1;
                places
            }
        };
        while let Some(place) =
            self.moves_from(places.last().map_or(0, |&last| self.moves[last].to)).next()
        {
            memory::push(&mut places, place)?;
        }
        Ok(Some(Trail(places)))
    }

    pub(crate) fn letters(&self, trail: &Trail) -> impl Iterator<Item = Direction> {
        trail.0.iter().map(|&place| self.moves[place].letter)
    }
}
