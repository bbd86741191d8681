//! Playing a route's text in a puzzle, and saying what ended a move.

use super::obstacles;
use super::record::{Replay, Total};
use crate::message::{Message, message};
use crate::options::rules::BREAKS;
use crate::route::scan;
use crate::search::moves::{Moves, Obstacle};
use crate::search::puzzle::{Fault, Player, World};
use crate::{Cell, Direction, Error, ErrorKind, Tile, memory};

/// A route can go round a puzzle for ever, so the cells that it enters are limited to this many more
/// than four times all of them.
const MOST_DISTANCE: u64 = 10_000_000;

pub(super) fn replay(text: &str, moves: &Moves, start: Cell) -> Result<Replay, Error> {
    let world = World::new(moves)?;
    let (mut player, mut fault) = (Player::new(&world, start), None);
    let letters = scan::repeats(text)?.flat_map(|repeat| {
        (0..repeat.times).flat_map(move |_| [repeat.first].into_iter().chain(repeat.second))
    });
    for letter in letters {
        let (from, number) = (player.state.cell, player.route.moves() + 1);
        let reason = if moves.rules.has_holes() && world.has_won(&player.state) {
            Some(format!("comes after play has ended at {from}").into())
        } else {
            player.play(letter)?.map(|fault| {
                message!(format!("from {from} "), describe(&world, from, letter, fault))
            })
        };
        if let Some(reason) = reason {
            fault = Some((Some(letter), message!(format!("move {number} ({letter}) "), reason)));
            break;
        }
        if player.route.distance() > MOST_DISTANCE + 4 * moves.grid.cell_count() as u64 {
            let message = "in a puzzle, a route of more than ten million cells is too long to play";
            return Err(Error::new(ErrorKind::Limit, message));
        }
    }
    let coins_left = memory::collect(world.coins_left(&player.state))?;
    let total = Total::of(player.route.cost());
    let Player { route, state, turns, .. } = player;
    Ok(Replay { route, total, fault, touched: None, state: Some(state), turns, coins_left })
}

fn describe(world: &World, from: Cell, letter: Direction, fault: Fault) -> Message {
    let unbroken = |cell| match world.rules.has_breaks() {
        true if world.is_breakable(cell) => ", and no breaks are left",
        true => ", which does not break",
        false => "",
    };
    match fault {
        Fault::Plain(Obstacle::Wall) => match world.next_cell(from, letter) {
            Ok(Some(wall)) => format!("hits the wall at {wall}{}", unbroken(wall)),
            _ if world.grid.has_thin_walls() => "hits a thin wall".into(),
            _ => "hits the edge of the grid".into(),
        },
        Fault::Plain(obstacle) => return obstacles::describe(world.moves, from, letter, obstacle),
        Fault::Shut(cell, Tile::Breakable) if !world.rules.has_breaks() => {
            return message!(format!("hits the breakable wall at {cell}, which needs "), BREAKS);
        }
        Fault::Shut(cell, Tile::Door(key)) => {
            format!("hits the door at {cell}, which is locked until the key `{key}` is held")
        }
        Fault::Shut(cell, Tile::Gate) => format!("hits the gate at {cell}, which has shut"),
        Fault::Shut(cell, Tile::OneWay(way)) => {
            format!("hits the one-way cell at {cell}, which can be entered only going {way}")
        }
        Fault::Shut(cell, _) => format!("hits the wall at {cell}{}", unbroken(cell)),
        Fault::Against(way) => format!("starts on an arrow, so it must go {way}"),
        Fault::Lost(cell, Tile::Pit) => format!("falls into the pit at {cell}"),
        Fault::Lost(cell, _) => format!("hits the spike at {cell}"),
        Fault::OverTheEdge => "falls off the edge of the grid, into the pit around it".into(),
        Fault::Endless => "rolls round for ever, an endless roll".into(),
    }
    .into()
}
