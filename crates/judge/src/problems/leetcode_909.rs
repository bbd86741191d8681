use mazeway::Cell;

use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::states::fewest_moves;
use crate::board::Board;
use crate::promise::Promise;

pub(super) const SOUND_JUMPS: Promise = Promise {
    words: "every jump lands on the board, and none leaves the first or the last square",
    holds: |board| {
        stays_on(board)
            && [0, board.area() - 1].iter().all(|&end| board.value(square(board, end)) == 0)
    },
    mend: |board, _| {
        let squares = board.area();
        board
            .values
            .iter_mut()
            .filter(|jump| **jump > 0)
            .for_each(|jump| *jump = (*jump - 1) % squares as i64 + 1);
        [0, squares - 1]
            .map(|end| board.index(square(board, end)))
            .into_iter()
            .for_each(|end| board.values[end] = 0);
    },
};

fn stays_on(board: &Board) -> bool {
    board.values.iter().all(|&jump| jump as usize <= board.area())
}

/// The cell that is so many squares on from the first.
fn square(board: &Board, number: usize) -> Cell {
    let (Cell { row, col }, (rows, cols)) = (board.cell(number), board.size());
    Cell::new(rows - 1 - row, if row % 2 == 0 { col } else { cols - 1 - col })
}

/// The search takes the squares in reading order, so that a cell's place is its number.
pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    if !stays_on(board) {
        return Err(Error::Request(format!(
            "a jump lands past the last square, which is {}",
            board.area()
        )));
    }
    let landing = |number| match board.value(square(board, number)) {
        0 => board.cell(number),
        jump => board.cell(jump as usize - 1),
    };
    let throws = |from| (board.index(from) + 1..board.area()).take(6).map(landing);
    let Some(found) = fewest_moves(board, board.corners(), throws)? else {
        return Ok(number::plain(None, "no throws lead to the last square"));
    };
    let squares =
        number::listed(found.states.iter().map(|&(cell, _)| (board.index(cell) + 1).to_string()));
    Ok(number::plain(
        Some(found.cost),
        format!("the fewest throws are {}, over the squares {squares}", found.cost),
    ))
}
