//! The usual way to the canonical route of a rolling ball: Dijkstra with the route in the queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazeway::Cell;

use crate::board::Board;

pub fn roll(board: &Board, (start, hole): (Cell, Cell)) -> Option<(u64, String)> {
    let hole = board.index(hole);
    let mut settled = vec![false; board.floor.len()];
    let mut queue = BinaryHeap::from([Reverse((0, String::new(), board.index(start)))]);
    while let Some(Reverse((distance, route, cell))) = queue.pop() {
        if cell == hole {
            return Some((distance, route));
        }
        if std::mem::replace(&mut settled[cell], true) {
            continue;
        }
        for (offset, letter) in board.offsets().into_iter().zip(["d", "l", "r", "u"]) {
            let (mut ball, mut length) = (cell, 0);
            while ball != hole && board.floor[ball.wrapping_add_signed(offset)] {
                (ball, length) = (ball.wrapping_add_signed(offset), length + 1);
            }
            if !settled[ball] {
                queue.push(Reverse((distance + length, [&route, letter].concat(), ball)));
            }
        }
    }
    None
}
