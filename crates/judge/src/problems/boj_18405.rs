use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::states::nearest_sources;
use crate::board::{Board, Kind};
use crate::promise::Promise;

pub(super) const KNOWN_VIRUSES: Promise = Promise {
    words: "no value is over k",
    holds: |board| board.values.iter().all(|&virus| virus as u64 <= board.numbers[0]),
    mend: |board, _| board.numbers[0] = board.values.iter().max().map_or(1, |&virus| virus as u64),
};

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    let (cell, seconds) = (board.first(Kind::Goal), board.numbers[1]);
    let viruses =
        board.cells().map(|cell| (cell, board.value(cell) as u64)).filter(|&(_, virus)| virus > 0);
    Ok(match nearest_sources(board, viruses)?[board.index(cell)] {
        Some((steps, virus)) if steps <= seconds => number::plain(
            Some(virus),
            format!(
                "the nearest viruses are {steps} steps away, and the lowest of those is {virus}"
            ),
        ),
        _ => number::plain(Some(0), format!("no virus is within {seconds} steps")),
    })
}
