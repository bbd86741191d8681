//! The rolling ball: A* over the cells where it stops, with one byte a cell and no distances kept.
//!
//! A roll is *tight* if no route reaches its end more cheaply. The queue already knows that: the
//! roll is taken on the very level on which its end is settled. So the search only marks tight
//! rolls. Following them back from the goals finds the stops of all best routes, and the first tight
//! roll to such a stop, taken again and again from the start, is the canonical route.

use super::Goals;
use super::buckets::Buckets;
use super::labels::Labels;
use crate::grid::Barriers;
use crate::{Cell, Direction, Error, Grid, Route, Rules};

// A cell's low four bits are the directions of its tight rolls.
const SETTLED_NOW: u8 = 1 << 4;
const SETTLED_EARLIER: u8 = 1 << 5;
const ON_BEST_ROUTE: u8 = 1 << 6;

#[derive(Default)]
pub(crate) struct RollSearch {
    cells: Labels<u8>,
    queue: Buckets<Roll>,
    settled_now: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Roll {
    end: [u32; 2],
    from_index: u32,
    direction_bit: u8,
}

/// What a ball can do on one grid with one set of goals.
struct Table<'a> {
    grid: &'a Grid,
    barriers: &'a Barriers,
    goals: Goals,
    rules: Rules,
}

impl Table<'_> {
    #[inline(always)]
    fn length(&self, from: Cell, direction: Direction) -> usize {
        let length = self.barriers.reach(from, direction);
        let (rows, cols) = self.goals.gap(from);
        let in_line = if direction.delta().0 == 0 { rows == 0 } else { cols == 0 };
        if in_line && self.rules.has_holes() {
            return self.goals.catch(from, direction, length);
        }
        length
    }

    /// How many levels a roll climbs. Its distance plus the change in the estimate is always even.
    #[inline(always)]
    fn levels(&self, from: Cell, to: Cell, length: usize) -> usize {
        if self.rules.counts_moves() {
            return 1;
        }
        let estimate = |cell| {
            let (rows, cols) = self.goals.gap(cell);
            rows + cols
        };
        length + estimate(to) - estimate(from)
    }
}

impl RollSearch {
    pub(crate) fn solve(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Option<Route>, Error> {
        let table = Table { grid, barriers: grid.barriers()?, goals: Goals::new(goals), rules };
        self.cells.reset(grid.cell_count())?;
        let reached = self.settle(&table, start);
        if reached.is_empty() {
            return Ok(None);
        }
        self.mark_best_routes(&table, reached);
        Ok(Some(self.follow(&table, start)))
    }

    /// Searches until the level that reaches a goal is complete, and returns the goals on it.
    fn settle(&mut self, table: &Table, start: Cell) -> Vec<Cell> {
        let grid = table.grid;
        let pack = |cell: Cell| [cell.row as u32, cell.col as u32];
        let mut reached = Vec::new();
        self.queue.clear();
        let from_index = grid.cell_index(start) as u32;
        self.queue.push(0, Roll { end: pack(start), from_index, direction_bit: 0 });

        while reached.is_empty() && self.queue.advance() {
            while let Some(roll) = self.queue.pop() {
                let cell = Cell::new(roll.end[0] as usize, roll.end[1] as usize);
                let index = grid.cell_index(cell);
                let state = self.cells[index];
                if state & SETTLED_EARLIER != 0 {
                    continue;
                }
                self.cells[roll.from_index as usize] |= roll.direction_bit;
                if state != 0 {
                    continue;
                }
                self.cells[index] = SETTLED_NOW;
                self.cells.note(index, true);
                self.settled_now.push(index as u32);
                if table.goals.contains(cell) {
                    reached.push(cell);
                }
                let mut offer = |direction: Direction| {
                    let length = table.length(cell, direction);
                    let end = cell.offset(direction, length);
                    if length > 0 && self.cells[grid.cell_index(end)] & SETTLED_EARLIER == 0 {
                        let (from_index, direction_bit) = (index as u32, direction.bit());
                        let roll = Roll { end: pack(end), from_index, direction_bit };
                        self.queue.push(table.levels(cell, end, length), roll);
                    }
                };
                offer(Direction::Down);
                offer(Direction::Left);
                offer(Direction::Right);
                offer(Direction::Up);
            }
            for index in self.settled_now.drain(..) {
                self.cells[index as usize] |= SETTLED_EARLIER;
            }
        }
        reached
    }

    /// Each stretch of floor is scanned at most once in each direction.
    fn mark_best_routes(&mut self, table: &Table, mut ends: Vec<Cell>) {
        let grid = table.grid;
        ends.iter().for_each(|&goal| self.cells[grid.cell_index(goal)] |= ON_BEST_ROUTE);
        while let Some(end) = ends.pop() {
            let is_hole = table.rules.has_holes() && table.goals.contains(end);
            for direction in Direction::STRAIGHT {
                if !is_hole && table.barriers.reach(end, direction) > 0 {
                    continue;
                }
                let back = direction.opposite();
                for from in (1..=table.length(end, back)).map(|length| end.offset(back, length)) {
                    let state = &mut self.cells[grid.cell_index(from)];
                    if *state & (direction.bit() | ON_BEST_ROUTE) == direction.bit() {
                        *state |= ON_BEST_ROUTE;
                        ends.push(from);
                    }
                }
            }
        }
    }

    fn follow(&self, table: &Table, start: Cell) -> Route {
        let order = table.rules.order.straight();
        let state = |cell| self.cells[table.grid.cell_index(cell)];
        let mut route = Route::new(start, true);
        while !table.goals.contains(route.goal()) {
            let cell = route.goal();
            let tight = order.into_iter().filter(|direction| state(cell) & direction.bit() != 0);
            let (direction, length) = tight
                .map(|direction| (direction, table.length(cell, direction)))
                .find(|&(way, length)| state(cell.offset(way, length)) & ON_BEST_ROUTE != 0)
                .expect("a stop on a best route has a roll that stays on one");
            route.push(direction, length);
        }
        let cost = if table.rules.counts_moves() { route.moves() } else { route.distance() };
        route.with_cost(cost)
    }
}
