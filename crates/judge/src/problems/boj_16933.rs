use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::states::{State, cheapest};
use crate::board::{Board, STRAIGHT};

/// A state's number is twice its breaks, and 1 more at night. Waiting is of use only just before a break.
pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    let moves = |(from, number): State| {
        let (breaks, is_night) = (number / 2, number % 2);
        STRAIGHT.into_iter().filter_map(move |offset| match board.shifted(from, offset)? {
            to if !board.grid.is_wall(to) => Some(((to, number ^ 1), 1)),
            to => ((breaks as u64) < board.numbers[0])
                .then_some(((to, 2 * breaks + 3), 1 + is_night as u64)),
        })
    };
    let [start, goal] = board.corners();
    let mut found = cheapest(board, (start, 0), moves, |(cell, _)| cell == goal)?;
    found.iter_mut().for_each(|found| found.cost += 1);
    Ok(number::of_found(
        board,
        found,
        "a quickest route takes {number}, counting the start and each wait for the day before a wall",
    ))
}
