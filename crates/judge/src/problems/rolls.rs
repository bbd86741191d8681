//! A ball that rolls until it hits a wall.

use mazeway::{Arrive, Minimize, Route, Rules};

use crate::Error;
use crate::answer::route::{self, Spelling};
use crate::answer::{Answer, number, truth};
use crate::ask::search::Search;
use crate::board::Board;

fn resting() -> Rules {
    Rules::roll().arrive(Arrive::Stop)
}

pub(super) fn into_a_hole(board: &Board) -> Result<Answer, Error> {
    route::canonical(Search::new(board, Rules::roll()), Spelling::Lower)
}

pub(super) fn can_rest(board: &Board) -> Result<Answer, Error> {
    truth::has_route(Search::new(board, resting()))
}

pub(super) fn least_distance(board: &Board) -> Result<Answer, Error> {
    let reason = "the shortest route, {route}, covers a distance of {number}";
    number::of_route(Search::new(board, resting()), "-1", Route::distance, reason)
}

pub(super) fn fewest_moves(board: &Board) -> Result<Answer, Error> {
    number::moves(Search::new(board, resting().minimize(Minimize::Moves)))
}
