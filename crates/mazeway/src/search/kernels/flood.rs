//! Distances from a set of goals, found 256 cells at a time.
//!
//! A breadth-first wave is thin, so it wastes a whole block. This search goes by detours
//! instead. Fix a *centre* near the start. A step toward the centre is free and a step away from it
//! costs one *level*, so a cell's distance follows from its level and its position:
//!
//! ```text
//! 2·level + colour = distance from the goal + Manhattan distance to the centre
//! ```
//!
//! One level is everything that free steps reach, often whole blocks at once. The centre is the
//! corner of a block, so the same two directions are free throughout any block:
//!
//! ```text
//!   → ↓  │  ← ↓
//! ───────C──────     C is the top left cell of the lower right quarter
//!   → ↑  │  ← ↑
//! ```
//!
//! Neighbours' distances differ by exactly 1, so the level's last bit tells nearer from farther.
//! That holds only while all goals have the same colour on a chessboard.

use std::cmp::Reverse;

use fearless_simd::Simd;

use crate::Direction::{Down, Left, Right, Up};
use crate::grid::Blocked;
use crate::grid::block::{self, Block, Cells, SIDE};
use crate::search::world::Board;
use crate::{Cell, Direction, Error, Grid, memory};

/// A visit to a block takes about as long as this many cells do in the corridor search.
const CELLS_WORTH_A_VISIT: usize = 4;
/// In a maze without loops, a flood that has visited each block this often will take longer than sweeps do.
const MOST_VISITS_A_BLOCK: usize = 4;
/// Before this many levels it is too soon to tell what kind of maze this is.
const FIRST_REVIEW: usize = 16;
/// A block seeds itself and its four neighbours at most.
const MOST_SEEDED: usize = 5;

#[derive(Default)]
pub(super) struct Flood {
    /// Laid out like the grid's blocks.
    reached: Vec<Block>,
    on_odd_level: Vec<Block>,
    /// The cells from which each queued block will be flooded.
    seeds: Vec<Block>,
    queue: Vec<Place>,
    /// What each visit to a block reached on the latest level.
    visits: Vec<(Place, Block)>,
    /// The blocks with reached cells, to be wiped for the next search.
    touched: Vec<u32>,
    touched_count: usize,
    /// Goals that have yet to join the search, the nearest to the centre last.
    waiting: Vec<Cell>,
    centre: Cell,
    /// The level to flood next.
    level: usize,
    levels_flooded: usize,
    visit_count: usize,
    /// The same over all searches, until it is taken.
    all_visits: usize,
}

/// A search that suits the maze better than the flood has turned out to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rival {
    /// Visits reach so few cells that a search of single cells is quicker.
    Corridors,
    /// The way winds so much that each block lies on many levels.
    Sweeps,
}

/// A block's column above its index, so that one addition finds a neighbour.
#[derive(Clone, Copy, Default)]
struct Place(u64);

impl Place {
    fn of(grid: &Grid, cell: Cell) -> Self {
        Self(((cell.col / SIDE) as u64) << 32 | grid.block_index(cell) as u64)
    }

    #[inline(always)]
    fn index(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    fn col(self) -> usize {
        (self.0 >> 32) as usize
    }

    #[inline(always)]
    fn next(self, direction: Direction, stride: usize) -> Self {
        let (down, right) = direction.delta();
        Self(self.0.wrapping_add_signed(down as i64 * stride as i64 + right as i64 * (1 << 32 | 1)))
    }
}

/// One level's view of the search, as slices that the compiler can keep in registers.
struct Level<'a, S> {
    simd: S,
    stride: usize,
    floor: &'a [Block],
    blocked: Blocked<'a>,
    reached: &'a mut [Block],
    seeds: &'a mut [Block],
    queue: &'a mut Vec<Place>,
    queued: usize,
}

impl<S: Simd> Level<'_, S> {
    #[inline(always)]
    fn free(&self, place: Place) -> Cells<S> {
        let (floor, reached) = (&self.floor[place.index()], &self.reached[place.index()]);
        let free = Cells::load(self.simd, floor) & !Cells::load(self.simd, reached);
        match self.blocked.0.get(place.index()) {
            Some(blocked) => free & !Cells::load(self.simd, blocked),
            None => free,
        }
    }

    /// Makes room in the queue for all that one visit to a block can seed.
    #[inline(always)]
    fn make_room(&mut self) -> Result<(), Error> {
        if self.queue.len() < self.queued + MOST_SEEDED { grow(self.queue) } else { Ok(()) }
    }

    /// Adds those `cells` that are free to a block's seeds, and queues it if it had none. Whether it
    /// does is as good as random, so there is no branch on it.
    #[inline(always)]
    fn seed(&mut self, place: Place, cells: Cells<S>) {
        let cells = cells & self.free(place);
        let earlier = Cells::load(self.simd, &self.seeds[place.index()]);
        self.seeds[place.index()] = (earlier | cells).block();
        self.queue[self.queued] = place;
        self.queued += usize::from(earlier.is_empty() & !cells.is_empty());
    }

    #[inline(always)]
    fn spill(&mut self, place: Place, cells: Cells<S>, direction: Direction) {
        self.seed(place.next(direction, self.stride), cells.spilled(direction));
    }

    /// Takes one step from `cells` in each of the two directions that are not free.
    #[inline(always)]
    fn pay(&mut self, place: Place, cells: Cells<S>, [across, along]: [Direction; 2]) {
        self.seed(place, cells.moved::<1>(across) | cells.moved::<1>(along));
        self.spill(place, cells, across);
        self.spill(place, cells, along);
    }

    #[inline(always)]
    fn pass_centre(&mut self, place: Place, cells: Cells<S>, [left, up]: [bool; 2]) {
        if left {
            self.spill(place, cells, Left);
        }
        if up {
            self.spill(place, cells, Up);
        }
    }

    /// Takes all free steps from a block's seeds, and returns the cells that they reach within it.
    /// `onward` says for both directions whether steps into the next block are free too.
    #[inline(always)]
    fn fill(
        &mut self,
        place: Place,
        [across, along]: [Direction; 2],
        onward: [bool; 2],
    ) -> Cells<S> {
        let free = self.free(place);
        let mut cells = Cells::load(self.simd, &std::mem::take(&mut self.seeds[place.index()]));
        while !((cells.moved::<1>(across) | cells.moved::<1>(along)) & free & !cells).is_empty() {
            cells = cells.slid(across, free).slid(along, free);
        }
        let reached = &mut self.reached[place.index()];
        *reached = (Cells::load(self.simd, reached) | cells).block();
        if onward[0] {
            self.spill(place, cells, across);
        }
        if onward[1] {
            self.spill(place, cells, along);
        }
        cells
    }
}

#[cold]
fn grow(queue: &mut Vec<Place>) -> Result<(), Error> {
    memory::lengthen(queue, 2 * queue.len() + 64)
}

impl Flood {
    /// Begins a search from `goals`, all of one colour, that heads for `start`.
    pub(super) fn begin(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: impl Iterator<Item = Cell>,
    ) -> Result<(), Error> {
        self.visits.clear();
        self.waiting.clear();
        memory::extend(&mut self.waiting, goals)?;
        let Some(goal) = self.waiting.iter().min_by_key(|goal| goal.manhattan(start)) else {
            return Ok(());
        };
        // The far corner of the start's block, so that the last steps of a direct route are free.
        let beyond = |at: usize, from| if from < at { at.div_ceil(SIDE) } else { at / SIDE } * SIDE;
        let centre = Cell::new(beyond(start.row, goal.row), beyond(start.col, goal.col));
        self.waiting.sort_unstable_by_key(|goal| Reverse(goal.manhattan(centre)));
        (self.centre, self.level, self.levels_flooded, self.visit_count) = (centre, 0, 0, 0);

        for &index in &self.touched[..std::mem::take(&mut self.touched_count)] {
            (self.reached[index as usize], self.on_odd_level[index as usize]) = Default::default();
        }
        let blocks = grid.blocks().len();
        if self.touched.len() <= blocks {
            self.reached = memory::zeroed(blocks)?;
            self.on_odd_level = memory::zeroed(blocks)?;
            self.seeds = memory::zeroed(blocks)?;
            self.touched = memory::zeroed(blocks + 1)?;
        }
        Ok(())
    }

    fn first_level(goal: Cell, centre: Cell) -> usize {
        goal.manhattan(centre) / 2
    }

    /// The level that [`Flood::advance`] will flood, unless the search has run dry.
    pub(super) fn next_level(&self) -> Option<usize> {
        match self.visits.len() {
            0 => self.waiting.last().map(|&goal| Self::first_level(goal, self.centre)),
            _ => Some(self.level),
        }
    }

    /// The distance of `cell` if it lies on `level`, given the colour of the goals.
    pub(super) fn distance(&self, cell: Cell, level: usize, colour: usize) -> isize {
        (2 * level + colour) as isize - cell.manhattan(self.centre) as isize
    }

    pub(super) fn has_reached(&self, grid: &Grid, cell: Cell) -> bool {
        block::contains(&self.reached[grid.block_index(cell)], cell)
    }

    /// Floods `level`, which [`Flood::next_level`] gave.
    #[inline(always)]
    pub(super) fn advance<S: Simd>(
        &mut self,
        simd: S,
        &Board { grid, blocked, .. }: &Board,
        level: usize,
    ) -> Result<(), Error> {
        let (centre, floor, stride) = (self.centre, grid.blocks(), grid.stride());
        let (reached, seeds) = (&mut self.reached[..floor.len()], &mut self.seeds[..floor.len()]);
        let mut now = Level {
            simd,
            stride,
            floor,
            blocked,
            reached,
            seeds,
            queue: &mut self.queue,
            queued: 0,
        };
        let (centre_col, centre_band) = (centre.col / SIDE, (centre.row / SIDE + 1) * stride);
        // Whether the free steps are right, and whether they are down.
        let quarter = |place: Place| (place.col() < centre_col, place.index() < centre_band);
        // Left of the centre's column and up from its row, a step leads away again.
        let passes_centre = |place: Place| {
            [place.col() == centre_col, place.index().wrapping_sub(centre_band) < stride]
        };

        while let Some(goal) = self.waiting.pop_if(|goal| Self::first_level(*goal, centre) == level)
        {
            let mut cells = Block::default();
            block::set(&mut cells, goal, true);
            now.make_room()?;
            now.seed(Place::of(grid, goal), Cells::load(simd, &cells));
        }
        for (place, cells) in &self.visits {
            let (place, cells) = (*place, Cells::load(simd, cells));
            now.make_room()?;
            match quarter(place) {
                (true, true) => now.pay(place, cells, [Left, Up]),
                (true, false) => now.pay(place, cells, [Left, Down]),
                (false, true) => now.pay(place, cells, [Right, Up]),
                (false, false) => now.pay(place, cells, [Right, Down]),
            }
            now.pass_centre(place, cells, passes_centre(place));
        }

        self.visits.clear();
        let odd = Cells::all_if(simd, level % 2 == 1);
        let mut head = 0;
        while head < now.queued {
            let place = now.queue[head];
            head += 1;
            now.make_room()?;
            self.touched[self.touched_count] = place.index() as u32;
            self.touched_count +=
                usize::from(Cells::load(simd, &now.reached[place.index()]).is_empty());
            let [passes_left, passes_up] = passes_centre(place);
            let cells = match quarter(place) {
                (true, true) => now.fill(place, [Right, Down], [true, true]),
                (true, false) => now.fill(place, [Right, Up], [true, !passes_up]),
                (false, true) => now.fill(place, [Left, Down], [!passes_left, true]),
                (false, false) => now.fill(place, [Left, Up], [!passes_left, !passes_up]),
            };
            let on_odd_level = &mut self.on_odd_level[place.index()];
            *on_odd_level = (Cells::load(simd, on_odd_level) | cells & odd).block();
            memory::push(&mut self.visits, (place, cells.block()))?;
        }
        self.level = level + 1;
        self.levels_flooded += 1;
        self.visit_count += self.visits.len();
        self.all_visits += self.visits.len();
        Ok(())
    }

    pub(super) fn take_visits(&mut self) -> usize {
        std::mem::take(&mut self.all_visits)
    }

    /// It looks only each time that the levels double.
    #[inline(always)]
    pub(super) fn rival(&self, grid: &Grid) -> Option<Rival> {
        if self.levels_flooded < FIRST_REVIEW || !self.levels_flooded.is_power_of_two() {
            return None;
        }
        let touched = self.touched[..self.touched_count].iter();
        let rows = touched.flat_map(|&index| self.reached[index as usize]);
        let cells: usize = rows.map(|row| row.count_ones() as usize).sum();
        if cells < CELLS_WORTH_A_VISIT * self.visit_count {
            return Some(Rival::Corridors);
        }
        let is_winding = self.visit_count > MOST_VISITS_A_BLOCK * self.touched_count;
        let maze = is_winding.then(|| grid.census()).filter(|census| census.is_like_a_tree())?;
        Some(if maze.is_narrow() { Rival::Corridors } else { Rival::Sweeps })
    }

    /// Those reached cells in the block of `cell` from which a step leads nearer to the goals.
    #[inline(always)]
    pub(super) fn leading_nearer<S: Simd>(
        &self,
        simd: S,
        grid: &Grid,
        cell: Cell,
        direction: Direction,
    ) -> Cells<S> {
        let here = Place::of(grid, cell);
        let (there, back) = (here.next(direction, grid.stride()).index(), direction.opposite());
        let (reached, odd) = (&self.reached, &self.on_odd_level);
        let own_odd = Cells::load(simd, &odd[here.index()]);
        let next_odd = own_odd.moved::<1>(back) | Cells::load(simd, &odd[there]).spilled(back);
        let next_reached = Cells::load(simd, &reached[here.index()]).moved::<1>(back)
            | Cells::load(simd, &reached[there]).spilled(back);

        let (at, centre) = match direction {
            Left | Right => (cell.col / SIDE, self.centre.col / SIDE),
            _ => (cell.row / SIDE, self.centre.row / SIDE),
        };
        let toward_centre = match direction {
            Right | Down => Cells::all_if(simd, at < centre),
            _ if at == centre => Cells::all_if(simd, true).moved::<1>(back),
            _ => Cells::all_if(simd, at > centre),
        };
        // The search came the other way, so a step toward the centre is one that it paid a level for.
        next_reached & !(own_odd ^ next_odd ^ toward_centre)
    }
}
