//! Mazes without dead ends.

use super::{Dice, Rooms, impossible};
use crate::{Direction, Error};

pub(super) fn open_dead_ends(mut rooms: Rooms, dice: &mut Dice) -> Result<Rooms, Error> {
    if rooms.rows.min(rooms.cols) < 2 {
        return Err(impossible("a single corridor always has dead ends: the least size is 5x5"));
    }
    for room in rooms.all() {
        let doors = rooms.doors(room);
        if doors.count_ones() == 1 {
            let walls =
                Direction::each_in(!doors & 0xf).filter(|&way| rooms.contains(room.step(way)));
            // One door between two dead ends cures both, and leaves more of the maze standing.
            let shared = walls.clone().filter(|&way| rooms.doors(room.step(way)).count_ones() == 1);
            if let Some(way) = dice.pick(shared).or_else(|| dice.pick(walls)) {
                rooms.open_door(room, way);
            }
        }
    }
    Ok(rooms)
}
