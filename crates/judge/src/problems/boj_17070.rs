use mazeway::Cell;

use crate::Error;
use crate::answer::{Answer, number};
use crate::board::Board;
use crate::promise::{Promise, thin_out};

const PIPE: [Cell; 2] = [Cell::new(0, 0), Cell::new(0, 1)];

pub(super) const ROOM_AND_FEW_WAYS: Promise = Promise {
    words: "the first two cells are open, and the answer is at most 10^6",
    holds: |board| PIPE.iter().all(|&cell| !board.grid.is_wall(cell)) && ways(board) <= 1_000_000,
    mend: |board, rng| {
        PIPE.into_iter().for_each(|cell| board.set_wall(cell, false));
        thin_out(
            board,
            rng,
            |board| ways(board) <= 1_000_000,
            |board, cell| board.set_wall(cell, !PIPE.contains(&cell)),
        );
    },
};

fn ways(board: &Board) -> u64 {
    // For each cell of the pipe's head: lying across, diagonally, and down.
    let mut ways = vec![[0_u64; 3]; board.area()];
    let sum = |ways: &[u64]| ways.iter().copied().fold(0, u64::saturating_add);
    for cell in board.floor() {
        let [left, diagonal, above] = [(0, -1), (-1, -1), (-1, 0)]
            .map(|offset| board.open(cell, offset).map(|from| ways[board.index(from)]));
        let diagonal = left.and(above).and(diagonal);
        let [left, diagonal, above] = [left, diagonal, above].map(Option::unwrap_or_default);
        ways[board.index(cell)] = if cell == PIPE[1] {
            [1, 0, 0]
        } else {
            [sum(&left[..2]), sum(&diagonal), sum(&above[1..])]
        };
    }
    sum(&ways[board.area() - 1])
}

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    number::tally(
        ways(board),
        "a diagonal move needs three open cells, and the ways to end in the last cell",
    )
}
