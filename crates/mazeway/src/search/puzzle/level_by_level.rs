//! The canonical route where every move weighs the same. Taken in tie order, the first way to a state is
//! then the canonical one, and the store itself is the queue.

use super::store::Store;
use super::world::World;
use crate::{Cell, Direction, Error, memory};

#[derive(Default)]
pub(super) struct LevelByLevel {
    ways_in: Vec<u32>,
    /// For each state, if breaks are counted. One that comes later is of use only if it has fewer.
    breaks: Vec<u32>,
}

impl LevelByLevel {
    pub(super) fn solve(
        &mut self,
        store: &mut Store,
        world: &World,
        start: Cell,
    ) -> Result<Option<Vec<Direction>>, Error> {
        let (start, counts_breaks) = (world.state_at(start), world.counted_breaks() > 0);
        store.reset(world, false)?;
        store.add(&start, |_| true)?;
        for list in [&mut self.ways_in, &mut self.breaks] {
            list.clear();
            memory::push(list, 0)?;
        }
        let (order, mut number) = (world.rules.order.straight(), 0);
        while number < store.len() {
            store.report_progress()?;
            let mut from = store.get(number);
            from.breaks = if counts_breaks { self.breaks[number] } else { 0 };
            for letter in order {
                let Ok(played) = world.play(&from, letter, &mut ()) else { continue };
                let has_no_more_breaks =
                    |known: usize| !counts_breaks || self.breaks[known] <= played.to.breaks;
                let (next, true) = store.add(&played.to, has_no_more_breaks)? else { continue };
                memory::push(&mut self.ways_in, (number as u32) << 2 | letter as u32 & 3)?;
                if counts_breaks {
                    memory::push(&mut self.breaks, played.to.breaks)?;
                }
                if world.has_won(&played.to) {
                    return letters_to(next, &self.ways_in).map(Some);
                }
            }
            number += 1;
        }
        Ok(None)
    }
}

/// `ways_in` has for each state the one before it, above two bits of direction.
pub(super) fn letters_to(mut state: usize, ways_in: &[u32]) -> Result<Vec<Direction>, Error> {
    let mut letters = memory::with_capacity(64)?;
    while state > 0 {
        memory::push(&mut letters, Direction::from_index(ways_in[state] as usize & 3))?;
        state = ways_in[state] as usize >> 2;
    }
    letters.reverse();
    Ok(letters)
}
