//! Grading a route.

use std::fmt;
use std::hash::Hash;

use super::cheapest::after;
use super::{Route, Search, Space, Weight};
use crate::Error;

/// How good a route is. It prints as one lower-case word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It is the canonical route.
    Canonical,
    /// It is a best route, but another such route comes earlier in tie order.
    Optimal,
    /// It reaches a goal, but a better route exists.
    Suboptimal,
    /// It makes a move that is not possible, does not end at a goal, or has the wrong length.
    Invalid,
    /// It reaches a goal, and no more is known: the search for the best route passed its limit, or was not made.
    Valid,
}

impl Verdict {
    /// Each argument counts only if those before it are true.
    pub(crate) fn of(is_valid: bool, costs_least: bool, comes_first: bool) -> Self {
        match (is_valid, costs_least, comes_first) {
            (false, _, _) => Self::Invalid,
            (true, false, _) => Self::Suboptimal,
            (true, true, false) => Self::Optimal,
            (true, true, true) => Self::Canonical,
        }
    }

    /// Whether the route is valid and costs least: [`Verdict::Canonical`] or [`Verdict::Optimal`].
    pub fn is_optimal(self) -> bool {
        matches!(self, Self::Canonical | Self::Optimal)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Canonical => "canonical",
            Self::Optimal => "optimal",
            Self::Suboptimal => "suboptimal",
            Self::Valid => "valid",
            Self::Invalid => "invalid",
        })
    }
}

/// A verdict on a route and how far the route got, from [`Search::check`].
#[derive(Clone, Debug)]
pub struct Check<State, Move, Cost> {
    verdict: Verdict,
    played: Route<State, Move, Cost>,
    refused: Option<Move>,
    canonical: Option<Route<State, Move, Cost>>,
    rest: Option<Route<State, Move, Cost>>,
}

impl<State, Move, Cost> Check<State, Move, Cost> {
    /// How good the route is.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The moves up to the first that was not legal.
    pub fn played(&self) -> &Route<State, Move, Cost> {
        &self.played
    }

    /// The move that was not legal, if there was one.
    pub fn refused(&self) -> Option<&Move> {
        self.refused.as_ref()
    }

    /// The canonical route, if there is any route.
    pub fn canonical(&self) -> Option<&Route<State, Move, Cost>> {
        self.canonical.as_ref()
    }

    /// The canonical way on from the end of the legal moves, if there is one. Its first move is a hint.
    pub fn rest(&self) -> Option<&Route<State, Move, Cost>> {
        self.rest.as_ref()
    }
}

impl<State: fmt::Debug, Move: fmt::Debug + PartialEq, Cost: Weight> Check<State, Move, Cost> {
    /// Why, in words for a learner. Moves are numbered from 1. The wording may change.
    pub fn reason(&self) -> String {
        let (Route { moves, states, cost }, end) = (&self.played, self.played.end());
        let best = match (&self.refused, &self.canonical) {
            (Some(name), _) => {
                return format!("move {} ({name:?}) is not possible from {end:?}", moves.len() + 1);
            }
            (None, Some(best)) if self.verdict != Verdict::Invalid => best,
            (None, _) => return format!("the route ends at {end:?}, which is no goal"),
        };
        let shared = moves.iter().zip(&best.moves).take_while(|(own, best)| own == best).count();
        let parting = match (moves.get(shared), best.moves.get(shared)) {
            (Some(own), Some(wanted)) => format!(
                "it leaves the canonical route at move {}, with {own:?} from {:?} instead of {wanted:?}",
                shared + 1,
                states[shared]
            ),
            (Some(_), None) => {
                format!("it is at a goal after {shared} moves, and should stop there")
            }
            (None, _) => {
                return format!("the route costs {cost}, which is the least, and comes first");
            }
        };
        match self.verdict {
            Verdict::Optimal => {
                format!("the route costs {cost}, which is the least, but {parting}")
            }
            _ => format!("the route costs {cost}, and the least is {}; {parting}", best.cost),
        }
    }
}

impl<State: Clone + Eq + Hash, Cost: Weight> Search<State, Cost> {
    /// Plays `moves` from `start`, and compares them with the canonical route.
    pub fn check<S: Space<State = State, Cost = Cost>>(
        &mut self,
        space: &S,
        start: State,
        moves: impl IntoIterator<Item = S::Move>,
    ) -> Result<Check<State, S::Move, Cost>, Error> {
        let (mut played, mut refused) = (Route::new(start.clone(), Cost::zero(), 0)?, None);
        for given in moves {
            let Some((_, to, step)) = space.moves(played.end()).find(|(name, ..)| *name == given)
            else {
                refused = Some(given);
                break;
            };
            played.cost = after(played.cost, step)?;
            played.push(given, to)?;
        }
        let canonical = self.solve(space, start)?;
        let rest = self.solve(space, played.end().clone())?;
        let is_valid = refused.is_none() && space.is_goal(played.end());
        let verdict = canonical.as_ref().map_or(Verdict::Invalid, |best| {
            Verdict::of(is_valid, played.cost == best.cost, played.moves == best.moves)
        });
        Ok(Check { verdict, played, refused, canonical, rest })
    }
}
