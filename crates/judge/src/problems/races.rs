//! Races against fire, water or monsters.

use mazeway::Route;

use crate::Error;
use crate::answer::{Answer, escape, number};
use crate::ask::fire::ahead_of_it;
use crate::board::Board;

pub(super) fn to_the_goal(board: &Board) -> Result<Answer, Error> {
    number::of_route(ahead_of_it(board)?, "KAKTUS", Route::moves, number::LENGTH)
}

pub(super) fn off_the_board(board: &Board) -> Result<Answer, Error> {
    let search = ahead_of_it(board)?.to(board.border());
    let reason =
        "the quickest way to the border is {route}, and the step off the board makes it {number}";
    number::of_route(search, "IMPOSSIBLE", |route| route.moves() + 1, reason)
}

pub(super) fn any_escape(board: &Board) -> Result<Answer, Error> {
    escape::any_safe(board, ahead_of_it(board)?.to(board.border()))
}
