//! Words for the walls that block a move.

use crate::message::{Message, message};
use crate::options::rules::DIAGONAL;
use crate::search::moves::{Moves, Obstacle};
use crate::{Cell, Diagonal, Direction};

pub(super) fn describe(
    moves: &Moves,
    from: Cell,
    direction: Direction,
    obstacle: Obstacle,
) -> Message {
    let (grid, ahead) = (moves.grid, from.step(direction));
    let rule = if moves.rules.rolls { ", and a roll must advance at least one cell" } else { "" };
    match obstacle {
        Obstacle::NoDiagonals if moves.rules.rolls => {
            "is diagonal, but a ball rolls straight".into()
        }
        Obstacle::NoDiagonals => message!("is diagonal, which needs ", DIAGONAL),
        Obstacle::Wall if !grid.is_wall(ahead) => {
            format!("hits the thin wall before {ahead}{rule}").into()
        }
        Obstacle::Wall if grid.contains(ahead) => format!("hits the wall at {ahead}{rule}").into(),
        Obstacle::Wall => format!("hits the edge of the grid{rule}").into(),
        Obstacle::Corner => {
            let [first, second] = direction.sides().map(|side| from.step(side));
            if moves.rules.diagonal == Diagonal::OneWall {
                format!("squeezes between the walls at {first} and {second}").into()
            } else {
                let wall = if grid.is_wall(first) { first } else { second };
                format!("cuts the corner of the wall at {wall}").into()
            }
        }
    }
}
