//! Answers that follow from the distance of every cell.

use crate::Error;
use crate::answer::matrix::{self, Style};
use crate::answer::{Answer, number};
use crate::ask::field::{Field, meeting_point};
use crate::ask::states::nearest_sources;
use crate::board::{Board, Kind};

pub(super) fn distances_in_lines(board: &Board) -> Result<Answer, Error> {
    matrix::distances(board, Style { is_nested: false, wall: 0, unreached: -1 })
}

pub(super) fn distances_in_lists(board: &Board) -> Result<Answer, Error> {
    matrix::distances(board, Style { is_nested: true, wall: -1, unreached: -1 })
}

pub(super) fn rooms(board: &Board) -> Result<Answer, Error> {
    matrix::distances(board, Style { is_nested: true, wall: -1, unreached: i32::MAX.into() })
}

/// The greatest distance from a start, or -1 if any floor is not reached.
pub(super) fn time_to_cover(board: &Board) -> Result<Answer, Error> {
    let sources = board.marks_of(Kind::Start).map(|source| (source.cell, 0));
    let nearest = nearest_sources(board, sources)?;
    let days = |cell| nearest[board.index(cell)].map(|(days, _)| days);
    let last = board.floor().max_by_key(|&cell| days(cell).unwrap_or(u64::MAX));
    Ok(match last.map(|cell| (days(cell), board.name(cell))) {
        Some((None, cell)) => number::plain(None, format!("the cell at {cell} is never reached")),
        Some((Some(days @ 1..), cell)) => number::plain(
            Some(days),
            format!("all cells are reached, and the farthest, at {cell}, is {days} away"),
        ),
        _ => number::plain(Some(0), "no cell is left to reach"),
    })
}

pub(super) fn farthest(board: &Board) -> Result<Answer, Error> {
    Ok(match Field::of(board)?.farthest() {
        Some((steps @ 1.., cell)) => {
            number::plain(Some(steps), format!("the farthest 0, at {cell}, is {steps} from a 1"))
        }
        Some(_) => number::plain(None, "there is no 0"),
        None => number::plain(None, "there is no 1"),
    })
}

pub(super) fn best_meeting(board: &Board) -> Result<Answer, Error> {
    Ok(match meeting_point(board)? {
        Some((sum, cell)) => {
            number::plain(Some(sum), format!("the best cell, {cell}, is {sum} from the 1s in all"))
        }
        None => number::plain(None, "no 0 can reach every 1"),
    })
}

pub(super) fn people_met(board: &Board) -> Result<Answer, Error> {
    let (field, people) = (Field::of(board)?, board.marked(Kind::Goal));
    let met = people.iter().filter(|&&person| field.get(person).is_some()).count() as u64;
    let reason = format!("a walk may pass a P, and reaches {met} of the {}", people.len());
    Ok(number::or_word(Some(met).filter(|&met| met > 0), "TT", reason))
}
