//! Turning, which goes by the letters of moves and not by how a roll bends.

use super::{Played, World};
use crate::search::puzzle::state::State;
use crate::{Cost, Direction};

impl World<'_> {
    /// Gives a move its new heading, and charges it for any turn.
    #[inline(always)]
    pub(super) fn finish(
        &self,
        from: &State,
        letter: Direction,
        to: State,
        cost: Cost,
        is_break: bool,
    ) -> Played {
        let is_turn = from.heading.is_some_and(|heading| heading != letter);
        let charge = u64::from(is_turn) * self.turn_cost;
        Played {
            to: State { heading: Some(letter), ..to },
            cost: cost.plus(charge.into()),
            is_turn,
            is_break,
        }
    }
}
