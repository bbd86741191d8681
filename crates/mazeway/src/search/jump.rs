//! Jump search: A* over a [`CornerGraph`], which crosses open space in single edges.
//!
//! The search keeps every edge that reaches a corner at least cost. Following those back from the
//! goal finds the corners of all best routes, and each keeps the first of its edges that stay on one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::direct::Direct;
use super::labels::Labels;
use super::weight::Scale;
use crate::grid::{CornerGraph, Edge};
use crate::{Cell, Cost, Direction, Error, Grid, Route, Rules};

/// The words kept for each corner. The first is one more than the least weight found.
const LABEL: usize = 0;
/// During the search, one more than the index of the corner's latest arrival.
const ARRIVALS: usize = 1;
/// Afterwards, one more than the corner to go on to.
const ONWARD: usize = 2;
const TO_THE_GOAL: u64 = u64::MAX;

#[derive(Default)]
pub(crate) struct JumpSearch {
    /// The start comes after the last corner.
    corners: Labels<[u64; 3]>,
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
        self.corners.reset(graph.corner_count() + 1)?;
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
        self.corners[start][LABEL] = 1;
        self.corners.note(&[start as u32]);
        self.queue.push(entry(1 + weight(query.start, goal), start as u32));
        let mut least = u64::MAX;
        while let Some(Reverse(next)) = self.queue.pop()
            && let (priority, corner) = ((next >> 32) as u64, next as u32)
            && priority <= least
        {
            if self.corners[corner as usize][LABEL] + weight(query.cell(corner as usize), goal)
                == priority
            {
                self.tied.push(corner);
            }
            while let Some(corner) = self.tied.pop() {
                let (cell, label) =
                    (query.cell(corner as usize), self.corners[corner as usize][LABEL]);
                if sees_goal(cell) {
                    least = priority;
                    self.corners[corner as usize][ONWARD] = TO_THE_GOAL;
                    self.on_best_routes.push(corner);
                    continue;
                }
                for edge in if corner as usize == start {
                    &self.start_edges[..]
                } else {
                    graph.edges(corner as usize)
                } {
                    let arrival = label + weight(cell, edge.cell());
                    let words = &mut self.corners[edge.corner as usize];
                    let known = words[LABEL];
                    if known.wrapping_sub(1) < arrival - 1 {
                        continue;
                    }
                    self.arrivals
                        .push((corner, if known == arrival { words[ARRIVALS] as u32 } else { 0 }));
                    (words[LABEL], words[ARRIVALS]) = (arrival, self.arrivals.len() as u64);
                    if known != arrival {
                        self.corners.note(&[edge.corner]);
                        match arrival + weight(edge.cell(), goal) {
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
            let mut arrival = self.corners[corner as usize][ARRIVALS] as usize;
            while arrival > 0 {
                let (from, next) = self.arrivals[arrival - 1];
                let key = |to: u64| {
                    query.direct.sort_key(query.cell(from as usize), query.cell(to as usize - 1))
                };
                let (onward, offered) =
                    (&mut self.corners[from as usize][ONWARD], u64::from(corner) + 1);
                if *onward == 0 {
                    self.on_best_routes.push(from);
                    *onward = offered;
                } else if key(offered) < key(*onward) {
                    *onward = offered;
                }
                arrival = next as usize;
            }
        }
        let mut route = Route::new(query.start, false);
        let mut onward = self.corners[query.graph.corner_count()][ONWARD];
        while onward != TO_THE_GOAL {
            query.direct.extend(&mut route, query.cell(onward as usize - 1));
            onward = self.corners[onward as usize - 1][ONWARD];
        }
        query.direct.extend(&mut route, query.goal);
        route
    }
}
