//! The rolling ball: A* over the cells where it stops, with no distances kept.
//!
//! A roll is *tight* if no route reaches its end more cheaply. The queue already knows that: the
//! roll is taken on the very level on which its end is settled. So the search only lists tight
//! rolls. Following them back from the goals finds the stops of all best routes, and the first tight
//! roll to such a stop, taken again and again from the start, is the canonical route.
//!
//! Rolling back the way one came is never tight, so each stop is left only at right angles. The
//! search therefore speaks of a *line* and a *position* on it, which swap roles at every stop.

use std::hint::select_unpredictable;

use super::cut_off::is_cut_off;
use crate::Direction::{Down, Left, Right, Up};
use crate::grid::Barriers;
use crate::search::frontier::Frontier;
use crate::search::goals::outside;
use crate::search::world::World;
use crate::{Cell, Direction, Error, Grid, Route, memory};

/// By then it costs little more to find out whether the goals can be reached from far away at all.
const STOPS_BEFORE_LOOKING_BACK: usize = 1500;
/// By then a level has enough rolls to be worth taking as a batch.
pub(super) const MANY_STOPS: usize = 1000;

#[derive(Default)]
pub(crate) struct RollSearch {
    /// By cell, `first_stamp` plus the place of the latest arrival there. Smaller values are left from earlier
    /// searches, so nothing has to be wiped between them. A byte of marks for each cell would suit the cache better on
    /// a million cells, but takes twice as long on small grids, since the way back then has to be scanned for.
    stamps: Vec<u32>,
    first_stamp: u32,
    /// The tight rolls, level by level. The first stands for the start.
    arrivals: Vec<Arrival>,
    /// By level: the moves so far, or else the distance plus the estimate.
    queue: Frontier<u64, PackedRoll>,
    /// The rolls that are being taken together.
    batch: Vec<PackedRoll>,
    /// Stops on best routes from which the tight rolls have yet to be followed back. At first, goals.
    ends: Vec<Cell>,
    stops: usize,
}

#[derive(Clone, Copy)]
struct Arrival {
    roll: PackedRoll,
    /// The stamp that its end had before.
    earlier: u32,
    /// For the latest arrival at a stop on a best route, the place of the first roll that stays on one. Else 0.
    onward: u32,
}

impl Arrival {
    const NONE: Self = Self { roll: PackedRoll(0), earlier: 0, onward: 0 };
}

/// A row or a column.
#[derive(Clone, Copy)]
struct Line {
    is_vertical: bool,
    number: usize,
}

impl Line {
    /// The row and the column of a cell, each with its position on that.
    fn both_through(Cell { row, col }: Cell) -> [(Self, usize); 2] {
        [
            (Self { is_vertical: false, number: row }, col),
            (Self { is_vertical: true, number: col }, row),
        ]
    }

    /// 0 for a row and 1 for a column. Tables by axis take the place of branches.
    #[inline(always)]
    fn axis(self) -> usize {
        usize::from(self.is_vertical)
    }

    /// The directions back and forward.
    #[inline(always)]
    fn ways(self) -> [Direction; 2] {
        [[Left, Right], [Up, Down]][self.axis()]
    }

    fn cell(self, position: usize) -> Cell {
        if self.is_vertical {
            Cell::new(position, self.number)
        } else {
            Cell::new(self.number, position)
        }
    }

    /// The place of [`Line::cell`] in reading order.
    #[inline(always)]
    fn cell_index(self, position: usize, strides: &Strides) -> usize {
        let [between_lines, along_line] = strides[self.axis()];
        self.number * between_lines + position * along_line
    }
}

/// By axis: how far apart in reading order two lines are, and two positions on one.
type Strides = [[usize; 2]; 2];

fn strides(grid: &Grid) -> Strides {
    [[grid.cols(), 1], [1, grid.cols()]]
}

#[derive(Clone, Copy)]
struct Roll {
    line: Line,
    from: usize,
    to: usize,
}

/// A roll in eight bytes, which keeps the queue small:
///
/// ```text
/// │ is vertical │ line: 20 bits │ from: 20 bits │ to: 20 bits │
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PackedRoll(u64);

const FIELD_BITS: u32 = Grid::MAX_SIDE.ilog2();

impl Roll {
    #[inline(always)]
    fn pack(self) -> PackedRoll {
        let fields = [self.line.axis(), self.line.number, self.from, self.to];
        PackedRoll(fields.into_iter().fold(0, |bits, field| bits << FIELD_BITS | field as u64))
    }

    #[inline(always)]
    fn unpack(PackedRoll(bits): PackedRoll) -> Self {
        let field = |n: u32| (bits >> (n * FIELD_BITS)) as usize % Grid::MAX_SIDE;
        let line = Line { is_vertical: bits >> (3 * FIELD_BITS) != 0, number: field(2) };
        Self { line, from: field(1), to: field(0) }
    }

    #[inline(always)]
    fn direction(self) -> Direction {
        self.line.ways()[usize::from(self.to > self.from)]
    }

    /// The line at right angles through its end, and the position of that end on it.
    #[inline(always)]
    fn turn(self) -> (Line, usize) {
        (Line { is_vertical: !self.line.is_vertical, number: self.to }, self.line.number)
    }
}

/// What the ball rolls on, in the form that the search reads.
struct Table<'a> {
    world: &'a World<'a>,
    barriers: &'a Barriers,
    strides: Strides,
    goal_bounds: [[usize; 2]; 2],
    /// With one goal, the distance plus the estimate rises in steps of 2.
    level_shift: u32,
}

impl RollSearch {
    /// The stops that were settled since this was last asked.
    pub(crate) fn take_stops(&mut self) -> usize {
        std::mem::take(&mut self.stops)
    }

    pub(crate) fn solve(&mut self, world: &World, start: Cell) -> Result<Option<Route>, Error> {
        self.reset(world.grid.cell_count())?;
        let (strides, goal_bounds) = (strides(world.grid), world.goals.bounds());
        let level_shift = u32::from(world.goals.cells().len() == 1);
        let table =
            Table { world, barriers: world.grid.barriers()?, strides, goal_bounds, level_shift };
        self.settle(&table, start)?;
        self.stops += self.arrivals.len();
        if self.ends.is_empty() {
            return Ok(None);
        }
        self.mark_best_routes(world)?;
        self.follow(world, start).map(Some)
    }

    fn reset(&mut self, cells: usize) -> Result<(), Error> {
        self.first_stamp += self.arrivals.len() as u32;
        if self.stamps.len() < cells || self.first_stamp > u32::MAX / 4 {
            self.stamps = Vec::new();
            (self.stamps, self.first_stamp) = (memory::zeroed(cells)?, 1);
        }
        self.queue.clear();
        self.arrivals.clear();
        memory::push(&mut self.arrivals, Arrival::NONE)
    }

    /// Searches until the level that reaches a goal is complete, and lists the goals on it.
    fn settle(&mut self, table: &Table, start: Cell) -> Result<(), Error> {
        self.stamps[table.world.grid.cell_index(start)] = self.first_stamp;
        let (mut level, mut level_stamp) = (0, self.first_stamp + 1);
        for (line, position) in Line::both_through(start) {
            self.roll_on(table, line, position, Some(level_stamp))?;
        }
        let mut look_back_at = Some(STOPS_BEFORE_LOOKING_BACK);
        while let Some((its_level, packed)) = self.queue.pop() {
            let stamp = self.first_stamp + self.arrivals.len() as u32;
            if its_level > level {
                let is_time = look_back_at.take_if(|stops| self.arrivals.len() > *stops).is_some();
                if !self.ends.is_empty() || is_time && is_cut_off(table.world, start)? {
                    break;
                }
                (level, level_stamp) = (its_level, stamp);
            }
            if self.arrivals.len() > MANY_STOPS {
                self.queue.take_due(&mut self.batch);
                memory::push(&mut self.batch, packed)?;
                self.take_batch(table, level_stamp)?;
                continue;
            }
            let roll = Roll::unpack(packed);
            let end = &mut self.stamps[roll.line.cell_index(roll.to, &table.strides)];
            if (self.first_stamp..level_stamp).contains(end) {
                continue;
            }
            let earlier = std::mem::replace(end, stamp);
            memory::push(&mut self.arrivals, Arrival { roll: packed, earlier, onward: 0 })?;
            if earlier < self.first_stamp {
                let (line, position) = roll.turn();
                self.roll_on(table, line, position, Some(level_stamp))?;
            }
        }
        Ok(())
    }

    /// Takes the rolls of the batch in two passes, neither of which branches on a stamp. A large search waits mostly
    /// for its stamps to come from memory, and this lets those waits overlap.
    #[inline(never)]
    fn take_batch(&mut self, table: &Table, level_stamp: u32) -> Result<(), Error> {
        let (mut count, mut kept, first_stamp) = (self.arrivals.len(), 0, self.first_stamp);
        memory::extend(&mut self.arrivals, self.batch.iter().map(|_| Arrival::NONE))?;
        let (stamps, arrivals, batch) =
            (&mut self.stamps[..], &mut self.arrivals[..], &mut self.batch[..]);
        for place in 0..batch.len() {
            let (packed, roll) = (batch[place], Roll::unpack(batch[place]));
            let end = &mut stamps[roll.line.cell_index(roll.to, &table.strides)];
            let earlier = *end;
            let is_tight = (earlier < first_stamp) | (earlier >= level_stamp);
            *end = select_unpredictable(is_tight, first_stamp + count as u32, earlier);
            (arrivals[count], batch[kept]) = (Arrival { roll: packed, earlier, onward: 0 }, packed);
            count += usize::from(is_tight);
            kept += usize::from(earlier < first_stamp);
        }
        self.arrivals.truncate(count);
        for place in 0..kept {
            let (line, position) = Roll::unpack(self.batch[place]).turn();
            self.roll_on(table, line, position, None)?;
        }
        Ok(())
    }

    /// Queues the two rolls along a `line` from a stop on it. With a `level_stamp`, below which stamps are
    /// of earlier levels, it leaves out a roll to a stop that was settled on one of those.
    #[inline(always)]
    fn roll_on(
        &mut self,
        table: &Table,
        line: Line,
        from: usize,
        level_stamp: Option<u32>,
    ) -> Result<(), Error> {
        let Table { world, barriers, strides, goal_bounds, .. } = table;
        let [mut back, mut forward] = barriers.reach_both_ways(line.is_vertical, line.number, from);
        if outside(line.number, goal_bounds[line.axis()]) == 0 {
            let (cell, [backward, onward]) = (line.cell(from), line.ways());
            [back, forward] =
                [world.caught(cell, backward, back), world.caught(cell, onward, forward)];
            if world.goals.contains(cell) {
                return memory::push(&mut self.ends, cell);
            }
        }
        let estimate = |position| outside(position, goal_bounds[1 - line.axis()]);
        for (length, to) in [(back, from - back), (forward, from + forward)] {
            let rise = (length + estimate(to) - estimate(from)) >> table.level_shift;
            let levels = if world.rules.counts_moves() { 1 } else { rise };
            let is_open = level_stamp.is_none_or(|level_stamp| {
                let stamp = self.stamps[line.cell_index(to, strides)];
                (stamp < self.first_stamp) | (stamp >= level_stamp)
            });
            self.queue.push_if((length > 0) & is_open, levels, Roll { line, from, to }.pack())?;
        }
        Ok(())
    }

    /// The place of the latest arrival at a stop.
    #[inline(always)]
    fn place_of(&self, world: &World, stop: Cell) -> usize {
        (self.stamps[world.grid.cell_index(stop)] - self.first_stamp) as usize
    }

    fn mark_best_routes(&mut self, world: &World) -> Result<(), Error> {
        let ranks = world.rules.order.ranks();
        let rank = |arrival: &Arrival| ranks[Roll::unpack(arrival.roll).direction() as usize];
        while let Some(end) = self.ends.pop() {
            let mut place = self.place_of(world, end);
            while place > 0 {
                let arrival = self.arrivals[place];
                let Roll { line, from, .. } = Roll::unpack(arrival.roll);
                let before = self.place_of(world, line.cell(from));
                let known = self.arrivals[before].onward as usize;
                if known == 0 {
                    memory::push(&mut self.ends, line.cell(from))?;
                }
                if known == 0 || rank(&arrival) < rank(&self.arrivals[known]) {
                    self.arrivals[before].onward = place as u32;
                }
                place = arrival.earlier.saturating_sub(self.first_stamp) as usize;
            }
        }
        Ok(())
    }

    fn follow(&self, world: &World, start: Cell) -> Result<Route, Error> {
        let mut route = Route::new(start, true);
        while let place @ 1.. = self.arrivals[self.place_of(world, route.goal())].onward {
            let roll = Roll::unpack(self.arrivals[place as usize].roll);
            route.push(roll.direction(), roll.from.abs_diff(roll.to))?;
        }
        let cost = if world.rules.counts_moves() { route.moves() } else { route.distance() };
        Ok(route.with_cost(cost))
    }
}
