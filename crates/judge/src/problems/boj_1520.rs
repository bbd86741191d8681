use mazeway::Cell;

use crate::Error;
use crate::answer::{Answer, number};
use crate::board::Board;
use crate::promise::{Promise, by_value};

/// An open square of this side has over 10^8 routes right and down.
const OPEN_SIDE: usize = 16;

pub(super) const FEW_DESCENTS: Promise = Promise {
    words: "the answer is at most 10^9",
    holds: |board| descents(board) <= 1_000_000_000,
    // All but that square, and one way on from it, become too high to step on.
    mend: |board, _| {
        let last = board.corners()[1];
        let bend = last.row.min(OPEN_SIDE - 1);
        for (place, Cell { row, col }) in board.cells().enumerate() {
            if row.max(col) >= OPEN_SIDE && row != bend && (col != last.col || row < bend) {
                board.values[place] = 10_000;
            }
        }
    },
};

fn descents(board: &Board) -> u64 {
    let mut routes = vec![0_u64; board.area()];
    routes[board.area() - 1] = 1;
    for (place, cell) in by_value(board).into_iter().map(|place| (place, board.cell(place))) {
        let lower = board.beside(cell).filter(|&to| board.value(to) < board.value(cell));
        routes[place] =
            lower.map(|to| routes[board.index(to)]).fold(routes[place], u64::saturating_add);
    }
    routes[0]
}

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    number::tally(
        descents(board),
        "the routes on which every step, in any of the four directions, is strictly lower",
    )
}
