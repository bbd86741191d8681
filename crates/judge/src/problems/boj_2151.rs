use mazeway::Cell;

use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::states::{COUNTED, Found, State, cheapest};
use crate::board::{Board, Kind, Mark, STRAIGHT};
use crate::promise::Promise;

const SPOT: Kind = Kind::Other(0);
/// A state's number is the place of its heading in [`STRAIGHT`], or this before the beam has one.
const UNAIMED: usize = 4;

pub(super) const SOLVABLE: Promise = Promise {
    words: "the beam can get there",
    holds: |board| beam(board).is_ok_and(|found| found.is_some()),
    mend: |board, _| {
        let doors = board.marked(Kind::Start);
        let &[from, to] = &doors[..] else { return };
        let corner = Cell::new(to.row, from.col);
        (from.row..=to.row).for_each(|row| board.set_wall(Cell::new(row, from.col), false));
        (from.col.min(to.col)..=from.col.max(to.col))
            .for_each(|col| board.set_wall(Cell::new(to.row, col), false));
        if board.marks.iter().all(|mark| mark.cell != corner) {
            board.marks.push(Mark::new(corner, SPOT));
        }
    },
};

fn beam(board: &Board) -> Result<Option<Found>, Error> {
    let (doors, spots) = (board.marked(Kind::Start), &board.marked(SPOT));
    let &[first, second] = &doors[..] else { return Ok(None) };
    let moves = |(from, heading): State| {
        STRAIGHT.into_iter().enumerate().filter_map(move |(way, offset)| {
            let is_straight = heading == way || heading == UNAIMED;
            let is_mirrored = heading + way != 3 && spots.binary_search(&from).is_ok();
            (is_straight || is_mirrored).then_some((
                (board.open(from, offset)?, way),
                if is_straight { 1 } else { COUNTED },
            ))
        })
    };
    cheapest(board, (first, UNAIMED), moves, |(cell, _)| cell == second)
}

pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    let found = beam(board)?.map(|found| Found { cost: found.cost / COUNTED, ..found });
    Ok(number::of_found(board, found, "the fewest mirrors are {number}, and the beam then goes"))
}
