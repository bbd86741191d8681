//! Which states can still win, and the cheapest way into one that cannot.

use std::hash::Hash;

use num_bigint::BigUint;

use super::cheapest::Until;
use super::{Route, Search, Space, Weight};
use crate::{Error, memory};

/// What a level designer wants to know about a space, from [`Search::analyze`].
#[derive(Clone, Debug)]
pub struct Analysis<State, Move, Cost> {
    route: Option<Route<State, Move, Cost>>,
    route_count: BigUint,
    reachable: Vec<State>,
    can_win: Vec<bool>,
    trap_route: Option<Route<State, Move, Cost>>,
}

impl<State, Move, Cost> Analysis<State, Move, Cost> {
    /// The canonical route, if there is any route.
    pub fn route(&self) -> Option<&Route<State, Move, Cost>> {
        self.route.as_ref()
    }

    /// How many routes cost least.
    pub fn route_count(&self) -> &BigUint {
        &self.route_count
    }

    /// Every state that play can reach, the start first. Play ends at a goal.
    pub fn reachable(&self) -> &[State] {
        &self.reachable
    }

    /// The reachable states from which no goal can be reached.
    pub fn traps(&self) -> impl Iterator<Item = &State> {
        self.reachable.iter().zip(&self.can_win).filter(|(_, can_win)| !**can_win).map(|(it, _)| it)
    }

    /// The reachable states from which a goal can be reached.
    pub(crate) fn winners(&self) -> impl Iterator<Item = &State> {
        self.reachable.iter().zip(&self.can_win).filter(|(_, can_win)| **can_win).map(|(it, _)| it)
    }

    /// The canonical route into a trap: the cheapest way to lose, if there is any.
    pub fn trap_route(&self) -> Option<&Route<State, Move, Cost>> {
        self.trap_route.as_ref()
    }
}

impl<State: Clone + Eq + Hash, Cost: Weight> Search<State, Cost> {
    /// The best routes and the traps. This visits every reachable state, whatever [`Search::max_cost`] is.
    pub fn analyze<S>(
        &mut self,
        space: &S,
        start: State,
    ) -> Result<Analysis<State, S::Move, Cost>, Error>
    where
        S: Space<State = State, Cost = Cost>,
    {
        let mut routes = self.routes(space, start.clone())?;
        let (route, route_count) = (routes.try_next()?, routes.total()?);
        drop(routes);
        self.with_traps(space, start, route, route_count)
    }

    /// The rest of an analysis whose best routes are known.
    pub(crate) fn with_traps<S: Space<State = State, Cost = Cost>>(
        &mut self,
        space: &S,
        start: State,
        route: Option<Route<State, S::Move, Cost>>,
        route_count: BigUint,
    ) -> Result<Analysis<State, S::Move, Cost>, Error> {
        let max_cost = std::mem::replace(&mut self.max_cost, Cost::max_value());
        let least = self.settle(space, [(start, Cost::zero())], Until::Exhausted);
        self.max_cost = max_cost;
        let can_win = self.winners(space, least?.is_some())?;
        let traps = self.costs.iter().zip(&can_win).filter(|(_, can_win)| !**can_win);
        let trap_route = traps.map(|(&cost, _)| cost).min().map(|least| {
            self.first_route(space, least, |_| Cost::zero(), |number, _| !can_win[number])
        });
        let reachable = memory::collect(self.table.states().iter().cloned())?;
        Ok(Analysis { route, route_count, reachable, can_win, trap_route: trap_route.transpose()? })
    }

    /// For each state, whether it can win. The table must hold every reachable state.
    ///
    /// A state wins if it has a move to a known winner. Otherwise it waits on each state that it leads to,
    /// and wins when one of them does. Where moves can be undone, nothing ever has to wait.
    fn winners<S: Space<State = State>>(
        &mut self,
        space: &S,
        is_solvable: bool,
    ) -> Result<Vec<bool>, Error> {
        let (table, meter) = (&self.table, &mut self.meter);
        if !is_solvable {
            return memory::zeroed(table.states().len());
        }
        let mut can_win = memory::collect(table.states().iter().map(|state| space.is_goal(state)))?;
        can_win[0] = true;
        // For each state a linked list of those that wait on it. Places in `waiting` count from 1.
        let mut last_waiting = memory::zeroed::<usize>(can_win.len())?;
        let (mut waiting, mut numbers) = (Vec::<(usize, usize)>::new(), Vec::new());
        for (number, from) in table.states().iter().enumerate().skip(1) {
            meter.tick(can_win.len())?;
            if can_win[number] {
                continue;
            }
            numbers.clear();
            memory::extend(
                &mut numbers,
                space.moves(from).filter_map(|(_, to, _)| table.find(space, &to)),
            )?;
            if !numbers.iter().any(|&next| can_win[next]) {
                for &next in &numbers {
                    memory::push(&mut waiting, (number, last_waiting[next]))?;
                    last_waiting[next] = waiting.len();
                }
                continue;
            }
            numbers.clear();
            numbers.push(number);
            while let Some(winner) = numbers.pop() {
                can_win[winner] = true;
                let mut place = std::mem::take(&mut last_waiting[winner]);
                while let Some(&(other, before)) = waiting.get(place.wrapping_sub(1)) {
                    memory::push(&mut numbers, other)?;
                    place = before;
                }
            }
        }
        Ok(can_win)
    }
}
