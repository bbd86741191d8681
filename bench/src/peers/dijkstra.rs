//! A distance field by Dijkstra's algorithm, with flat arrays and a binary heap that is kept.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use mazeway::Cell;

use crate::board::Board;
use crate::motion::Walker;

pub const UNREACHED: u64 = u64::MAX;

/// A weight and a cell, compared by the weight alone.
#[derive(PartialEq, Eq)]
pub struct Entry(Reverse<u64>, u32);

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `cost` is that of entering the cell at an index.
pub fn field<W: Walker>(
    board: &Board,
    cost: impl Fn(usize) -> u64,
    heap: &mut BinaryHeap<Entry>,
    start: Cell,
) -> Vec<u64> {
    let (mut weights, floor) = (vec![UNREACHED; board.floor.len()], &board.floor[..]);
    weights[board.index(start)] = 0;
    heap.push(Entry(Reverse(0), board.index(start) as u32));
    let straight @ [down, left, right, up] = board.offsets();
    while let Some(Entry(Reverse(weight), cell)) = heap.pop() {
        if weight > weights[cell as usize] {
            continue;
        }
        let at = |offset| (cell as usize).wrapping_add_signed(offset);
        let mut offer = |next: usize, step: u64| {
            let arrival = weight + step * cost(next);
            if arrival < weights[next] && floor[next] {
                weights[next] = arrival;
                heap.push(Entry(Reverse(arrival), next as u32));
            }
        };
        straight.into_iter().for_each(|offset| offer(at(offset), W::WEIGHTS.0));
        for (one, other) in [(down, left), (down, right), (up, left), (up, right)] {
            if W::passes(|| floor[at(one)], || floor[at(other)]) {
                offer(at(one + other), W::WEIGHTS.1);
            }
        }
    }
    weights
}
