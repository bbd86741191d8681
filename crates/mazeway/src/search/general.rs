//! A* for any rules. It settles every cell that could lie on a best route, not only those on the
//! first that it finds, so that ties can be settled afterwards.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::best_moves::BestMoves;
use super::labels::Labels;
use super::moves::{Move, Moves};
use super::queue::Ranked;
use super::weight::{Scale, Weight};
use super::{Goals, Starts};
use crate::{Cell, Error, Route, memory};

#[derive(Default)]
pub(crate) struct GeneralSearch {
    narrow: Search<u64>,
    wide: Search<u128>,
    best: BestMoves,
}

impl GeneralSearch {
    /// For walking only.
    pub(crate) fn solve(&mut self, moves: &Moves, start: Cell) -> Result<Option<Route>, Error> {
        let scale = Scale::of(moves.grid, moves.rules);
        if scale.needs_u128() {
            self.wide.walk(moves, scale, start)
        } else {
            self.narrow.walk(moves, scale, start)
        }
    }

    /// The moves of all best routes, if there are any routes.
    pub(crate) fn best_moves(
        &mut self,
        moves: &Moves,
        start: Cell,
    ) -> Result<Option<&mut BestMoves>, Error> {
        let (scale, best) = (Scale::of(moves.grid, moves.rules), &mut self.best);
        let found = if scale.needs_u128() {
            self.wide.mark(moves, scale, start, best)
        } else {
            self.narrow.mark(moves, scale, start, best)
        };
        Ok(found?.then_some(best))
    }
}

/// One more than the least weight from any of `starts` to each cell, or 0 if it is not reached.
pub(crate) fn field<W: Weight>(
    moves: &Moves,
    scale: Scale,
    starts: Starts,
) -> Result<Vec<W>, Error> {
    let mut search = Search::default();
    search.settle(moves, scale, starts)?;
    Ok(search.labels.into_values())
}

struct Search<W> {
    /// One more than the least weight found, so that 0 is "not reached".
    labels: Labels<W>,
    /// Cells by label plus estimate.
    queue: BinaryHeap<Ranked<Reverse<W>, [u32; 2]>>,
    /// Cells that tie with the last one from the queue, and so need not pass through it.
    tied: Vec<Cell>,
}

impl<W: Ord> Default for Search<W> {
    fn default() -> Self {
        Self { labels: Labels::default(), queue: BinaryHeap::default(), tied: Vec::new() }
    }
}

impl<W: Weight> Search<W> {
    /// Searches from the goals, so that each label is the weight still to go.
    fn walk(&mut self, moves: &Moves, scale: Scale, start: Cell) -> Result<Option<Route>, Error> {
        let found = self.settle(
            &moves.backward_to(&Goals::new(&[start])?),
            scale,
            Starts::free(moves.goals.cells()),
        )?;
        let label = |cell| self.labels[moves.grid.cell_index(cell)];
        found
            .map(|_| {
                moves.follow(start, |from, next| {
                    label(next.to) != W::from(0)
                        && label(next.to) + scale.weigh(next.cost) == label(from)
                })
            })
            .transpose()
    }

    fn mark(
        &mut self,
        moves: &Moves,
        scale: Scale,
        start: Cell,
        best: &mut BestMoves,
    ) -> Result<bool, Error> {
        let Some(least) = self.settle(moves, scale, Starts::free(&[start]))? else {
            return Ok(false);
        };
        let label = |cell| self.labels[moves.grid.cell_index(cell)];
        best.mark(moves, start, |from, next| {
            let arrival = label(from) + scale.weigh(next.cost);
            arrival == label(next.to) && arrival + scale.weigh(moves.estimate(next.to)) <= least
        })?;
        Ok(true)
    }

    /// Settles cells in order of priority until all that tie with the nearest goal are done, and
    /// returns the label of that goal.
    fn settle(&mut self, moves: &Moves, scale: Scale, starts: Starts) -> Result<Option<W>, Error> {
        let priority_of = |cell, label: W| label + scale.weigh(moves.estimate(cell));
        self.labels.reset(moves.grid.cell_count())?;
        self.queue.clear();
        for (start, cost) in starts.iter() {
            let label = W::from(1) + scale.weigh(cost.into());
            self.improve(moves.grid.cell_index(start), label);
            self.enqueue(start, priority_of(start, label))?;
        }

        let mut least = None;
        while let Some(Ranked(Reverse(priority), cell)) = self.queue.pop()
            && least.is_none_or(|least| priority == least)
        {
            let cell = Cell::unpack(cell);
            let is_outdated =
                priority_of(cell, self.labels[moves.grid.cell_index(cell)]) != priority;
            let mut next = (!is_outdated).then_some(cell);
            while let Some(cell) = next {
                if moves.goals.contains(cell) {
                    least = Some(priority);
                }
                self.expand(moves, scale, cell, priority)?;
                next = self.tied.pop();
            }
        }
        Ok(least)
    }

    /// Offers every move from a cell that is being settled at `priority`.
    #[inline(always)]
    fn expand(
        &mut self,
        moves: &Moves,
        scale: Scale,
        cell: Cell,
        priority: W,
    ) -> Result<(), Error> {
        let label = self.labels[moves.grid.cell_index(cell)];
        for Move { to, cost, .. } in moves.unordered_from(cell) {
            let arrival = label + scale.weigh(cost);
            if self.improve(moves.grid.cell_index(to), arrival) {
                match arrival + scale.weigh(moves.estimate(to)) {
                    tied if tied == priority => memory::push(&mut self.tied, to)?,
                    later => self.enqueue(to, later)?,
                }
            }
        }
        Ok(())
    }

    /// Says whether `label` is the least so far.
    #[inline(always)]
    fn improve(&mut self, index: usize, label: W) -> bool {
        if self.labels[index] == W::from(0) {
            self.labels.note(&[index as u32]);
        } else if self.labels[index] <= label {
            return false;
        }
        self.labels[index] = label;
        true
    }

    #[inline(always)]
    fn enqueue(&mut self, cell: Cell, priority: W) -> Result<(), Error> {
        memory::enqueue(&mut self.queue, Ranked(Reverse(priority), cell.pack()))
    }
}
