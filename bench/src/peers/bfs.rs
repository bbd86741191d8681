//! A tuned breadth-first search: a byte a cell in a flat array, nothing allocated between queries,
//! and an early exit. It comes with and without branches, since each is quicker on some maps.

use std::hint::{black_box, select_unpredictable};

use mazeway::Cell;

use crate::board::Board;

const UNSEEN: u8 = 0;
const WALL: u8 = 0x80;
pub const UNREACHED: u32 = u32::MAX - 1;

pub struct Bfs<'a> {
    board: &'a Board,
    /// For a seen cell, bit n says that move n reached it.
    cells: Vec<u8>,
    queue: Vec<u32>,
}

/// The distance to every cell, by index, with `u32::MAX` for walls and one less where unreached.
/// `blank` is [`blank_field`], and `queue` has room for every cell.
pub fn field<const BRANCH_FREE: bool>(
    board: &Board,
    blank: &[u32],
    queue: &mut [u32],
    start: Cell,
) -> Vec<u32> {
    let (mut distances, start) = (blank.to_vec(), board.index(start));
    (distances[start], queue[0]) = (0, start as u32);
    let (mut head, mut tail, offsets) = (0, 1, board.offsets());
    while head < tail {
        let cell = queue[head] as usize;
        let farther = distances[cell] + 1;
        head += 1;
        for next in offsets.map(|offset| cell.wrapping_add_signed(offset)) {
            let is_new = distances[next] == UNREACHED;
            if BRANCH_FREE || is_new {
                distances[next] = select_unpredictable(is_new, farther, distances[next]);
                queue[tail] = next as u32;
                tail += usize::from(is_new);
            }
        }
    }
    distances
}

pub fn blank_field(board: &Board) -> Vec<u32> {
    board.floor.iter().map(|&floor| if floor { UNREACHED } else { u32::MAX }).collect()
}

impl<'a> Bfs<'a> {
    pub fn new(board: &'a Board) -> Self {
        let cells = board.floor.iter().map(|&floor| if floor { UNSEEN } else { WALL }).collect();
        Self { board, cells, queue: vec![0; board.floor.len()] }
    }

    pub fn solve<const BRANCH_FREE: bool>(&mut self, query: (Cell, Cell)) -> Option<u64> {
        let (start, goal) = (self.board.index(query.0), self.board.index(query.1));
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
        let way_into = |cell: usize| cells[cell].trailing_zeros() as usize;
        let route =
            (cells[goal] != UNSEEN).then(|| self.board.trace_back(query.0, query.1, way_into));
        queue[..tail].iter().for_each(|&cell| cells[cell as usize] = UNSEEN);
        black_box(route).map(|route| route.len() as u64)
    }
}
