use mazeway::Cell;

use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::refuse_past;
use crate::board::Board;

/// Tries every way on from the end of the `walk`, whose letters are the bits of `used`, until one has `all`.
fn extend(board: &Board, walk: &mut Vec<Cell>, [used, all]: [u32; 2], longest: &mut Vec<Cell>) {
    if walk.len() > longest.len() {
        longest.clone_from(walk);
    }
    for to in board.beside(walk[walk.len() - 1]).filter(|&to| used & bit(board, to) == 0) {
        if longest.len() < all.count_ones() as usize {
            walk.push(to);
            extend(board, walk, [used | bit(board, to), all], longest);
            walk.pop();
        }
    }
}

fn bit(board: &Board, cell: Cell) -> u32 {
    1 << (board.value(cell) - i64::from(b'A'))
}

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    refuse_past(20 * 20, board)?;
    let (start, mut longest) = (Cell::new(0, 0), Vec::new());
    let all = board.cells().fold(0, |all, cell| all | bit(board, cell));
    extend(board, &mut vec![start], [bit(board, start), all], &mut longest);
    Ok(number::of_cells(board, longest.len() as u64, &longest, "a longest walk has {number} cells"))
}
