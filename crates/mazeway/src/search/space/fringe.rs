//! The canonical route in one pass, by fringe search: A* whose open list is kept in the order of the routes.
//!
//! Each round goes through the list from left to right. An entry whose cost plus bound is the round's
//! threshold is replaced by its successors in tie order, depth first, and any other waits in its place:
//!
//! ```text
//! threshold 7:   dd:9  dl:7           r:8
//! afterwards:    dd:9  dld:9  dlr:8   r:8
//! ```
//!
//! With a consistent bound, all the best routes to a state come due in the same round, so the first of them
//! is its canonical route. Without any bound, this is breadth-first search. A state's link is the number of
//! the one before it.

use std::cmp::Ordering;
use std::hash::Hash;

use num_traits::{One, Zero};

use super::cheapest::{after, bound_too_high};
use super::{Route, RouteIn, Search, Space, Weight};
use crate::{Error, memory};

/// Passing over so many waiting entries takes about as long as A* does for a state. Costs with many
/// different values make rounds that do little else.
const WAITS_A_STATE: usize = 64;

/// A route that has not been followed up.
pub(super) struct Entry<State, Cost> {
    state: State,
    cost: Cost,
    priority: Cost,
    /// The number of the state before it.
    link: u32,
}

pub(super) enum Outcome<Route> {
    Answered(Option<Route>),
    /// The bound is not consistent, or the rounds are too many.
    Unsuited,
}

/// A state that is no goal needs a move, and knowing that ends the search a round sooner.
#[inline(always)]
fn bound<S: Space>(space: &S, state: &S::State) -> S::Cost {
    match space.lower_bound(state) {
        bound if bound.is_zero() && !space.is_goal(state) => S::Cost::one(),
        bound => bound,
    }
}

impl<State: Clone + Eq + Hash, Cost: Weight> Search<State, Cost> {
    /// A state is dropped unless it `is_useful` after those that were taken before it.
    pub(super) fn by_fringe<S: Space<State = State, Cost = Cost>>(
        &mut self,
        space: &S,
        start: State,
        mut is_useful: impl FnMut(&State) -> Result<bool, Error>,
    ) -> Result<Outcome<RouteIn<S>>, Error> {
        let Self { table, costs, links, fringe: [due, waiting, stack], meter, max_cost, .. } = self;
        table.clear();
        costs.clear();
        links.clear();
        waiting.clear();
        stack.clear();
        let limit = Cost::min(*max_cost, Cost::max_value() - Cost::one());
        let (mut threshold, mut waits) = (bound(space, &start), 0);
        memory::push(
            waiting,
            Entry { state: start, cost: Cost::zero(), priority: threshold, link: 0 },
        )?;

        while threshold <= limit {
            waits += waiting.len();
            if waits / WAITS_A_STATE > links.len() + 16 {
                return Ok(Outcome::Unsuited);
            }
            std::mem::swap(due, waiting);
            let (mut entries, mut next_threshold) = (due.drain(..), Cost::max_value());
            while let Some(entry) = stack.pop().or_else(|| entries.next()) {
                if entry.priority > threshold {
                    next_threshold = next_threshold.min(entry.priority);
                    memory::push(waiting, entry)?;
                    continue;
                }
                let Entry { state: from, cost, link, .. } = entry;
                if !is_useful(&from)? || !table.add(space, from.clone())?.1 {
                    continue;
                }
                let number = links.len() as u32;
                memory::push(links, link)?;
                memory::push(costs, cost)?;
                if space.is_goal(&from) {
                    drop(entries);
                    if cost < threshold {
                        return Err(bound_too_high());
                    }
                    return self
                        .route_by_links(space, cost)
                        .map(|route| Outcome::Answered(Some(route)));
                }
                let (first_new, before) = (stack.len(), &table.states()[link as usize]);
                let mut is_suited = true;
                space.moves(&from).try_for_each(
                    #[inline(always)]
                    |(_, state, step)| {
                        let cost = after(cost, step)?;
                        // Hashing a state takes longer than letting it wait and finding it known then.
                        let is_beaten = match space.index(&state) {
                            Some(_) => table
                                .find(space, &state)
                                .is_some_and(|it| costs[it] <= cost && table.states()[it] == state),
                            None => state == *before,
                        };
                        if is_beaten {
                            return Ok(());
                        }
                        let left = bound(space, &state);
                        let priority = cost.saturating_add(left);
                        // A* tells an overflow from a state that is merely dear.
                        is_suited &= priority < Cost::max_value() || left == Cost::max_value();
                        let entry = Entry { state, cost, priority, link: number };
                        match priority.cmp(&threshold) {
                            Ordering::Less => is_suited = false,
                            Ordering::Greater if priority > limit => {}
                            Ordering::Greater if stack.len() == first_new => {
                                next_threshold = next_threshold.min(priority);
                                memory::push(waiting, entry)?;
                            }
                            _ => memory::push(stack, entry)?,
                        }
                        Ok::<_, Error>(())
                    },
                )?;
                if !is_suited {
                    return Ok(Outcome::Unsuited);
                }
                stack[first_new..].reverse();
                meter.tick(links.len() + (waiting.len() + entries.len()) / 2)?;
            }
            threshold = next_threshold;
        }
        Ok(Outcome::Answered(None))
    }

    /// To the newest state.
    fn route_by_links<S>(&self, space: &S, cost: Cost) -> Result<RouteIn<S>, Error>
    where
        S: Space<State = State, Cost = Cost>,
    {
        let before = |&number: &usize| (number > 0).then(|| self.links[number] as usize);
        let backwards = std::iter::successors(Some(self.links.len() - 1), before);
        let length = backwards.clone().count() - 1;
        let (mut states, mut moves) =
            (memory::with_capacity(length + 1)?, memory::with_capacity(length)?);
        for number in backwards {
            let to = &self.table.states()[number];
            states.push(to.clone());
            moves.extend(before(&number).map(|from| {
                let step = self.costs[number] - self.costs[from];
                let mut ways = space.moves(&self.table.states()[from]);
                let way = ways.find(|way| way.1 == *to && way.2 == step);
                way.expect("a space gives the same moves every time").0
            }));
        }
        states.reverse();
        moves.reverse();
        Ok(Route { states, moves, cost })
    }
}
