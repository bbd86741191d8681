//! Walks from a start to a goal.

use mazeway::{Diagonal, DiagonalCost, Route, Rules};

use crate::Error;
use crate::answer::route::{self, Spelling};
use crate::answer::{Answer, number};
use crate::ask::refuse_past;
use crate::ask::search::{Search, turns};
use crate::ask::states::{KNIGHT, State, cheapest, fewest_moves};
use crate::board::{Board, Kind};
use crate::promise::Promise;

const SHORTEST: &str = "a shortest route has {number} moves";

pub(super) fn moves(board: &Board) -> Result<Answer, Error> {
    number::moves(Search::walk(board))
}

pub(super) fn cells(board: &Board) -> Result<Answer, Error> {
    number::cells(Search::walk(board))
}

pub(super) fn with_diagonals(board: &Board) -> Result<Answer, Error> {
    let rules = Rules::walk().diagonal(Diagonal::Always).diagonal_cost(DiagonalCost::One);
    number::cells(Search::new(board, rules))
}

pub(super) fn to_an_exit(board: &Board) -> Result<Answer, Error> {
    let exits = board.border().filter(|&cell| cell != board.start());
    number::moves(Search::walk(board).to(exits))
}

pub(super) fn exact_walk(board: &Board) -> Result<Answer, Error> {
    let search = Search::new(board, Rules::walk().steps(board.numbers[0]));
    route::canonical(search, Spelling::LowerFromOne)
}

pub(super) fn exact_cycle(board: &Board) -> Result<Answer, Error> {
    let search = Search::new(board, Rules::walk().steps(board.numbers[0])).to([board.start()]);
    route::canonical(search, Spelling::Upper)
}

pub(super) fn fewest_breaks(board: &Board) -> Result<Answer, Error> {
    let reason = "the best route, {route}, breaks {number} of the walls";
    number::of_route(Search::fewest_breaks(board), "-1", Route::breaks, reason)
}

pub(super) fn moves_with_breaks(board: &Board) -> Result<Answer, Error> {
    number::moves(Search::breaking(board, board.numbers[0]))
}

pub(super) const K_WITHIN_CELLS: Promise = Promise {
    words: "k is at most the number of cells",
    holds: |board| board.numbers[0] <= board.area() as u64,
    mend: |board, _| board.numbers[0] = board.area() as u64,
};

pub(super) fn fewest_turns(board: &Board) -> Result<Answer, Error> {
    /// A turn that costs this much outweighs any number of moves.
    const MOST_CELLS: usize = 1_000_000;
    refuse_past(MOST_CELLS, board)?;
    let rules = Rules::walk().turn_cost(MOST_CELLS as u64);
    let search = Search::new(board, rules).to([board.marked(Kind::Start)[1]]);
    number::of_route(search, "-1", turns, "the best route, {route}, turns {number} times")
}

pub(super) fn cheapest_road(board: &Board) -> Result<Answer, Error> {
    let search = Search::new(board, Rules::walk().turn_cost(5));
    let cost = |road: &Route| 100 * road.moves() + 500 * turns(road);
    number::of_route(search, "-1", cost, "the cheapest road, {route}, costs {number}")
}

pub(super) fn knight(board: &Board) -> Result<Answer, Error> {
    let leaps = |from| KNIGHT.into_iter().filter_map(move |leap| board.open(from, leap));
    let found = fewest_moves(board, [board.start(), board.first(Kind::Goal)], leaps)?;
    Ok(number::of_found(board, found, SHORTEST))
}

/// A state's number is the knight's leaps that have been used.
pub(super) fn with_leaps(board: &Board) -> Result<Answer, Error> {
    let moves = |(from, leaps): State| {
        let allowed = KNIGHT.into_iter().filter(move |_| (leaps as u64) < board.numbers[0]);
        let landings = allowed.filter_map(move |leap| Some((board.open(from, leap)?, leaps + 1)));
        board.beside(from).map(move |to| (to, leaps)).chain(landings).map(|to| (to, 1))
    };
    let [start, goal] = board.corners();
    let found = cheapest(board, (start, 0), moves, |(cell, _)| cell == goal)?;
    Ok(number::of_found(board, found, SHORTEST))
}

pub(super) fn through_floors(board: &Board) -> Result<Answer, Error> {
    let ends = [board.start(), board.first(Kind::Goal)];
    let found = fewest_moves(board, ends, |cell| board.around(cell))?;
    let sentence = match &found {
        Some(found) => format!("Escaped in {} minute(s).", found.cost),
        None => "Trapped!".into(),
    };
    Ok(number::of_found(board, found, SHORTEST).worded(sentence))
}
