//! A tuned breadth-first search: a byte a cell in a flat array, nothing allocated between queries,
//! and an early exit. It comes with and without branches, since each is quicker on some maps.

use std::hint::black_box;

use mazeway::Cell;

use crate::board::Board;

const UNSEEN: u8 = 0;
const WALL: u8 = 0x80;

pub struct Bfs<'a> {
    board: &'a Board,
    /// For a seen cell, bit n says that move n reached it.
    cells: Vec<u8>,
    queue: Vec<u32>,
}

impl<'a> Bfs<'a> {
    pub fn new(board: &'a Board) -> Self {
        let cells = board.floor.iter().map(|&floor| if floor { UNSEEN } else { WALL }).collect();
        Self { board, cells, queue: vec![0; board.floor.len()] }
    }

    pub fn solve<const BRANCH_FREE: bool>(&mut self, (start, goal): (Cell, Cell)) -> Option<u64> {
        let (start, goal) = (self.board.index(start), self.board.index(goal));
        let (offsets, cells, queue) =
            (self.board.offsets(), &mut self.cells[..], &mut self.queue[..]);
        (cells[start], queue[0]) = (WALL, start as u32);
        let (mut head, mut tail) = (0, 1);
        while head < tail && cells[goal] == UNSEEN {
            let cell = queue[head] as usize;
            head += 1;
            for (way, offset) in offsets.into_iter().enumerate() {
                let next = cell.wrapping_add_signed(offset);
                let is_new = cells[next] == UNSEEN;
                if BRANCH_FREE || is_new {
                    cells[next] |= u8::from(is_new) << way;
                    queue[tail] = next as u32;
                    tail += usize::from(is_new);
                }
            }
        }
        let route = (cells[goal] != UNSEEN).then(|| {
            let (mut route, mut cell) = (Vec::new(), goal);
            while cell != start {
                let way = cells[cell].trailing_zeros() as usize;
                route.push(b"dlru"[way]);
                cell = cell.wrapping_add_signed(-offsets[way]);
            }
            route.reverse();
            route
        });
        queue[..tail].iter().for_each(|&cell| cells[cell as usize] = UNSEEN);
        black_box(route).map(|route| route.len() as u64)
    }
}
