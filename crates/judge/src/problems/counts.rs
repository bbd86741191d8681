//! Counts of the routes between the corners that go only right and down.

use mazeway::{BigUint, Cell, Solver};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::refuse_past;
use crate::ask::search::Search;
use crate::board::{Board, grid};
use crate::promise::Promise;

/// Each cell adds numbers whose length grows with the board's sides.
const MOST_CELLS: usize = 2000 * 2000;

/// Where there are any such routes, they are exactly the shortest ones.
fn right_and_down(board: &Board) -> Result<BigUint, Error> {
    refuse_past(MOST_CELLS, board)?;
    let (search, (rows, cols)) = (Search::walk(board), board.size());
    if search.route()?.is_none_or(|route| route.moves() > (rows + cols - 2) as u64) {
        return Ok(BigUint::ZERO);
    }
    Ok(Solver::new().count(&search.grid, search.start, &search.goals, search.rules)?)
}

pub(super) fn in_full(board: &Board) -> Result<Answer, Error> {
    Ok(number::count(&right_and_down(board)?, None))
}

pub(super) fn remainder(board: &Board) -> Result<Answer, Error> {
    Ok(number::count(&right_and_down(board)?, Some(1_000_000_007)))
}

pub(super) const TEN_WALLS: Promise = Promise {
    words: "at most 10 walls",
    holds: |board| board.walls().count() <= 10,
    mend: |board, rng| {
        let mut walls: Vec<Cell> = board.walls().collect();
        walls.shuffle(rng);
        walls[10..].iter().for_each(|&wall| board.set_wall(wall, false));
    },
};

fn has_few_routes(board: &Board) -> bool {
    right_and_down(board).is_ok_and(|routes| routes <= 2_000_000_000_u32.into())
}

/// For a board with walls, which gets more of them.
pub(super) const FEW_ROUTES: Promise = Promise {
    words: "the answer is at most 2×10^9",
    holds: has_few_routes,
    mend: |board, rng| {
        let (rows, cols) = board.size();
        while !has_few_routes(board) {
            let mut denser = board.clone();
            for _ in 0..=board.area() / 100 {
                denser.set_wall(
                    Cell::new(rng.random_range(0..rows), rng.random_range(0..cols)),
                    true,
                );
            }
            if right_and_down(&denser).is_ok_and(|routes| routes > BigUint::ZERO) {
                *board = denser;
            }
        }
    },
};

/// For a board without walls, which loses rows, columns or both.
pub(super) const FEW_OPEN_ROUTES: Promise = Promise {
    mend: |board, rng| {
        let (fewer_rows, fewer_cols) = [(1, 0), (0, 1), (1, 1)][rng.random_range(0..3)];
        while !has_few_routes(board) {
            let (rows, cols) = board.size();
            board.grid = grid(rows - fewer_rows, cols - fewer_cols, |_| false);
            board.marks[1].cell = board.corners()[1];
        }
    },
    ..FEW_ROUTES
};
