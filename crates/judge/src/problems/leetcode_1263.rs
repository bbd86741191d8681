use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::refuse_past;
use crate::ask::states::{COUNTED, State, cheapest};
use crate::board::{Board, Kind, STRAIGHT};

/// A state is the player's cell and the place of the box.
pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    refuse_past(5000, board)?;
    let moves = |(player, place): State| {
        STRAIGHT.into_iter().filter_map(move |way| match board.open(player, way)? {
            to if board.index(to) == place => {
                Some(((to, board.index(board.open(to, way)?)), COUNTED))
            }
            to => Some(((to, place), 1)),
        })
    };
    let [first, target] = [Kind::Other(0), Kind::Goal].map(|kind| board.index(board.first(kind)));
    let Some(found) = cheapest(board, (board.start(), first), moves, |(_, place)| place == target)?
    else {
        return Ok(number::plain(None, "no pushes bring the box to the target"));
    };
    let mut places = Vec::from_iter(found.states.iter().map(|&(_, place)| board.cell(place)));
    places.dedup();
    Ok(number::of_cells(
        board,
        found.cost / COUNTED,
        &places,
        "the fewest pushes are {number}, and take the box over",
    )
    .shown_by(None))
}
