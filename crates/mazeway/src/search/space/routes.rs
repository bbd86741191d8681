//! All best routes at once, as the graph of their moves. Counting and listing need nothing else.

use std::fmt;
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::Range;

use num_bigint::BigUint;

use super::cheapest::{Mark, Until, bound_too_high};
use super::tally::Tally;
use super::{Route, Search, Space, Weight};
use crate::{Error, memory};

/// The link of a state that is on no best route. Any other state's link is its node.
const NO_NODE: u32 = u32::MAX;

/// The routes that cost least, in tie order, from [`Search::routes`]. Each is made on demand.
///
/// An iterator has no way to fail, so this one panics if there is no memory for the next route.
/// [`Routes::try_next`] returns an error instead.
pub struct Routes<State, Move, Cost> {
    /// Each state on a best route, with where its edges end. The dearest come first, and the start last.
    nodes: Vec<(State, usize)>,
    /// Each move on a best route with the node that it leads to: by node, and then in tie order.
    edges: Vec<(Move, u32)>,
    cost: Cost,
    /// For each move of the next route, the edges that it and its successors take. `None` after the last.
    choices: Option<Vec<Range<usize>>>,
}

impl<State: Clone + Eq + Hash, Cost: Weight> Search<State, Cost> {
    /// The routes that cost least, in tie order, so the canonical one comes first.
    pub fn routes<S>(
        &mut self,
        space: &S,
        start: State,
    ) -> Result<Routes<State, S::Move, Cost>, Error>
    where
        S: Space<State = State, Cost = Cost>,
    {
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        let Some(least) = self.settle(space, [(start, Cost::zero())], Until::AllTies)? else {
            return Ok(Routes::none(Cost::zero()));
        };
        let mut by_cost = self.before_goals(space)?;
        let Self { table, costs, links, meter, .. } = self;
        by_cost.sort_unstable_by_key(|&number| costs[number as usize]);
        links.clear();
        memory::extend(links, std::iter::repeat_n(NO_NODE, costs.len()))?;

        for number in by_cost.into_iter().rev().map(|number| number as usize) {
            let (from, first_edge) = (&table.states()[number], edges.len());
            let is_goal = space.is_goal(from);
            for (name, to, step) in space.moves(from).filter(|_| !is_goal) {
                if let Some(next) = table.find(space, &to)
                    && links[next] != NO_NODE
                    && costs[number] + step == costs[next]
                {
                    memory::push(&mut edges, (name, links[next]))?;
                }
            }
            if is_goal || edges.len() > first_edge {
                links[number] = nodes.len() as u32;
                memory::push(&mut nodes, (from.clone(), edges.len()))?;
            }
            meter.tick(costs.len())?;
        }
        if links[0] == NO_NODE {
            return Err(bound_too_high());
        }
        Ok(Routes { nodes, edges, cost: least, choices: Some(Vec::new()) })
    }

    /// The numbers of all states on best routes. A tie that was beaten later may add a few others.
    fn before_goals(&mut self, space: &impl Space<State = State>) -> Result<Vec<u32>, Error> {
        let Self { table, marks, links, ties, .. } = self;
        ties.sort_unstable_by_key(|&[to, _]| to);
        let is_goal = |&number: &u32| {
            marks[number as usize] == Mark::Expanded
                && space.is_goal(&table.states()[number as usize])
        };
        let (mut found, mut followed) =
            (memory::collect((0..marks.len() as u32).filter(is_goal))?, 0);
        while let Some(&number) = found.get(followed) {
            followed += 1;
            let tied = ties[ties.partition_point(|&[to, _]| to < number)..].iter();
            let tied = tied.take_while(|&&[to, _]| to == number).map(|&[_, from]| from);
            for before in tied.chain([links[number as usize]]).filter(|_| number > 0) {
                if std::mem::replace(&mut marks[before as usize], Mark::Tried) != Mark::Tried {
                    memory::push(&mut found, before)?;
                }
            }
        }
        Ok(found)
    }
}

impl<State: Clone, Move: Clone, Cost: Copy> Routes<State, Move, Cost> {
    pub(crate) fn none(cost: Cost) -> Self {
        Self { nodes: Vec::new(), edges: Vec::new(), cost, choices: None }
    }

    /// How many routes there are in all, whether or not they have been listed.
    pub fn total(&self) -> Result<BigUint, Error> {
        // Each node passes its number of routes on along its edges. Only the tallies at the frontier have
        // memory, which goes round through `spare`.
        let mut tallies = memory::collect(self.nodes.iter().map(|_| Tally::default()))?;
        let (mut total, mut spare) = (Tally::default(), Vec::new());
        if let Some(start) = tallies.last_mut() {
            *start = Tally::one()?;
        }
        while let Some(routes) = tallies.pop() {
            let onward = &self.edges[self.edges_of(tallies.len())];
            if onward.is_empty() {
                total.add(&routes)?;
            }
            for &(_, next) in onward {
                let tally = &mut tallies[next as usize];
                if tally.is_zero() {
                    *tally = spare.pop().unwrap_or_default();
                }
                tally.add(&routes)?;
            }
            memory::push(&mut spare, routes.cleared())?;
        }
        total.into_big()
    }

    /// The next route, or an error if there is no memory for it. No route comes after an error.
    pub fn try_next(&mut self) -> Result<Option<Route<State, Move, Cost>>, Error> {
        let Some(mut choices) = self.choices.take() else { return Ok(None) };
        let mut node = self.nodes.len() - 1;
        let mut route = Route::new(self.nodes[node].0.clone(), self.cost, choices.len())?;
        while !self.edges_of(node).is_empty() {
            if choices.len() == route.moves.len() {
                memory::push(&mut choices, self.edges_of(node))?;
            }
            let (name, next) = self.edges[choices[route.moves.len()].start].clone();
            node = next as usize;
            route.push(name, self.nodes[node].0.clone())?;
        }
        // Like an odometer: the last move that has a later edge takes that, and the rest start afresh.
        self.choices = choices.iter().rposition(|edges| edges.len() > 1).map(|last| {
            choices.truncate(last + 1);
            choices[last].start += 1;
            choices
        });
        Ok(Some(route))
    }

    /// The route that always makes the move with the least `key`, whatever the order of the moves.
    pub(crate) fn first_by<Key: Ord>(
        mut self,
        key: impl Fn(&State, &Move) -> Key,
    ) -> Result<Option<Route<State, Move, Cost>>, Error> {
        let mut next = self.nodes.len().checked_sub(1);
        while let Some(node) = next {
            let edges = self.edges_of(node);
            self.edges[edges.clone()]
                .sort_by_cached_key(|(name, _)| key(&self.nodes[node].0, name));
            next = self.edges[edges].first().map(|&(_, next)| next as usize);
        }
        self.try_next()
    }

    /// The same routes, for a caller that works out their cost in its own terms.
    pub(crate) fn without_cost(self) -> Routes<State, Move, ()> {
        Routes { nodes: self.nodes, edges: self.edges, cost: (), choices: self.choices }
    }

    fn edges_of(&self, node: usize) -> Range<usize> {
        node.checked_sub(1).map_or(0, |before| self.nodes[before].1)..self.nodes[node].1
    }
}

impl<State: Clone, Move: Clone, Cost: Copy> Iterator for Routes<State, Move, Cost> {
    type Item = Route<State, Move, Cost>;

    fn next(&mut self) -> Option<Self::Item> {
        self.try_next().unwrap_or_else(|error| panic!("{error}"))
    }
}

impl<State: Clone, Move: Clone, Cost: Copy> FusedIterator for Routes<State, Move, Cost> {}

impl<State, Move, Cost> fmt::Debug for Routes<State, Move, Cost> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routes").finish_non_exhaustive()
    }
}
