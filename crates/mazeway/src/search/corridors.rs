//! Breadth-first search for narrow mazes, where a tile holds too few new cells to pay for its visit.
//!
//! A corridor seldom leads to a cell twice, so nothing is checked on the way into the queue. A table
//! turns a cell's open sides into its successors, all are stored at once, and the queue grows by as
//! many as there are. No branch depends on the maze.

use super::labels::Labels;
use crate::grid::Barriers;
use crate::{Cell, Direction, Error, Grid, Order, Route, memory};

/// A queue entry holds a cell's row, its column, and the side by which it was entered.
const FIELD: u32 = Grid::MAX_SIDE.ilog2();
const PLACE: u64 = (1 << (2 * FIELD)) - 1;

/// For each set of open sides: what to add to a cell's place for each successor, and their number.
const SUCCESSORS: [([u64; 4], usize); 16] = {
    let mut table = [([0; 4], 0); 16];
    let mut case = 0;
    while case < 16 * 4 {
        let (sides, way) = (case / 4, Direction::from_index(case % 4));
        if sides as u8 & way.bit() != 0 {
            let ((down, right), (successors, count)) = (way.delta(), &mut table[sides]);
            let entered_by = (way.opposite().bit() as i64) << (2 * FIELD);
            successors[*count] = (entered_by + ((down as i64) << FIELD) + right as i64) as u64;
            *count += 1;
        }
        case += 1;
    }
    table
};

#[derive(Default)]
pub(crate) struct CorridorSearch {
    /// 0, or a mark for the distance modulo 4, which tells a neighbour that is nearer.
    marks: Labels<u8>,
    queue: Vec<u64>,
}

fn mark(distance: u32) -> u8 {
    4 | distance as u8
}

impl CorridorSearch {
    pub(crate) fn solve(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        order: Order,
    ) -> Result<Option<Route>, Error> {
        let (barriers, marks, wanted) = (grid.barriers()?, &mut self.marks, grid.cell_index(start));
        marks.reset(grid.cell_count())?;
        let found = spread(barriers, &mut self.queue, goals, |cell, distance| {
            let index = grid.cell_index(cell);
            let known = marks[index];
            marks[index] = if known == 0 { mark(distance) } else { known };
            marks.note(&[index as u32]);
            (known == 0, index == wanted)
        });
        Ok(found.map(|distance| {
            let (order, mut route) = (order.straight(), Route::new(start, false));
            for left in (0..distance).rev() {
                let (cell, sides) = (route.goal(), barriers.open_sides(route.goal()));
                let is_nearer = |way: &Direction| {
                    sides & way.bit() != 0 && marks[grid.cell_index(cell.step(*way))] == mark(left)
                };
                route.push(
                    order
                        .into_iter()
                        .find(is_nearer)
                        .expect("a reached cell has a nearer neighbour"),
                    1,
                );
            }
            route.with_cost(u64::from(distance))
        }))
    }

    /// One more than the distance from `starts` to each cell or else 0, in rows `stride` apart.
    pub(crate) fn field(
        &mut self,
        grid: &Grid,
        starts: &[Cell],
        stride: usize,
    ) -> Result<Vec<u32>, Error> {
        let mut labels = memory::zeroed::<u32>(grid.rows() * stride)?;
        spread(grid.barriers()?, &mut self.queue, starts, |cell, distance| {
            let label = &mut labels[cell.row * stride + cell.col];
            let is_new = *label == 0;
            *label = if is_new { distance + 1 } else { *label };
            (is_new, false)
        });
        Ok(labels)
    }
}

/// Calls `arrive` on cells in order of distance. It says whether the cell is new, and whether it is
/// the one wanted, whose distance is then returned.
#[inline(always)]
fn spread(
    barriers: &Barriers,
    queue: &mut Vec<u64>,
    sources: &[Cell],
    mut arrive: impl FnMut(Cell, u32) -> (bool, bool),
) -> Option<u32> {
    queue.clear();
    queue.extend(sources.iter().map(|cell| (cell.row as u64) << FIELD | cell.col as u64));
    let (mut head, mut tail, mut end_of_wave, mut distance) = (0, queue.len(), queue.len(), 0);
    while head < tail {
        // Reuse the room of the cells that are done.
        queue.copy_within(head..tail, 0);
        (head, tail, end_of_wave) = (0, tail - head, end_of_wave - head);
        queue.resize(queue.len().max(4 * tail + 1024), 0);
        let queue = &mut queue[..];
        while head < tail
            && let Some(room) = queue.get(tail..tail + 4).map(|_| tail)
        {
            let is_next_wave = head == end_of_wave;
            distance += u32::from(is_next_wave);
            end_of_wave = std::hint::select_unpredictable(is_next_wave, tail, end_of_wave);
            let (place, entered_by) = (queue[head] & PLACE, (queue[head] >> (2 * FIELD)) as u8);
            head += 1;

            let cell = Cell::new((place >> FIELD) as usize, place as usize % Grid::MAX_SIDE);
            let (is_new, is_wanted) = arrive(cell, distance);
            if is_wanted {
                return Some(distance);
            }
            let (successors, count) =
                &SUCCESSORS[usize::from(barriers.open_sides(cell) & !entered_by) % 16];
            queue[room..room + 4].copy_from_slice(&successors.map(|step| place.wrapping_add(step)));
            tail += count * usize::from(is_new);
        }
    }
    None
}
