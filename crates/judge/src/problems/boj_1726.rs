use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::states::{State, cheapest};
use crate::board::{Board, Kind};

/// As the site numbers them from 1. Each has its opposite beside it.
const HEADINGS: [(&str, (isize, isize)); 4] =
    [("east", (0, 1)), ("west", (0, -1)), ("south", (1, 0)), ("north", (-1, 0))];

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    let [first @ 1..=4, last @ 1..=4] = board.numbers[..] else {
        return Err(Error::Request("a heading is 1, 2, 3 or 4".into()));
    };
    let moves = |(from, heading): State| {
        let (down, right) = HEADINGS[heading].1;
        let dashes = (1..=3).map_while(move |cells| {
            Some((board.open(from, (cells * down, cells * right))?, heading))
        });
        dashes.chain([(from, heading ^ 2), (from, heading ^ 3)]).map(|to| (to, 1))
    };
    let goal = (board.first(Kind::Goal), last as usize - 1);
    let found = cheapest(board, (board.start(), first as usize - 1), moves, |state| state == goal)?;
    Ok(found.map_or_else(
        || number::of_found(board, None, ""),
        |found| {
            let states = number::listed(
                found
                    .states
                    .iter()
                    .map(|&(cell, heading)| format!("{cell} {}", HEADINGS[heading].0)),
            );
            number::plain(
                Some(found.cost),
                format!(
                    "the fewest commands are {}, with cells counted from 0: {states}",
                    found.cost
                ),
            )
        },
    ))
}
