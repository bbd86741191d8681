//! The rolling ball: A* over the cells where it stops, with one byte a cell and no distances kept.
//!
//! A roll is *tight* if no route reaches its end more cheaply. The queue already knows that: the
//! roll is taken on the very level on which its end is settled. So the search only marks tight
//! rolls. Following them back from the goals finds the stops of all best routes, and the first tight
//! roll to such a stop, taken again and again from the start, is the canonical route.
//!
//! Rolling back the way one came is never tight, so each stop is left only at right angles. The
//! search therefore speaks of a *line* and a *position* on it, which swap roles at every stop.

use super::buckets::Buckets;
use super::goals::outside;
use super::labels::Labels;
use super::moves::Moves;
use crate::Direction::{Down, Left, Right, Up};
use crate::grid::Barriers;
use crate::{Cell, Direction, Error, Grid, Route};

// A cell's low four bits are the directions of its tight rolls.
const SETTLED_NOW: u8 = 1 << 4;
const SETTLED_EARLIER: u8 = 1 << 5;
const ON_BEST_ROUTE: u8 = 1 << 6;

#[derive(Default)]
pub(crate) struct RollSearch {
    cells: Labels<u8>,
    queue: Buckets<Roll>,
    batch: Vec<Roll>,
    offers: Vec<(u32, Roll)>,
    settled_now: Vec<u32>,
}

/// A roll along a line from one position to another, packed to keep the queue small.
#[derive(Clone, Copy, Default)]
struct Roll(u64);

impl Roll {
    const FIELD: u32 = Grid::MAX_SIDE.ilog2();

    #[inline(always)]
    fn new(vertical: bool, line: usize, from: usize, to: usize) -> Self {
        let fields = [usize::from(vertical), line, from, to];
        Self(fields.into_iter().fold(0, |bits, field| bits << Self::FIELD | field as u64))
    }

    /// The arguments of [`Roll::new`].
    #[inline(always)]
    fn parts(self) -> (bool, usize, usize, usize) {
        let field = |n: u32| (self.0 >> (n * Self::FIELD)) as usize % Grid::MAX_SIDE;
        (self.0 >> (3 * Self::FIELD) != 0, field(2), field(1), field(0))
    }
}

/// The directions back and forward along a row, and along a column.
const WAYS: [[Direction; 2]; 2] = [[Left, Right], [Up, Down]];

fn cell_at(vertical: bool, line: usize, position: usize) -> Cell {
    if vertical { Cell::new(position, line) } else { Cell::new(line, position) }
}

impl RollSearch {
    pub(crate) fn solve(&mut self, moves: &Moves, start: Cell) -> Result<Option<Route>, Error> {
        let barriers = moves.grid.barriers()?;
        self.cells.reset(moves.grid.cell_count())?;
        let reached = self.settle(moves, barriers, start);
        if reached.is_empty() {
            return Ok(None);
        }
        self.mark_best_routes(moves, reached);
        Ok(Some(self.follow(moves, start)))
    }

    /// Searches until the level that reaches a goal is complete, and returns the goals on it.
    fn settle(&mut self, moves: &Moves, barriers: &Barriers, start: Cell) -> Vec<Cell> {
        let mut reached = Vec::new();
        let index = moves.grid.cell_index(start);
        self.cells[index] = SETTLED_EARLIER;
        self.cells.note(&[index as u32]);
        self.queue.clear();
        self.batch.clear();
        self.batch.push(Roll::new(false, start.row, start.col, start.col));
        self.batch.push(Roll::new(true, start.col, start.row, start.row));
        self.roll_on(moves, barriers, &mut reached);

        while reached.is_empty() && self.queue.advance() {
            while self.queue.take(&mut self.batch) {
                self.keep_first_arrivals(moves.grid);
                self.roll_on(moves, barriers, &mut reached);
            }
            for index in self.settled_now.drain(..) {
                self.cells[index as usize] |= SETTLED_EARLIER;
            }
        }
        reached
    }

    /// Marks the batch's tight rolls, and keeps those that settle a stop. Here and in
    /// [`Self::roll_on`], what to keep is as good as random, so there is no branch on it.
    fn keep_first_arrivals(&mut self, grid: &Grid) {
        let scales = [[grid.cols(), 1], [1, grid.cols()]];
        let (batch, mut kept) = (&mut self.batch[..], 0);
        let before = self.settled_now.len();
        self.settled_now.resize(before + batch.len(), 0);
        let settled = &mut self.settled_now[before..];
        for next in 0..batch.len() {
            let (vertical, line, from, to) = batch[next].parts();
            let [by_line, by_position] = scales[usize::from(vertical)];
            let [from_index, index] = [from, to].map(|at| line * by_line + at * by_position);
            let state = self.cells[index];
            let direction = WAYS[usize::from(vertical)][usize::from(to > from)];
            self.cells[index] = state | SETTLED_NOW;
            self.cells[from_index] |= direction.bit() * u8::from(state & SETTLED_EARLIER == 0);
            (batch[kept], settled[kept]) = (batch[next], index as u32);
            kept += usize::from(state == 0);
        }
        self.cells.note(&settled[..kept]);
        self.batch.truncate(kept);
        self.settled_now.truncate(before + kept);
    }

    /// Queues the two rolls at right angles from the end of each roll in the batch.
    fn roll_on(&mut self, moves: &Moves, barriers: &Barriers, reached: &mut Vec<Cell>) {
        let (bounds, cols) = (moves.goals.bounds(), moves.grid.cols());
        let (scales, counts_moves) = ([[cols, 1], [1, cols]], moves.rules.counts_moves());
        if self.offers.len() < 2 * self.batch.len() {
            self.offers.resize(2 * self.batch.len(), Default::default());
        }
        let (offers, mut offered) = (&mut self.offers[..], 0);
        for roll in &self.batch {
            let (was_vertical, from, _, line) = roll.parts();
            let (vertical, axis) = (!was_vertical, usize::from(!was_vertical));
            let mut lengths = barriers.reach_both_ways(vertical, line, from);
            if outside(line, bounds[axis]) == 0 {
                let cell = cell_at(vertical, line, from);
                lengths = WAYS[axis].map(|direction| moves.roll_length(cell, direction));
                reached.extend(moves.goals.contains(cell).then_some(cell));
            }
            let estimate = |position| outside(position, bounds[1 - axis]);
            let [by_line, by_position] = scales[axis];
            for (length, to) in [(lengths[0], from - lengths[0]), (lengths[1], from + lengths[1])] {
                let levels = if counts_moves { 1 } else { length + estimate(to) - estimate(from) };
                let is_open = self.cells[line * by_line + to * by_position] & SETTLED_EARLIER == 0;
                offers[offered] = (levels as u32, Roll::new(vertical, line, from, to));
                offered += usize::from((length > 0) & is_open);
            }
        }
        offers[..offered].iter().for_each(|&(levels, roll)| self.queue.push(levels as usize, roll));
    }

    fn mark_best_routes(&mut self, moves: &Moves, mut ends: Vec<Cell>) {
        let grid = moves.grid;
        ends.iter().for_each(|&goal| self.cells[grid.cell_index(goal)] |= ON_BEST_ROUTE);
        while let Some(end) = ends.pop() {
            for (from, direction) in moves.rolls_into(end) {
                let state = &mut self.cells[grid.cell_index(from)];
                if *state & (direction.bit() | ON_BEST_ROUTE) == direction.bit() {
                    *state |= ON_BEST_ROUTE;
                    ends.push(from);
                }
            }
        }
    }

    fn follow(&self, moves: &Moves, start: Cell) -> Route {
        let state = |cell| self.cells[moves.grid.cell_index(cell)];
        moves.follow(start, |from, roll| {
            state(from) & roll.direction.bit() != 0 && state(roll.to) & ON_BEST_ROUTE != 0
        })
    }
}
