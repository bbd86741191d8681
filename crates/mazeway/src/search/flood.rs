//! Distances from a set of goals, found 64 cells at a time.
//!
//! A breadth-first wave is thin, so it wastes a word of 64 cells. This search goes by detours
//! instead. Fix a *centre* near the start. A step toward the centre is free and a step away from it
//! costs one *level*, so a cell's distance follows from its level and its position:
//!
//! ```text
//! 2·level + colour = distance from the goal + Manhattan distance to the centre
//! ```
//!
//! One level is everything that free steps reach, often whole tiles at once. The centre is the
//! corner of a tile, so the same two directions are free throughout any tile:
//!
//! ```text
//!   → ↓  │  ← ↓
//! ───────C──────     C is the top left cell of the lower right quarter
//!   → ↑  │  ← ↑
//! ```
//!
//! Neighbours' distances differ by exactly 1, so the level's last bit tells nearer from farther.
//! That holds only while all goals have the same colour on a chessboard.

use super::labels::Labels;
use crate::grid::tile::{self, FIRST_COL, FIRST_ROW, LAST_COL, LAST_ROW};
use crate::{Cell, Direction, Error, Grid};

/// The words kept for each tile.
const REACHED: usize = 0;
const ODD_LEVEL: usize = 1;
/// Two words of cells from which to go on: for the even level and for the odd one.
const SEEDS: usize = 2;

#[derive(Default)]
pub(super) struct Flood {
    tiles: Labels<[u64; 4]>,
    /// The tiles that have seeds for this level, and for the next.
    now: Queue,
    later: Queue,
    /// Goals that have yet to join the search, the nearest to the centre last.
    waiting: Vec<Cell>,
    centre: Cell,
    /// The level to flood next.
    level: usize,
}

/// A tile's column above its index, so that one addition finds a neighbour.
type Entry = u64;

#[derive(Default)]
struct Queue {
    entries: Vec<Entry>,
    length: usize,
}

impl Queue {
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, entry: Entry) {
        if self.length >= self.entries.len() {
            self.grow();
        }
        self.entries[self.length] = entry;
        self.length += usize::from(wanted);
    }

    #[cold]
    fn grow(&mut self) {
        self.entries.resize(2 * self.length + 64, 0);
    }
}

/// The free direction along one axis of a tile.
#[derive(Clone, Copy)]
struct Axis {
    /// Rotating a tile left by this many bits takes a free step.
    turn: u32,
    /// The line of cells by which free steps enter the tile, and the one by which they leave.
    entry: u64,
    exit: u64,
    /// What to add to an [`Entry`] for the tile that free steps lead into.
    ahead: Entry,
}

impl Axis {
    #[inline(always)]
    fn step(self, cells: u64, steps: i32) -> u64 {
        cells.rotate_left(self.turn.wrapping_mul(steps as u32))
    }

    /// Slides `cells` along for as long as they find `enterable` cells, by 1, 2 and then 4 steps:
    ///
    /// ```text
    /// enterable  . 1 1 1 1 1 . 1
    /// cells      1 . . . . . . .
    /// by 1       1 1 . . . . . .
    /// by 2       1 1 1 1 . . . .     where 2 cells in a row are enterable
    /// by 4       1 1 1 1 1 1 . .     where 4 are
    /// ```
    #[inline(always)]
    fn slide(self, mut cells: u64, enterable: u64) -> u64 {
        let by_two = enterable & self.step(enterable, 1);
        let by_four = by_two & self.step(by_two, 2);
        cells |= enterable & self.step(cells, 1);
        cells |= by_two & self.step(cells, 2);
        cells | by_four & self.step(cells, 4)
    }
}

impl Flood {
    /// Begins a search from `goals`, all of one colour, that heads for `start`.
    pub(super) fn begin(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: impl Iterator<Item = Cell>,
    ) -> Result<(), Error> {
        self.waiting.clear();
        self.waiting.extend(goals);
        let Some(goal) = self.waiting.iter().min_by_key(|goal| goal.manhattan(start)) else {
            (self.now.length, self.later.length) = (0, 0);
            return Ok(());
        };
        // The far corner of the start's tile, so that the last steps of a direct route are free.
        let beyond = |at: usize, from: usize| if from < at { at.div_ceil(8) } else { at / 8 } * 8;
        let centre = Cell::new(beyond(start.row, goal.row), beyond(start.col, goal.col));
        self.waiting.sort_unstable_by_key(|goal| std::cmp::Reverse(goal.manhattan(centre)));
        (self.centre, self.level) = (centre, 0);
        (self.now.length, self.later.length) = (0, 0);
        self.tiles.reset(grid.tiles().len())
    }

    /// The level that [`Flood::advance`] will flood, unless the search has run dry.
    pub(super) fn next_level(&self) -> Option<usize> {
        match self.now.length {
            0 => self.waiting.last().map(|goal| goal.manhattan(self.centre) / 2),
            _ => Some(self.level),
        }
    }

    /// The distance of `cell` if it lies on `level`, given the colour of the goals.
    pub(super) fn distance(&self, cell: Cell, level: usize, colour: usize) -> isize {
        (2 * level + colour) as isize - cell.manhattan(self.centre) as isize
    }

    pub(super) fn has_reached(&self, grid: &Grid, cell: Cell) -> bool {
        self.tiles[grid.tile_index(cell)][REACHED] & tile::bit(cell) != 0
    }

    /// Whether a step from a reached `cell` leads nearer to the goals.
    #[inline]
    pub(super) fn leads_nearer(&self, grid: &Grid, cell: Cell, direction: Direction) -> bool {
        let next = cell.step(direction);
        let is_odd = |cell| self.tiles[grid.tile_index(cell)][ODD_LEVEL] & tile::bit(cell) != 0;
        let toward_centre = || next.manhattan(self.centre) < cell.manhattan(self.centre);
        self.has_reached(grid, next) && (is_odd(next) != is_odd(cell)) == toward_centre()
    }

    /// Floods `level`, which [`Flood::next_level`] gave.
    pub(super) fn advance(&mut self, grid: &Grid, level: usize) {
        let centre = self.centre;
        let (floor, stride) = (grid.tiles(), grid.stride() as u64);
        let (now, later) = (SEEDS + level % 2, SEEDS + 1 - level % 2);
        let odd = if level % 2 == 1 { u64::MAX } else { 0 };
        let entry_of = |cell: Cell| (cell.col as u64 / 8) << 32 | grid.tile_index(cell) as u64;

        while let Some(goal) = self.waiting.pop_if(|goal| goal.manhattan(centre) / 2 == level) {
            seed(&mut self.tiles, floor, entry_of(goal), tile::bit(goal), now, &mut self.now);
        }

        let right = Axis { turn: 1, entry: FIRST_COL, exit: LAST_COL, ahead: 1 << 32 | 1 };
        let down = Axis { turn: 8, entry: FIRST_ROW, exit: LAST_ROW, ahead: stride };
        let reverse = |axis: Axis| Axis {
            turn: axis.turn.wrapping_neg(),
            entry: axis.exit,
            exit: axis.entry,
            ahead: axis.ahead.wrapping_neg(),
        };
        let axes = [[reverse(right), right], [reverse(down), down]];
        let centre_col = centre.col as u64 / 8;
        let centre_band = (centre.row / 8 + 1) * grid.stride();

        let mut head = 0;
        while head < self.now.length {
            let entry = self.now.entries[head];
            head += 1;
            let (index, col) = (entry as u32 as usize, entry >> 32);
            let across = axes[0][usize::from(col < centre_col)];
            let along = axes[1][usize::from(index < centre_band)];

            let words = &mut self.tiles[index];
            let free = floor[index] & !words[REACHED];
            let mut cells = std::mem::take(&mut words[now]) & free;
            loop {
                cells = across.slide(cells, free & !across.entry);
                cells = along.slide(cells, free & !along.entry);
                if across.step(cells, 1) & free & !across.entry & !cells == 0 {
                    break;
                }
            }
            words[REACHED] |= cells;
            words[ODD_LEVEL] |= cells & odd;

            let behind = |axis: Axis| axis.step(cells, -1) & !axis.exit;
            let tiles = &mut self.tiles;
            seed(tiles, floor, entry, behind(across) | behind(along), later, &mut self.later);
            let in_centre_line =
                [col == centre_col, index.wrapping_sub(centre_band) < grid.stride()];
            for (axis, passes_centre) in [across, along].into_iter().zip(in_centre_line) {
                let leaving = axis.step(cells, -7) & axis.entry;
                let ahead = entry.wrapping_add(axis.ahead);
                if passes_centre {
                    seed(tiles, floor, ahead, leaving, later, &mut self.later);
                } else {
                    seed(tiles, floor, ahead, leaving, now, &mut self.now);
                }
                let leaving = axis.step(cells, 7) & axis.exit;
                seed(tiles, floor, entry.wrapping_sub(axis.ahead), leaving, later, &mut self.later);
            }
        }
        self.now.length = 0;
        std::mem::swap(&mut self.now, &mut self.later);
        self.level = level + 1;
    }
}

/// Adds those `cells` that are unreached floor to a tile's seeds, and queues it if it had none.
#[inline(always)]
fn seed(
    tiles: &mut Labels<[u64; 4]>,
    floor: &[u64],
    entry: Entry,
    cells: u64,
    word: usize,
    queue: &mut Queue,
) {
    let index = entry as u32 as usize;
    let words = &mut tiles[index];
    let cells = cells & floor[index] & !words[REACHED];
    let first = (words[word] == 0) & (cells != 0);
    let untouched = words[REACHED] == 0;
    words[word] |= cells;
    queue.push_if(first, entry);
    tiles.note(index, first & untouched);
}
