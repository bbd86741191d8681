//! Canonical routes, exact counts, checks and traps over states of your own: knights, hexes, floors.
//!
//! Describe the rules as a [`Space`], and put questions about it to a [`Search`]. The grid's own puzzles
//! are answered by this same search.
//!
//! ```
//! use mazeway::space::{Search, Space};
//!
//! /// Make a number from 1 by adding 1 or by doubling.
//! struct Target(u32);
//!
//! impl Space for Target {
//!     type State = u32;
//!     type Move = char;
//!     type Cost = u32;
//!
//!     fn moves(&self, &from: &u32) -> impl Iterator<Item = (char, u32, u32)> {
//!         [('+', from + 1, 1), ('*', from * 2, 1)].into_iter().filter(|&(_, to, _)| to <= self.0)
//!     }
//!
//!     fn is_goal(&self, &number: &u32) -> bool {
//!         number == self.0
//!     }
//! }
//!
//! let mut search = Search::new();
//! let route = search.solve(&Target(10), 1)?.expect("a route exists");
//! assert_eq!(String::from_iter(route.moves()), "+*+*");
//! assert_eq!(route.states(), [1, 2, 4, 5, 10]);
//! assert_eq!(search.count(&Target(10), 1)?, 2u8.into());
//! # Ok::<(), mazeway::Error>(())
//! ```

mod analysis;
mod cheapest;
mod check;
mod fringe;
mod meter;
mod route;
mod routes;
mod table;
mod tally;

use std::fmt;
use std::hash::Hash;
use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::{PrimInt, Unsigned};

pub use self::analysis::Analysis;
use self::cheapest::{Mark, Until};
pub use self::check::{Check, Verdict};
use self::fringe::{Entry, Outcome};
pub(crate) use self::meter::{Meter, Watcher};
pub use self::route::Route;
pub use self::routes::Routes;
pub(crate) use self::table::Table;
use super::frontier::Frontier;
use crate::Error;

/// The rules of a game: its states, the moves between them, and which states are goals.
///
/// The **canonical route** is the cheapest, and among those the first in dictionary order, where moves
/// compare by the order in which [`Space::moves`] gives them. A route ends at the first goal that it reaches.
pub trait Space {
    /// All that the rest of the game depends on. Small states make quick searches.
    type State: Clone + Eq + Hash;
    /// The name of a move. No two moves from one state may have the same name.
    type Move: Clone + PartialEq;
    /// An unsigned integer, wide enough for the cost of any route.
    type Cost: Weight;

    /// Each move from a state in tie order: its name, the state that it leads to, and its cost.
    ///
    /// A move must cost at least 1, since free moves can make the best routes endless. To minimise
    /// pushes and then steps, say, let a step cost 1 and a push a million.
    fn moves(
        &self,
        from: &Self::State,
    ) -> impl Iterator<Item = (Self::Move, Self::State, Self::Cost)>;

    /// Whether a route may end at `state`.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// What reaching a goal from `state` costs at least, or the largest integer if none can be reached.
    ///
    /// The closer it is to the true cost, the fewer states are searched. It need not be consistent, but
    /// must never be too high: a search fails if it notices that, and it cannot always notice.
    fn lower_bound(&self, state: &Self::State) -> Self::Cost {
        _ = state;
        num_traits::zero()
    }

    /// A number for `state` that no other state has, if the states can be numbered with few gaps. They are
    /// then looked up in a flat array, of four bytes for each number, in place of a hash table.
    fn index(&self, state: &Self::State) -> Option<usize> {
        _ = state;
        None
    }
}

/// A type of cost: any unsigned integer.
pub trait Weight: PrimInt + Unsigned + fmt::Display {}

impl<T: PrimInt + Unsigned + fmt::Display> Weight for T {}

/// Answers questions about spaces with these types of state and cost.
///
/// A search owns only scratch memory, which it keeps for the next question. For each state that it
/// reaches, that is the state itself, its cost, and about 20 bytes.
///
/// # Errors
///
/// Every question fails if it passes [`Search::max_states`], is stopped by [`Search::on_progress`] or runs
/// out of memory, or if the space is seen to break a rule of [`Space`].
#[must_use]
pub struct Search<State, Cost> {
    table: Table<State>,
    /// By the number of a state: the least cost found so far, and how far the search has got with it.
    costs: Vec<Cost>,
    marks: Vec<Mark>,
    /// By the number of a state, another number whose meaning each algorithm states.
    links: Vec<u32>,
    /// The numbers of a state and of one that A* came from, besides its link, at the same cost.
    ties: Vec<[u32; 2]>,
    frontier: Frontier<Cost, u32>,
    /// The entries of this round and of the next, and those that the depth-first part has still to take.
    fringe: [Vec<Entry<State, Cost>>; 3],
    pub(crate) max_cost: Cost,
    pub(crate) meter: Meter,
}

type RouteIn<S> = Route<<S as Space>::State, <S as Space>::Move, <S as Space>::Cost>;

impl<State, Cost: Weight> Default for Search<State, Cost> {
    fn default() -> Self {
        let (table, costs, marks, links, ties, frontier, fringe, meter) = Default::default();
        Self {
            table,
            costs,
            marks,
            links,
            ties,
            frontier,
            fringe,
            max_cost: Cost::max_value(),
            meter,
        }
    }
}

impl<State: Clone + Eq + Hash, Cost: Weight> Search<State, Cost> {
    /// A search with no memory reserved yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how many states a question may reach before it fails with
    /// [`ErrorKind::Limit`](crate::ErrorKind::Limit): at most 2^30, and by default 20 million.
    pub fn max_states(mut self, max_states: u64) -> Self {
        self.meter.limit(max_states);
        self
    }

    /// Counts whatever costs more than `max_cost` as unreached, so that an endless space can be searched.
    pub fn max_cost(self, max_cost: Cost) -> Self {
        Self { max_cost, ..self }
    }

    /// Tells `progress` now and then how many states have been reached. If that breaks, the question
    /// fails with [`ErrorKind::Stopped`](crate::ErrorKind::Stopped).
    pub fn on_progress(
        mut self,
        progress: impl Fn(u64) -> ControlFlow<()> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        self.meter.watcher = Some(Arc::new(progress));
        self
    }

    /// The canonical route from `start` to a goal, or `None` if there is none.
    ///
    /// This takes one pass if the lower bound is consistent and costs are small whole numbers. Otherwise A*
    /// finds the least cost, and a depth-first search the first route that has it.
    pub fn solve<S>(&mut self, space: &S, start: State) -> Result<Option<RouteIn<S>>, Error>
    where
        S: Space<State = State, Cost = Cost>,
    {
        self.solve_pruning(space, start, |_| Ok(true))
    }

    /// [`Search::solve`], which may drop a state that is not `useful` after those that it has taken.
    pub(crate) fn solve_pruning<S: Space<State = State, Cost = Cost>>(
        &mut self,
        space: &S,
        start: State,
        is_useful: impl FnMut(&State) -> Result<bool, Error>,
    ) -> Result<Option<RouteIn<S>>, Error> {
        match self.by_fringe(space, start.clone(), is_useful)? {
            Outcome::Answered(route) => Ok(route),
            Outcome::Unsuited => self.best_first(space, start),
        }
    }

    /// How many routes cost least: 0 if there is none, and 1 if `start` is a goal.
    pub fn count<S>(&mut self, space: &S, start: State) -> Result<BigUint, Error>
    where
        S: Space<State = State, Cost = Cost>,
    {
        self.routes(space, start)?.total()
    }

    /// The least cost of each state that can be reached from any of `starts`, in no particular order.
    /// Each start comes with what it has cost already. No route goes on from a goal.
    pub fn distances<S>(
        &mut self,
        space: &S,
        starts: impl IntoIterator<Item = (State, Cost)>,
    ) -> Result<impl Iterator<Item = (&State, Cost)> + Clone, Error>
    where
        S: Space<State = State, Cost = Cost>,
    {
        self.settle(space, starts, Until::Exhausted)?;
        Ok(self.table.states().iter().zip(self.costs.iter().copied()))
    }

    /// The cost that [`Search::distances`] found for `state`.
    pub(crate) fn distance_of<S: Space<State = State>>(
        &self,
        space: &S,
        state: &State,
    ) -> Option<Cost> {
        self.table.find(space, state).map(|number| self.costs[number])
    }
}

impl<State, Cost> fmt::Debug for Search<State, Cost> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}
