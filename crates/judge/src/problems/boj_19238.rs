use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::field::Field;
use crate::ask::refuse_past;
use crate::board::{Board, Kind};
use crate::promise::{Promise, by_luck};

pub(super) const REAL_RIDES: Promise =
    by_luck("no two rides begin on the same cell, and none ends where it begins", |board| {
        board.marked(Kind::From).is_sorted_by(|a, b| a < b)
            && board.pairs().iter().all(|[from, to]| from != to)
    });

/// A move burns 1, and it is enough to arrive with none left.
pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    refuse_past(100 * 100, board)?;
    let (mut waiting, mut taxi, mut fuel, mut log) =
        (board.pairs(), board.start(), board.numbers[0], Vec::new());
    while !waiting.is_empty() {
        let field = Field::new(&board.grid, &[taxi])?;
        let nearest = (0..waiting.len()).min_by_key(|&place| {
            (field.get(waiting[place][0]).unwrap_or(u64::MAX), waiting[place][0])
        });
        let [from, to] = waiting.swap_remove(nearest.unwrap_or(0));
        let legs = field.get(from).zip(Field::new(&board.grid, &[from])?.get(to));
        let Some((fetch, ride)) = legs.filter(|(fetch, ride)| fetch + ride <= fuel) else {
            let cause =
                legs.map_or("has no way".into(), |(fetch, ride)| format!("needs {fetch} + {ride}"));
            return Ok(number::plain(
                None,
                format!(
                    "with cells counted from 0: the taxi is at {taxi} with {fuel} fuel, and the next ride, from {from} to {to}, {cause}"
                ),
            ));
        };
        (taxi, fuel) = (to, (fuel - fetch).saturating_add(ride));
        log.push(format!("{from} to {to} leaves {fuel}"));
    }
    Ok(number::plain(
        Some(fuel),
        format!("with cells counted from 0: {}", number::listed(log.into_iter())),
    ))
}
