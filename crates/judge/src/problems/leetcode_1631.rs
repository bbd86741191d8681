use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::states::fewest_moves;
use crate::ask::values::least_limit;
use crate::board::Board;

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    let route = |effort| {
        let steps = |from| {
            board
                .beside(from)
                .filter(move |&to| board.value(to).abs_diff(board.value(from)) <= effort)
        };
        fewest_moves(board, board.corners(), steps)
    };
    let (effort, mut found) =
        least_limit(board.values.iter().max().map_or(0, |&highest| highest as u64), route)?;
    found.iter_mut().for_each(|found| found.cost = effort);
    Ok(number::of_found(
        board,
        found,
        "every route has a step of {number} or more, up or down, and this one has none steeper",
    ))
}
