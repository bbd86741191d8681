//! The questions that problems put to the engine.

pub(crate) mod field;
pub(crate) mod fire;
pub(crate) mod islands;
pub(crate) mod keys;
pub(crate) mod search;
pub(crate) mod states;
pub(crate) mod values;

use crate::Error;
use crate::board::Board;

/// For a question whose work grows faster than its board. The limit is far past the site's.
pub(crate) fn refuse_past(most_cells: usize, board: &Board) -> Result<(), Error> {
    let (rows, cols) = board.size();
    match board.area() <= most_cells {
        true => Ok(()),
        false => Err(Error::Request(format!(
            "the board is {rows}×{cols}, and this problem is answered up to {most_cells} cells"
        ))),
    }
}
