//! The first move from every cell, where moves cannot be undone but nothing is held. Every move is
//! played once and filed under its end, and Dijkstra's search then follows them back from the goals.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::world::World;
use crate::search::queue::Ranked;
use crate::{Cell, Cost, Error, memory};

/// Writes a letter for each cell that has a route and is no goal.
pub(crate) fn point(world: &World, symbols: &mut [u8]) -> Result<(), Error> {
    let (grid, goals, order) = (world.grid, world.moves.goals, world.moves.order());
    let play = |cell, rank: usize| world.play(&world.state_at(cell), order[rank], &mut ()).ok();
    // Moves are numbered from 1 by their cell and their place in the order. Those with one end form a chain.
    let mut last_into = memory::zeroed::<usize>(grid.cell_count())?;
    let mut before = memory::zeroed::<usize>(grid.cell_count() * order.len() + 1)?;
    for cell in grid.cells().filter(|&cell| grid.is_floor(cell) && !goals.contains(cell)) {
        for rank in 0..order.len() {
            if let Some(played) = play(cell, rank) {
                let number = grid.cell_index(cell) * order.len() + rank + 1;
                before[number] =
                    std::mem::replace(&mut last_into[grid.cell_index(played.to.cell)], number);
            }
        }
    }

    let mut best = memory::collect((0..grid.cell_count()).map(|_| None::<(Cost, u8)>))?;
    let mut queue = BinaryHeap::new();
    for &goal in goals.cells() {
        memory::enqueue(&mut queue, Ranked(Reverse(Cost::default()), grid.cell_index(goal)))?;
    }
    while let Some(Ranked(Reverse(cost), end)) = queue.pop() {
        // Taking the chain makes any later, dearer visit find nothing.
        let mut number = std::mem::take(&mut last_into[end]);
        while number != 0 {
            let (index, rank) = ((number - 1) / order.len(), (number - 1) % order.len());
            let played = play(Cell::new(index / grid.cols(), index % grid.cols()), rank);
            let offer = (cost.plus(played.expect("this move was played before").cost), rank as u8);
            if best[index].is_none_or(|known| offer < known) {
                (best[index], symbols[index]) = (Some(offer), order[rank].letter() as u8);
                if last_into[index] != 0 {
                    memory::enqueue(&mut queue, Ranked(Reverse(offer.0), index))?;
                }
            }
            number = before[number];
        }
    }
    Ok(())
}
