//! Routes over cells that have heights or prices.

use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::field::Field;
use crate::ask::states::{COUNTED, cheapest};
use crate::ask::values::{best_sum, lowest_level};
use crate::board::{Board, Kind, grid};

pub(super) fn least_sum(board: &Board) -> Result<Answer, Error> {
    Ok(best_sum(board, |sum| sum, "the least sum is {number}, counting both corners"))
}

/// No cell is negative, so a diagonal move never gains on going round.
pub(super) fn greatest_sum(board: &Board) -> Result<Answer, Error> {
    Ok(best_sum(board, |sum| -sum, "the greatest sum is {number}, counting both corners"))
}

pub(super) fn cheapest_walk(board: &Board) -> Result<Answer, Error> {
    let price = |cell| board.value(cell) as u64;
    let moves = |(from, _)| board.beside(from).map(|to| ((to, 0), 1 + COUNTED * price(to)));
    let [start, goal] = board.corners();
    let mut found = cheapest(board, (start, 0), moves, |(cell, _)| cell == goal)?;
    found.iter_mut().for_each(|found| found.cost = price(start) + found.cost / COUNTED);
    Ok(number::of_found(board, found, "the cheapest route costs {number}, counting both corners"))
}

pub(super) fn lowest_flood(board: &Board) -> Result<Answer, Error> {
    let reason =
        "no route stays under {number}, counting both corners, and this one goes no higher";
    lowest_level(board, board.corners(), |cell| board.value(cell) as u64, reason)
}

/// A cell's height is the day on which its ice melts.
pub(super) fn thaw(board: &Board) -> Result<Answer, Error> {
    let ((rows, cols), swans) = (board.size(), board.marked(Kind::Start));
    let thaw = Field::new(&grid(rows, cols, |_| false), &Vec::from_iter(board.floor()))?;
    let reason =
        "the Ls' own cells are water, and no way is open before day {number}, when this one is";
    lowest_level(board, [swans[0], swans[1]], |cell| thaw.get(cell).unwrap_or(0), reason)
}
