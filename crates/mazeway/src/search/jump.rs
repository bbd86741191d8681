//! Jump search: A* over a [`CornerGraph`], which crosses open space in single edges.
//!
//! The search keeps every edge that reaches a corner at least cost. Following those back from the
//! goal finds the corners of all best routes, and each keeps the first of its edges that stay on one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bytemuck::Zeroable;

use super::direct::Direct;
use super::labels::Labels;
use super::weight::Scale;
use crate::grid::{CornerGraph, Edge};
use crate::{Cell, Cost, Direction, Error, Grid, Route, Rules};

/// What the search knows of a corner. All zeros is nothing.
#[derive(Clone, Copy, Zeroable)]
struct Visit {
    /// One more than the least weight found.
    label: u64,
    /// One more than the index of the latest arrival at that weight.
    arrival: u32,
    /// The directions in which those arrivals go on, and the ones that have been followed.
    onward: u8,
    followed: u8,
}

const TO_THE_GOAL: u32 = u32::MAX;

#[derive(Default)]
pub(crate) struct JumpSearch {
    /// The start comes after the last corner.
    visits: Labels<Visit>,
    /// For corners on best routes, one more than the corner to go on to.
    next: Labels<u32>,
    queue: BinaryHeap<Reverse<u128>>,
    /// Corners that tie with the last one from the queue, and so need not pass through it.
    tied: Vec<u32>,
    /// The corner that an edge came from, and one more than the index of an equally good arrival.
    arrivals: Vec<(u32, u32)>,
    start_edges: Vec<Edge>,
    /// The corners on best routes whose arrivals have yet to be followed back.
    on_best_routes: Vec<u32>,
}

struct Query<'a> {
    graph: &'a CornerGraph,
    direct: Direct,
    start: Cell,
    goal: Cell,
}

impl Query<'_> {
    #[inline]
    fn cell(&self, corner: usize) -> Cell {
        if corner == self.graph.corner_count() { self.start } else { self.graph.cell(corner) }
    }
}

impl JumpSearch {
    pub(crate) fn solve(
        &mut self,
        grid: &Grid,
        graph: &CornerGraph,
        start: Cell,
        goal: Cell,
        rules: Rules,
    ) -> Result<Option<Route>, Error> {
        let query =
            Query { graph, direct: Direct::new(rules.has_diagonals(), rules.order), start, goal };
        self.visits.reset(graph.corner_count() + 1)?;
        self.next.reset(graph.corner_count() + 1)?;
        self.start_edges.clear();
        graph.find_edges(grid, start, &mut self.start_edges)?;
        if rules.has_diagonals() {
            self.settle(grid, &query, |a, b| {
                let (rows, cols) = (a.row.abs_diff(b.row) as u64, a.col.abs_diff(b.col) as u64);
                Scale::NARROW.weigh(Cost { whole: rows.abs_diff(cols), sqrt2: rows.min(cols) })
            })?;
        } else {
            self.settle(grid, &query, |a, b| a.manhattan(b) as u64)?;
        }
        Ok((!self.on_best_routes.is_empty()).then(|| self.first_route(&query)))
    }

    /// Finds the corners from which best routes go directly to the goal. `weight` is that of the
    /// direct route between two cells.
    fn settle(
        &mut self,
        grid: &Grid,
        query: &Query,
        weight: impl Fn(Cell, Cell) -> u64,
    ) -> Result<(), Error> {
        let (graph, goal, barriers) = (query.graph, query.goal, grid.barriers()?);
        // How far the last leg can be in each direction, worked out when first needed.
        let mut approaches = [None; 8];
        let mut sees_goal = |cell| {
            let [first, (last, length)] = query.direct.legs(cell, goal);
            let approach = || match Direction::is_diagonal(last) {
                true => grid.run_from(goal, last.opposite()).count(),
                false => barriers.reach(goal, last.opposite()),
            };
            length <= *approaches[last as usize].get_or_insert_with(approach)
                && first.1 <= barriers.reach(cell, first.0)
        };
        let entry =
            |priority: u64, corner: u32| Reverse(u128::from(priority) << 32 | u128::from(corner));

        let start = graph.corner_count();
        self.queue.clear();
        self.arrivals.clear();
        self.visits[start] = Visit { label: 1, arrival: 0, onward: u8::MAX, followed: 0 };
        self.visits.note(&[start as u32]);
        self.queue.push(entry(1 + weight(query.start, goal), start as u32));
        let mut least = u64::MAX;
        while let Some(Reverse(next)) = self.queue.pop()
            && let (priority, corner) = ((next >> 32) as u64, next as u32)
            && priority <= least
        {
            self.tied.push(corner);
            while let Some(corner) = self.tied.pop() {
                let visit = &mut self.visits[corner as usize];
                let Visit { label, onward, followed, .. } = *visit;
                // An outdated entry comes after the one that replaced it, so it finds nothing to do.
                if onward == followed {
                    continue;
                }
                visit.followed = onward;
                let cell = query.cell(corner as usize);
                if sees_goal(cell) {
                    least = priority;
                    self.next[corner as usize] = TO_THE_GOAL;
                    self.next.note(&[corner]);
                    self.on_best_routes.push(corner);
                    continue;
                }
                let edges = if corner as usize == start {
                    &self.start_edges[..]
                } else {
                    graph.edges(corner as usize)
                };
                for edge in edges.iter().filter(|edge| edge.begins & onward & !followed != 0) {
                    let end = graph.cell(edge.corner as usize);
                    let (label, visit) =
                        (label + weight(cell, end), &mut self.visits[edge.corner as usize]);
                    if visit.label.wrapping_sub(1) < label - 1 {
                        continue;
                    }
                    if visit.label != label {
                        *visit = Visit { label, ..Visit::zeroed() };
                    }
                    self.arrivals.push((corner, visit.arrival));
                    let is_queued = visit.onward != visit.followed;
                    (visit.arrival, visit.onward) =
                        (self.arrivals.len() as u32, visit.onward | edge.onward);
                    if !is_queued {
                        self.visits.note(&[edge.corner]);
                        match label + weight(end, goal) {
                            tied if tied == priority => self.tied.push(edge.corner),
                            later => self.queue.push(entry(later, edge.corner)),
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn first_route(&mut self, query: &Query) -> Route {
        while let Some(corner) = self.on_best_routes.pop() {
            let mut arrival = self.visits[corner as usize].arrival;
            while arrival > 0 {
                let (from, earlier) = self.arrivals[arrival as usize - 1];
                let key = |to: u32| {
                    query.direct.sort_key(query.cell(from as usize), query.cell(to as usize - 1))
                };
                let chosen = self.next[from as usize];
                if chosen == 0 {
                    self.on_best_routes.push(from);
                    self.next.note(&[from]);
                }
                if chosen == 0 || key(corner + 1) < key(chosen) {
                    self.next[from as usize] = corner + 1;
                }
                arrival = earlier;
            }
        }
        let mut route = Route::new(query.start, false);
        let mut next = self.next[query.graph.corner_count()];
        while next != TO_THE_GOAL {
            query.direct.extend(&mut route, query.cell(next as usize - 1));
            next = self.next[next as usize - 1];
        }
        query.direct.extend(&mut route, query.goal);
        route
    }
}
