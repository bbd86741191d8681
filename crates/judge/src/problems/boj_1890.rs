use crate::Error;
use crate::answer::{Answer, number};
use crate::board::Board;
use crate::promise::{Promise, thin_out};

pub(super) const COUNTABLE: Promise = Promise {
    words: "the last cell is 0, and the answer is under 2^63",
    holds: |board| board.values.last() == Some(&0) && routes(board) < 1 << 63,
    mend: |board, rng| {
        board.values.last_mut().into_iter().for_each(|last| *last = 0);
        thin_out(
            board,
            rng,
            |board| routes(board) < 1 << 63,
            |board, cell| {
                let place = board.index(cell);
                board.values[place] = 0;
            },
        );
    },
};

fn routes(board: &Board) -> u64 {
    let mut routes = vec![0_u64; board.area()];
    routes[0] = 1;
    for (place, cell) in board.cells().enumerate().filter(|&(_, cell)| board.value(cell) > 0) {
        let jump = board.value(cell) as isize;
        for to in
            [(jump, 0), (0, jump)].into_iter().filter_map(|offset| board.shifted(cell, offset))
        {
            routes[board.index(to)] = routes[board.index(to)].saturating_add(routes[place]);
        }
    }
    routes[board.area() - 1]
}

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    number::tally(routes(board), "no jump leaves a 0, and the routes to the last cell")
}
