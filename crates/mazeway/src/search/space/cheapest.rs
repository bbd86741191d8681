//! The canonical route under any costs: A* finds the least cost, and a depth-first search settles the ties.
//!
//! Once the least cost is known, the second search tries moves in tie order. It drops a state that it has
//! reached more dearly than is possible, that has failed before, or whose bound says that it cannot finish
//! at that cost. The first route that gets through is canonical. So the states that merely tie, which can
//! be most of them, are never all settled.

use std::hash::Hash;

use super::{Route, RouteIn, Search, Space, Weight};
use crate::{Error, ErrorKind, memory};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    /// Its moves have not been tried at its present cost.
    Open,
    Expanded,
    /// The second search, for the ties, has been here at its present cost.
    Tried,
}

/// When A* stops.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    FirstGoal,
    /// Every state that could be on a best route has been expanded. Its link and its ties lead back.
    AllTies,
    /// Every state has been expanded. The lower bound is not used.
    Exhausted,
}

#[cold]
pub(super) fn overflow() -> Error {
    Error::new(ErrorKind::Limit, "the cost of a route does not fit its type: choose a wider one")
}

#[cold]
pub(super) fn bound_too_high() -> Error {
    Error::new(ErrorKind::Options, "a lower bound is higher than the true cost of reaching a goal")
}

/// The cost after a move that costs `step`.
#[inline(always)]
pub(super) fn after<Cost: Weight>(cost: Cost, step: Cost) -> Result<Cost, Error> {
    match cost.saturating_add(step) {
        sum if sum > cost && sum < Cost::max_value() => Ok(sum),
        _ if step.is_zero() => {
            Err(Error::new(ErrorKind::Options, "a move costs 0: give each 1 or more"))
        }
        _ => Err(overflow()),
    }
}

impl<State: Clone + Eq + Hash, Cost: Weight> Search<State, Cost> {
    pub(super) fn best_first<S>(
        &mut self,
        space: &S,
        start: State,
    ) -> Result<Option<RouteIn<S>>, Error>
    where
        S: Space<State = State, Cost = Cost>,
    {
        let least = self.settle(space, [(start, Cost::zero())], Until::FirstGoal)?;
        let (bound, is_end) =
            (|state: &_| space.lower_bound(state), |_, state: &_| space.is_goal(state));
        least.map(|least| self.first_route(space, least, bound, is_end)).transpose()
    }

    /// A* from `starts`, each with its cost. Returns the least cost of a goal.
    pub(super) fn settle<S: Space<State = State, Cost = Cost>>(
        &mut self,
        space: &S,
        starts: impl IntoIterator<Item = (State, Cost)>,
        until: Until,
    ) -> Result<Option<Cost>, Error> {
        self.table.clear();
        self.costs.clear();
        self.marks.clear();
        self.links.clear();
        self.ties.clear();
        self.frontier.clear();
        starts
            .into_iter()
            .try_for_each(|(start, cost)| self.offer(space, start, cost, 0, until))?;
        let (mut least, mut limit) = (None, self.max_cost);
        while let Some((priority, number)) = self.frontier.pop().filter(|entry| entry.0 <= limit) {
            let number = number as usize;
            if std::mem::replace(&mut self.marks[number], Mark::Expanded) == Mark::Expanded {
                continue;
            }
            let (from, cost) = (self.table.states()[number].clone(), self.costs[number]);
            if !space.is_goal(&from) {
                for (_, to, step) in space.moves(&from) {
                    self.offer(space, to, after(cost, step)?, number as u32, until)?;
                }
                self.meter.tick(self.costs.len())?;
                continue;
            }
            least = least.or(Some(cost));
            match until {
                _ if cost < priority => return Err(bound_too_high()),
                Until::FirstGoal => break,
                Until::AllTies => limit = cost,
                Until::Exhausted => {}
            }
        }
        Ok(least)
    }

    /// Queues `state` if no way to it was known that costs as little.
    #[inline(always)]
    fn offer<S>(
        &mut self,
        space: &S,
        state: State,
        cost: Cost,
        from: u32,
        until: Until,
    ) -> Result<(), Error>
    where
        S: Space<State = State, Cost = Cost>,
    {
        if cost > self.max_cost {
            return Ok(());
        }
        let (number, is_new) = self.table.add(space, state)?;
        if !is_new && self.costs[number] <= cost {
            let is_tie = until == Until::AllTies && self.costs[number] == cost;
            return if is_tie {
                memory::push(&mut self.ties, [number as u32, from])
            } else {
                Ok(())
            };
        }
        if until == Until::AllTies {
            memory::lengthen(&mut self.links, number + 1)?;
            self.links[number] = from;
        }
        self.label(number, cost, Mark::Open)?;
        let state = &self.table.states()[number];
        match if until == Until::Exhausted { Cost::zero() } else { space.lower_bound(state) } {
            hopeless if hopeless == Cost::max_value() => Ok(()),
            bound => self.frontier.push(cost.saturating_add(bound), number as u32),
        }
    }

    /// `number` may be that of the newest state, which has no label yet.
    #[inline(always)]
    fn label(&mut self, number: usize, cost: Cost, mark: Mark) -> Result<(), Error> {
        if number < self.costs.len() {
            (self.costs[number], self.marks[number]) = (cost, mark);
            return Ok(());
        }
        memory::push(&mut self.costs, cost)?;
        memory::push(&mut self.marks, mark)
    }

    /// After [`Search::settle`] from one start: the first route in tie order that costs `least`, and leads to
    /// a state that `is_end` by its number or itself.
    pub(super) fn first_route<S: Space<State = State, Cost = Cost>>(
        &mut self,
        space: &S,
        least: Cost,
        bound: impl Fn(&State) -> Cost,
        is_end: impl Fn(usize, &State) -> bool,
    ) -> Result<RouteIn<S>, Error> {
        let mut route = Route::new(self.table.states()[0].clone(), least, 32)?;
        // The moves still to try, last first: how many moves come before each, and the cost after it.
        let mut untried = memory::with_capacity(64)?;
        let (mut number, mut cost) = (0, Cost::zero());
        while !is_end(number, route.end()) {
            let (before, first_new) = (route.moves.len(), untried.len());
            for (name, to, step) in space.moves(route.end()).filter(|_| !space.is_goal(route.end()))
            {
                memory::push(&mut untried, (before, name, to, after(cost, step)?))?;
            }
            untried[first_new..].reverse();
            self.meter.tick(self.costs.len())?;

            let mut backwards = std::iter::from_fn(|| untried.pop());
            let next = backwards.find(|(_, _, to, cost)| {
                self.is_untried(space, to, *cost) && cost.saturating_add(bound(to)) <= least
            });
            let (before, name, to, reached_at) = next.ok_or_else(bound_too_high)?;
            (number, cost) = (self.table.add(space, to.clone())?.0, reached_at);
            self.label(number, cost, Mark::Tried)?;
            route.moves.truncate(before);
            route.states.truncate(before + 1);
            route.push(name, to)?;
        }
        if cost == least { Ok(route) } else { Err(bound_too_high()) }
    }

    /// Whether `cost` may be the least for `state`, and the depth-first search has not been there at it.
    #[inline(always)]
    fn is_untried<S: Space<State = State>>(&self, space: &S, state: &State, cost: Cost) -> bool {
        self.table.find(space, state).is_none_or(|number| {
            cost < self.costs[number]
                || cost == self.costs[number] && self.marks[number] != Mark::Tried
        })
    }
}
