//! A tuned A* for four neighbours: a byte a cell in a flat array, and no heap. A step raises the
//! estimated total by 0 or 2, so two stacks hold the whole queue, and ties go to the deepest cell.

use std::hint::black_box;

use mazeway::Cell;

use crate::board::Board;

const UNSEEN: u8 = 0;
const WALL: u8 = 0x80;

pub struct AStar<'a> {
    board: &'a Board,
    /// For a settled cell, one more than the move that reached it.
    cells: Vec<u8>,
    settled: Vec<u32>,
    /// Row, column and move, for the current total and for the next.
    stacks: [Vec<(u16, u16, u8)>; 2],
}

impl<'a> AStar<'a> {
    pub fn new(board: &'a Board) -> Self {
        let cells = board.floor.iter().map(|&floor| if floor { UNSEEN } else { WALL }).collect();
        Self { board, cells, settled: Vec::new(), stacks: Default::default() }
    }

    pub fn solve(&mut self, (start, goal): (Cell, Cell)) -> Option<u64> {
        let (board, cells, offsets) = (self.board, &mut self.cells[..], self.board.offsets());
        let (wanted, goal_row, goal_col) = (board.index(goal), goal.row as u16, goal.col as u16);
        self.stacks.iter_mut().for_each(Vec::clear);
        self.stacks[0].push((start.row as u16, start.col as u16, 0));
        while cells[wanted] == UNSEEN {
            if self.stacks[0].is_empty() {
                self.stacks.swap(0, 1);
            }
            let Some((row, col, way)) = self.stacks[0].pop() else { break };
            let index = board.index(Cell::new(row.into(), col.into()));
            if cells[index] != UNSEEN {
                continue;
            }
            cells[index] = way + 1;
            self.settled.push(index as u32);
            let mut offer = |way: u8, row: u16, col: u16, is_away: bool| {
                if cells[index.wrapping_add_signed(offsets[usize::from(way)])] == UNSEEN {
                    self.stacks[usize::from(is_away)].push((row, col, way));
                }
            };
            offer(0, row + 1, col, row >= goal_row);
            offer(1, row, col.wrapping_sub(1), col <= goal_col);
            offer(2, row, col + 1, col >= goal_col);
            offer(3, row.wrapping_sub(1), col, row <= goal_row);
        }
        let route = (cells[wanted] != UNSEEN)
            .then(|| board.trace_back(start, goal, |cell| usize::from(cells[cell] - 1)));
        self.settled.drain(..).for_each(|cell| cells[cell as usize] = UNSEEN);
        black_box(route).map(|route| route.len() as u64)
    }
}
