use mazeway::Cell;
use rand::RngExt;

use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::field::Field;
use crate::ask::refuse_past;
use crate::board::{Board, Kind};
use crate::promise::Promise;

pub(super) const ENOUGH_SOURCES: Promise = Promise {
    words: "there are at least m 2s",
    holds: |board| board.numbers[0] <= board.marks.len() as u64,
    mend: |board, rng| board.numbers[0] = rng.random_range(1..=board.marks.len().max(1) as u64),
};

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    refuse_past(200 * 200, board)?;
    let sources = board.marked(Kind::Start);
    if !(1..=sources.len() as u64).contains(&board.numbers[0]) {
        return Err(Error::Request(format!(
            "m must be from 1 to the number of 2s, which is {}",
            sources.len()
        )));
    }
    let (empty, mut best) =
        (Vec::from_iter(board.floor().filter(|cell| !sources.contains(cell))), Vec::new());
    for choice in (0_u32..1 << sources.len())
        .filter(|choice| u64::from(choice.count_ones()) == board.numbers[0])
    {
        let picked = Vec::from_iter(
            (0..sources.len()).filter(|place| choice >> place & 1 == 1).map(|place| sources[place]),
        );
        let field = Field::new(&board.grid, &picked)?;
        best.extend(
            empty
                .iter()
                .try_fold(0, |time, &cell| Some(field.get(cell)?.max(time)))
                .map(|time| (time, picked)),
        );
    }
    Ok(best.into_iter().min().map_or_else(
        || number::plain(None, "every choice leaves some 0 unreached"),
        |(time, picked)| {
            let picked = Vec::from_iter(picked.iter().map(Cell::to_string)).join(" and ");
            number::plain(
                Some(time),
                format!("from {picked}, every 0 is reached in {time}; the other 2s need not be"),
            )
        },
    ))
}
