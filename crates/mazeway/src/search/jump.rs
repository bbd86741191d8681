//! Jump search: A* over a [`CornerGraph`], which crosses open space in single edges.
//!
//! The search keeps every edge that reaches a corner at least cost. Following those back from the
//! goal finds the corners of all best routes, and each keeps the first of its edges that stay on one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bytemuck::Zeroable;

use super::direct::Direct;
use super::labels::Labels;
use super::prepared::{CornerGraph, Edge};
use super::weight::Scale;
use crate::grid::Barriers;
use crate::{Cell, Cost, Error, Grid, Route, Rules, memory};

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

impl Visit {
    /// An unreached corner's 0 wraps round to the greatest weight.
    fn is_cheaper_than(&self, label: u64) -> bool {
        self.label.wrapping_sub(1) < label - 1
    }

    /// The directions that have yet to be followed. A corner is queued while there are any.
    fn pending(&self) -> u8 {
        self.onward & !self.followed
    }
}

/// A priority above a corner, in one integer that the heap compares without a branch.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry(Reverse<u128>);

impl Entry {
    fn new(priority: u64, corner: u32) -> Self {
        Self(Reverse(u128::from(priority) << 32 | u128::from(corner)))
    }

    fn priority_and_corner(self) -> (u64, u32) {
        ((self.0.0 >> 32) as u64, self.0.0 as u32)
    }
}

const TO_THE_GOAL: u32 = u32::MAX;

#[derive(Default)]
pub(crate) struct JumpSearch {
    visits: Labels<Visit>,
    /// For corners on best routes, one more than the corner to go on to.
    next: Labels<u32>,
    queue: BinaryHeap<Entry>,
    /// Corners that tie with the last one from the queue, and so need not pass through it.
    tied: Vec<u32>,
    /// The corner that an edge came from, and one more than the index of an equally good arrival.
    arrivals: Vec<(u32, u32)>,
    start_edges: Vec<Edge>,
    /// The corners on best routes whose arrivals have yet to be followed back.
    on_best_routes: Vec<u32>,
}

struct Query<'a> {
    grid: &'a Grid,
    barriers: &'a Barriers,
    graph: &'a CornerGraph,
    direct: Direct,
    start: Cell,
    goal: Cell,
    /// How long the last leg can be in each direction, worked out when first needed.
    approaches: [Option<usize>; 8],
}

impl Query<'_> {
    /// The start comes after the last corner.
    fn start_corner(&self) -> usize {
        self.graph.corner_count()
    }

    #[inline]
    fn cell(&self, corner: usize) -> Cell {
        if corner == self.start_corner() { self.start } else { self.graph.cell(corner) }
    }

    /// Whether the direct route from `cell` to the goal is clear.
    #[inline]
    fn sees_goal(&mut self, cell: Cell) -> bool {
        let [(first, first_length), (last, last_length)] = self.direct.legs(cell, self.goal);
        let approach =
            self.approaches[last as usize].get_or_insert_with(|| match last.is_diagonal() {
                true => self.grid.run_from(self.goal, last.opposite()).count(),
                false => self.barriers.reach(self.goal, last.opposite()),
            });
        last_length <= *approach && first_length <= self.barriers.reach(cell, first)
    }
}

fn octile_weight(a: Cell, b: Cell) -> u64 {
    let (rows, cols) = (a.row.abs_diff(b.row) as u64, a.col.abs_diff(b.col) as u64);
    Scale::NARROW.weigh(Cost { whole: rows.abs_diff(cols), sqrt2: rows.min(cols) })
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
        let (barriers, direct) =
            (grid.barriers()?, Direct::new(rules.has_diagonals(), rules.order));
        let mut query = Query { grid, barriers, graph, direct, start, goal, approaches: [None; 8] };
        self.visits.reset(graph.corner_count() + 1)?;
        self.next.reset(graph.corner_count() + 1)?;
        self.queue.clear();
        self.arrivals.clear();
        self.start_edges.clear();
        graph.find_edges(grid, start, &mut self.start_edges)?;
        if rules.has_diagonals() {
            self.settle(&mut query, octile_weight)?;
        } else {
            self.settle(&mut query, |a, b| a.manhattan(b) as u64)?;
        }
        (!self.on_best_routes.is_empty()).then(|| self.first_route(&query)).transpose()
    }

    /// Finds the corners from which best routes go directly to the goal. `weight` is that of the
    /// direct route between two cells.
    fn settle(
        &mut self,
        query: &mut Query,
        weight: impl Fn(Cell, Cell) -> u64 + Copy,
    ) -> Result<(), Error> {
        let start = query.start_corner();
        self.visits[start] = Visit { label: 1, arrival: 0, onward: u8::MAX, followed: 0 };
        self.visits.note(&[start as u32]);
        memory::enqueue(
            &mut self.queue,
            Entry::new(1 + weight(query.start, query.goal), start as u32),
        )?;

        let mut least = u64::MAX;
        while let Some((priority, corner)) = self.queue.pop().map(Entry::priority_and_corner)
            && priority <= least
        {
            let mut next = Some(corner);
            while let Some(corner) = next {
                // An outdated entry comes after the one that replaced it, so it finds nothing to do.
                if self.visits[corner as usize].pending() != 0 {
                    if query.sees_goal(query.cell(corner as usize)) {
                        least = priority;
                        self.finish_from(corner)?;
                    } else {
                        self.expand(query, corner, priority, weight)?;
                    }
                }
                next = self.tied.pop();
            }
        }
        Ok(())
    }

    fn finish_from(&mut self, corner: u32) -> Result<(), Error> {
        let visit = &mut self.visits[corner as usize];
        visit.followed = visit.onward;
        self.next[corner as usize] = TO_THE_GOAL;
        self.next.note(&[corner]);
        memory::push(&mut self.on_best_routes, corner)
    }

    /// Follows the pending edges of a corner that is being settled at `priority`.
    #[inline(always)]
    fn expand(
        &mut self,
        query: &Query,
        corner: u32,
        priority: u64,
        weight: impl Fn(Cell, Cell) -> u64,
    ) -> Result<(), Error> {
        let (cell, here) = (query.cell(corner as usize), self.visits[corner as usize]);
        self.visits[corner as usize].followed = here.onward;
        let is_start = corner as usize == query.start_corner();
        let edges = if is_start { &self.start_edges } else { query.graph.edges(corner as usize) };
        for edge in edges.iter().filter(|edge| edge.begins & here.pending() != 0) {
            let end = query.graph.cell(edge.corner as usize);
            let (label, there) =
                (here.label + weight(cell, end), &mut self.visits[edge.corner as usize]);
            if there.is_cheaper_than(label) {
                continue;
            }
            if there.label != label {
                *there = Visit { label, ..Visit::zeroed() };
            }
            let is_queued = there.pending() != 0;
            memory::push(&mut self.arrivals, (corner, there.arrival))?;
            there.arrival = self.arrivals.len() as u32;
            there.onward |= edge.onward;
            if !is_queued {
                self.visits.note(&[edge.corner]);
                match label + weight(end, query.goal) {
                    tied if tied == priority => memory::push(&mut self.tied, edge.corner)?,
                    later => memory::enqueue(&mut self.queue, Entry::new(later, edge.corner))?,
                }
            }
        }
        Ok(())
    }

    fn first_route(&mut self, query: &Query) -> Result<Route, Error> {
        while let Some(corner) = self.on_best_routes.pop() {
            let mut arrival = self.visits[corner as usize].arrival;
            while arrival > 0 {
                let (from, earlier) = self.arrivals[arrival as usize - 1];
                let key = |to: u32| {
                    query.direct.sort_key(query.cell(from as usize), query.cell(to as usize - 1))
                };
                let chosen = self.next[from as usize];
                if chosen == 0 {
                    memory::push(&mut self.on_best_routes, from)?;
                    self.next.note(&[from]);
                }
                if chosen == 0 || key(corner + 1) < key(chosen) {
                    self.next[from as usize] = corner + 1;
                }
                arrival = earlier;
            }
        }
        let mut route = Route::new(query.start, false);
        let mut next = self.next[query.start_corner()];
        while next != TO_THE_GOAL {
            query.direct.extend(&mut route, query.cell(next as usize - 1))?;
            next = self.next[next as usize - 1];
        }
        query.direct.extend(&mut route, query.goal)?;
        Ok(route)
    }
}
