//! Which states can still win: those from which a chain of moves leads to one that has.

use super::store::Store;
use super::world::World;
use crate::{Error, memory};

/// For a store that holds every state that can be reached.
pub(super) fn can_win(store: &mut Store, world: &World) -> Result<Vec<bool>, Error> {
    // The moves are turned round by counting those into each state, and then filing them.
    let mut ends = memory::zeroed::<u32>(store.len() + 1)?;
    for_each_move(store, world, &mut |_, to| ends[to + 1] += 1)?;
    (1..ends.len()).for_each(|state| ends[state] += ends[state - 1]);
    let mut sources = memory::zeroed::<u32>(ends[store.len()] as usize)?;
    for_each_move(store, world, &mut |from, to| {
        sources[ends[to] as usize] = from as u32;
        ends[to] += 1;
    })?;

    let mut can_win =
        memory::collect((0..store.len()).map(|number| world.has_won(&store.get(number))))?;
    let mut unfollowed =
        memory::collect((0..store.len() as u32).filter(|&number| can_win[number as usize]))?;
    while let Some(state) = unfollowed.pop() {
        let first = (state as usize).checked_sub(1).map_or(0, |before| ends[before]);
        for &source in &sources[first as usize..ends[state as usize] as usize] {
            if !std::mem::replace(&mut can_win[source as usize], true) {
                memory::push(&mut unfollowed, source)?;
            }
        }
    }
    Ok(can_win)
}

fn for_each_move(
    store: &mut Store,
    world: &World,
    visit: &mut dyn FnMut(usize, usize),
) -> Result<(), Error> {
    for number in 0..store.len() {
        store.report_progress()?;
        let from = store.get(number);
        for &letter in world.moves.order().iter().filter(|_| !world.has_won(&from)) {
            if let Some(next) =
                world.play(&from, letter, &mut ()).ok().and_then(|played| store.find(&played.to))
            {
                visit(number, next);
            }
        }
    }
    Ok(())
}
