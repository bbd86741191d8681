//! Walking over terrain with four neighbours: A* from the goals with a ring of buckets.
//!
//! A cell's label is what it costs to enter it and go on to a goal. The canonical route then always
//! steps to the neighbour with the least label, and the first such in tie order.

use super::buckets::Buckets;
use super::labels::Labels;
use super::sieve::Sieve;
use crate::grid::Exits;
use crate::{Cell, Direction, Error, Grid, Order, Route, memory};

/// With costlier cells the ring would be mostly empty, and a heap is quicker. Labels of nearby
/// cells also stay well within half their range of each other.
pub(crate) const MOST_COST: u64 = 1024;

/// A cost, doubled and made odd so that 0 can be "not reached". It may wrap round: only labels of
/// nearby cells are compared, by their difference.
type Label = u16;

/// Whether `label` is less, or the other cell is not reached at all.
fn is_less(label: Label, than: Label) -> bool {
    (than == 0) | ((label.wrapping_sub(than) as i16) < 0)
}

/// Says whether `arrival` is better. That is as good as random, so there is no branch on it.
#[inline(always)]
fn improve(known: &mut Label, arrival: Label) -> bool {
    let is_better = is_less(arrival, *known);
    *known = std::hint::select_unpredictable(is_better, arrival, *known);
    is_better
}

type Entry = ([u32; 2], Label);

#[derive(Default)]
pub(crate) struct TerrainSearch {
    /// With a column to spare and a row above and below, so that every cell has four neighbours.
    labels: Labels<Label>,
    queue: Buckets<Entry>,
    batch: Vec<Entry>,
    /// Improved cells, each with how many levels ahead it belongs.
    offers: Vec<(u32, Entry)>,
}

fn index(grid: &Grid, cell: Cell) -> usize {
    (cell.row.wrapping_add(1) * (grid.cols() + 1)).wrapping_add(cell.col)
}

impl TerrainSearch {
    pub(crate) fn solve(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        order: Order,
    ) -> Result<Option<Route>, Error> {
        self.labels.reset((grid.rows() + 2) * (grid.cols() + 1))?;
        if !self.settle(grid, start, goals)? {
            return Ok(None);
        }
        let (order, mut route) = (order.straight(), Route::new(start, false));
        let label = |cell| self.labels[index(grid, cell)];
        // Only a goal's label is no more than its own cost.
        while let cell = route.goal()
            && !(label(cell) == own_label(grid, cell) && goals.contains(&cell))
        {
            let onward = label(cell).wrapping_sub(2 * grid.floor_cost(cell));
            let best = order.into_iter().find(|&way| label(cell.step(way)) == onward);
            route.push(best.expect("a label comes from a neighbour"), 1)?;
            route.add_cost(u64::from(grid.floor_cost(route.goal())).into());
        }
        Ok(Some(route))
    }

    /// Searches until the level that reaches `start` is complete, and says whether one does.
    ///
    /// A cell's level is its label plus the least cost for each step to the start. Each goal joins the
    /// search on its own level.
    fn settle(&mut self, grid: &Grid, start: Cell, goals: &[Cell]) -> Result<bool, Error> {
        let (exits, least) = (grid.exits()?, grid.cost_bounds().0);
        let level_of =
            |&goal: &Cell| u64::from(grid.floor_cost(goal)) + least * goal.manhattan(start) as u64;
        let mut waiting = memory::copy(goals)?;
        waiting.sort_unstable_by_key(|goal| std::cmp::Reverse(level_of(goal)));
        self.queue.clear();

        let mut is_settled = false;
        while !is_settled && self.queue.advance_until(waiting.last().map(level_of)) {
            while let Some(goal) = waiting.pop_if(|goal| level_of(goal) == self.queue.level()) {
                self.labels[index(grid, goal)] = own_label(grid, goal);
                self.labels.note(&[index(grid, goal) as u32]);
                self.queue.push(0, (goal.pack(), own_label(grid, goal)))?;
            }
            while self.queue.take(&mut self.batch)? {
                self.drop_outdated(grid);
                is_settled |= self.expand(grid, exits, start)?;
            }
        }
        Ok(is_settled)
    }

    /// Offers the steps from every cell of the batch, and says whether `start` is among those.
    fn expand(&mut self, grid: &Grid, exits: &Exits, start: Cell) -> Result<bool, Error> {
        let least = grid.cost_bounds().0 as u32;
        memory::lengthen(&mut self.offers, 4 * self.batch.len())?;
        let (mut offers, mut has_start) = (Sieve::new(&mut self.offers), false);
        for &(cell, label) in &self.batch {
            let cell = Cell::unpack(cell);
            has_start |= cell == start;
            let open = exits.at(exits.index(cell));
            let mut step = |way: Direction, leads_away: bool| {
                if open & way.bit() != 0 {
                    let (next, cost) = (cell.step(way), grid.floor_cost(cell.step(way)));
                    let arrival = label.wrapping_add(2 * cost);
                    let levels =
                        if leads_away { u32::from(cost) + least } else { u32::from(cost) - least };
                    let is_better = improve(&mut self.labels[index(grid, next)], arrival);
                    offers.keep_if(is_better, (levels, (next.pack(), arrival)));
                }
            };
            step(Direction::Down, cell.row >= start.row);
            step(Direction::Left, cell.col <= start.col);
            step(Direction::Right, cell.col >= start.col);
            step(Direction::Up, cell.row <= start.row);
        }
        for &(levels, entry) in offers.kept() {
            self.labels.note(&[index(grid, Cell::unpack(entry.0)) as u32]);
            self.queue.push(levels as usize, entry)?;
        }
        Ok(has_start)
    }

    /// Keeps those of the batch whose label has not been improved since. Doing this apart, and without
    /// a branch, also fetches their labels from memory all at once.
    fn drop_outdated(&mut self, grid: &Grid) {
        let mut kept = 0;
        for next in 0..self.batch.len() {
            let (cell, label) = self.batch[next];
            self.batch[kept] = (cell, label);
            kept += usize::from(self.labels[index(grid, Cell::unpack(cell))] == label);
        }
        self.batch.truncate(kept);
    }
}

fn own_label(grid: &Grid, cell: Cell) -> Label {
    2 * grid.floor_cost(cell) + 1
}
