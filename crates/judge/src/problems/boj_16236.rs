use crate::Error;
use crate::answer::{Answer, number};
use crate::ask::field::Field;
use crate::ask::refuse_past;
use crate::board::{Board, grid};

/// The shark may cross a fish of its own size, and grows once it has eaten as many as its size.
pub(super) fn answer(board: &Board) -> Result<Answer, Error> {
    refuse_past(100 * 100, board)?;
    let ((rows, cols), mut sea) = (board.size(), board.clone());
    let (mut meals, mut moves, mut size, mut eaten) = (vec![board.start()], 0, 2, 0);
    loop {
        let field = Field::new(
            &grid(rows, cols, |cell| sea.value(cell) > size),
            &meals[meals.len() - 1..],
        )?;
        let prey = sea.cells().filter(|&cell| (1..size).contains(&sea.value(cell)));
        let Some((steps, fish)) = prey.filter_map(|cell| Some((field.get(cell)?, cell))).min()
        else {
            return Ok(number::of_cells(
                board,
                moves,
                &meals,
                "it makes {number} moves, from meal to meal",
            )
            .shown_by(None));
        };
        sea.values[board.index(fish)] = 0;
        meals.push(fish);
        moves += steps;
        (size, eaten) = if eaten + 1 == size { (size + 1, 0) } else { (size, eaten + 1) };
    }
}
