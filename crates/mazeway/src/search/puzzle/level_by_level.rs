//! The canonical route where every move weighs the same. Taken in tie order, the first way to a state is
//! then the canonical one, and the store itself is the queue.

use super::state::{Packed, State};
use super::store::Store;
use super::world::World;
use crate::{Cell, Direction, Error, memory};

#[derive(Default)]
pub(super) struct LevelByLevel {
    /// For each state, the one before it above two bits of direction.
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
        if world.has_won(&start) {
            return Ok(Some(Vec::new()));
        }
        store.reset(world, false)?;
        store.add(&start, |_| true)?;
        for list in [&mut self.ways_in, &mut self.breaks] {
            list.clear();
            memory::push(list, 0)?;
        }
        let exits = world.has_plain_steps().then(|| world.grid.exits()).transpose()?;
        let order = world.rules.order.straight();
        let steps = order.map(|way| (way, store.packing.step(way)));
        let mut number = 0;
        while number < store.len() {
            store.report_progress()?;
            let mut from = store.get(number);
            from.breaks = if counts_breaks { self.breaks[number] } else { 0 };
            let winner = match exits.filter(|_| !world.is_near_tile(from.cell)) {
                Some(exits) => self.step_on(
                    store,
                    world,
                    (number, &from),
                    exits.at(exits.index(from.cell)),
                    steps,
                )?,
                None => self.play_on(store, world, (number, &from), order)?,
            };
            if let Some(winner) = winner {
                return self.letters_to(winner).map(Some);
            }
            number += 1;
        }
        Ok(None)
    }

    /// Adds the states that follow one, and returns the first of them that has won.
    #[inline(always)]
    fn play_on(
        &mut self,
        store: &mut Store,
        world: &World,
        (number, from): (usize, &State),
        order: [Direction; 4],
    ) -> Result<Option<usize>, Error> {
        let counts_breaks = world.counted_breaks() > 0;
        for letter in order {
            let Ok(played) = world.play(from, letter, |_, _| {}) else { continue };
            let has_no_more_breaks =
                |known: usize| !counts_breaks || self.breaks[known] <= played.to.breaks;
            let (next, true) = store.add(&played.to, has_no_more_breaks)? else { continue };
            self.note_way_in(number, letter)?;
            if counts_breaks {
                memory::push(&mut self.breaks, played.to.breaks)?;
            }
            if world.has_won(&played.to) {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    /// The same where each move is a plain step through one of the `exits`, which needs no unpacking.
    #[inline(always)]
    fn step_on(
        &mut self,
        store: &mut Store,
        world: &World,
        (number, from): (usize, &State),
        exits: u8,
        steps: [(Direction, i64); 4],
    ) -> Result<Option<usize>, Error> {
        let packed = store.packed(number);
        for (way, step) in steps {
            // Staying put leads to a known state, which spares a branch on the wall.
            let low = packed.low.wrapping_add_signed(if exits & way.bit() != 0 { step } else { 0 });
            let (next, true) = store.add_packed(Packed { low, ..packed }, |_| true)? else {
                continue;
            };
            self.note_way_in(number, way)?;
            if world.has_won(&State { cell: from.cell.step(way), ..*from }) {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn note_way_in(&mut self, from: usize, letter: Direction) -> Result<(), Error> {
        memory::push(&mut self.ways_in, (from as u32) << 2 | letter as u32 & 3)
    }

    fn letters_to(&self, mut state: usize) -> Result<Vec<Direction>, Error> {
        let mut letters = Vec::new();
        while state > 0 {
            memory::push(&mut letters, Direction::from_index(self.ways_in[state] as usize & 3))?;
            state = self.ways_in[state] as usize >> 2;
        }
        letters.reverse();
        Ok(letters)
    }
}
