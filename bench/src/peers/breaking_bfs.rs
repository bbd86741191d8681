//! Breadth-first search through up to K walls, on flat arrays. A cell is queued again only with more
//! breaks left than before, which is several times quicker than a layer for each number. It gives the
//! distance, and no route.

use mazeway::Cell;

use crate::board::Board;

pub struct BreakingBfs {
    /// One more than the most breaks left on each cell. The ring round the grid has more than any.
    best: Vec<u8>,
    blank: Vec<u8>,
    now: Vec<(u32, u8)>,
    next: Vec<(u32, u8)>,
}

impl BreakingBfs {
    pub fn new(board: &Board) -> Self {
        let mut blank = vec![u8::MAX; board.floor.len()];
        board.cells().for_each(|cell| blank[board.index(cell)] = 0);
        Self { best: blank.clone(), blank, now: Vec::new(), next: Vec::new() }
    }

    pub fn solve(&mut self, board: &Board, breaks: u8, (start, goal): (Cell, Cell)) -> Option<u64> {
        self.best.copy_from_slice(&self.blank);
        self.best[board.index(start)] = breaks + 1;
        self.now.clear();
        self.now.push((board.index(start) as u32, breaks + 1));
        let (offsets, mut distance, mut count) = (board.offsets(), 0, 1);
        while self.best[board.index(goal)] == 0 {
            if count == 0 {
                return None;
            }
            self.next.resize(self.next.len().max(4 * count), (0, 0));
            let mut queued = 0;
            for &(cell, left) in &self.now[..count] {
                for offset in offsets {
                    let next = (cell as usize).wrapping_add_signed(offset);
                    let (left, known) = (left - u8::from(!board.floor[next]), self.best[next]);
                    self.best[next] = known.max(left);
                    self.next[queued] = (next as u32, left);
                    queued += usize::from(left > known);
                }
            }
            std::mem::swap(&mut self.now, &mut self.next);
            (distance, count) = (distance + 1, queued);
        }
        Some(distance)
    }
}
