use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::refuse_past;
use crate::ask::states::{State, cheapest};
use crate::board::{Board, Kind, STRAIGHT};

const MOST_TILTS: u64 = 10;

/// A state is the red marble's cell and the place of the blue one.
pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    refuse_past(10_000, board)?;
    let hole = board.first(Kind::Goal);
    let tilt = |(red, blue): State, (down, right)| {
        let roll = |from| {
            std::iter::successors(Some(from), |&at| {
                board.open(at, (down, right)).filter(|_| at != hole)
            })
            .enumerate()
            .last()
        };
        let [(red_went, mut red), (blue_went, mut blue)] = [roll(red)?, roll(board.cell(blue))?];
        (blue != hole).then_some(())?;
        // The one that rolled farther was behind.
        if red == blue {
            *if red_went > blue_went { &mut red } else { &mut blue } =
                board.shifted(red, (-down, -right))?;
        }
        Some(((red, board.index(blue)), 1))
    };
    let tilts = |state| STRAIGHT.into_iter().filter_map(move |way| tilt(state, way));
    let start = (board.start(), board.index(board.first(Kind::Other(0))));
    let Some(found) = cheapest(board, start, tilts, |(red, _)| red == hole)? else {
        return Ok(number::plain(None, "no tilts drop R without B"));
    };
    let states = number::listed(
        found.states.iter().map(|&(red, blue)| format!("R {red} B {}", board.cell(blue))),
    );
    let reason =
        format!("the fewest tilts are {}, and at most {MOST_TILTS} count: {states}", found.cost);
    let mut answer = number::plain(Some(found.cost).filter(|&tilts| tilts <= MOST_TILTS), reason);
    answer.magnitude = found.cost.min(MOST_TILTS + 1);
    Ok(answer)
}
