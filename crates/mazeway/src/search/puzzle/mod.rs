//! The search over states, for tiles, edges, breaks and turns in any mix.
//!
//! A [state](state) is a cell, what is held, the breaks so far and a heading. Moves cannot be undone
//! here, so every search runs forward from the start, and knows the rules only through the [`World`].

mod best_routes;
mod cheapest;
pub(crate) mod flow;
mod hope;
mod level_by_level;
mod memo;
mod meter;
mod player;
mod radix_heap;
mod short_states;
mod state;
mod store;
mod weights;
mod world;

pub(crate) use self::best_routes::{BestRoutes, Trail};
use self::cheapest::{Cheapest, Scratch};
use self::level_by_level::LevelByLevel;
pub use self::meter::Watcher;
pub(crate) use self::player::Player;
use self::short_states::ShortStates;
pub(crate) use self::state::State;
use self::store::Store;
use self::weights::{Label, Weights};
pub(crate) use self::world::{Fault, World};
use super::Starts;
use super::labels::Labels;
use crate::{Cell, Cost, Error, Route, memory};

#[derive(Default)]
pub(crate) struct PuzzleSearch {
    store: Store,
    level_by_level: LevelByLevel,
    short_states: ShortStates,
    /// For each cell of a field, one more than the number of its cheapest state.
    best_states: Labels<u32>,
    narrow: Scratch<u64>,
    wide: Scratch<u128>,
}

/// All that a player can do.
pub(crate) struct Survey {
    pub(crate) reachable_count: usize,
    pub(crate) traps: Vec<Cell>,
    pub(crate) trap_route: Option<Route>,
}

/// Runs a function of a [`Cheapest`] with labels that are wide enough.
macro_rules! with_labels {
    ($search:expr, $world:expr, aimed: $is_aimed:expr, $function:ident($($argument:expr),*)) => {{
        let (world, weights, store) = ($world, Weights::new($world, $is_aimed), &mut $search.store);
        if weights.bits <= u64::BITS {
            $function(Cheapest { world, weights, store, scratch: &mut $search.narrow }, $($argument),*)
        } else {
            $function(Cheapest { world, weights, store, scratch: &mut $search.wide }, $($argument),*)
        }
    }};
}

impl PuzzleSearch {
    pub(crate) fn watch(&mut self, watcher: Option<Watcher>) {
        self.store.meter.watcher = watcher;
    }

    pub(crate) fn solve(&mut self, world: &World, start: Cell) -> Result<Option<Route>, Error> {
        if Weights::are_equal(world) {
            let letters = match ShortStates::packing(world) {
                _ if world.has_won(&world.state_at(start)) => Some(Vec::new()),
                Some(packing) => {
                    self.short_states.solve(&mut self.store.meter, world, packing, start)?
                }
                None => self.level_by_level.solve(&mut self.store, world, start)?,
            };
            return letters.map(|letters| Player::route_of(world, start, letters)).transpose();
        }
        let has_won = |state: &State| world.has_won(state);
        first(
            world,
            start,
            &with_labels!(self, world, aimed: true, best_routes(start, &has_won, false))?,
        )
    }

    /// The canonical route to one of `cells`, which are in reading order.
    pub(crate) fn route_to(
        &mut self,
        world: &World,
        start: Cell,
        cells: &[Cell],
    ) -> Result<Option<Route>, Error> {
        let is_there = |state: &State| cells.binary_search(&state.cell).is_ok();
        first(
            world,
            start,
            &with_labels!(self, world, aimed: false, best_routes(start, &is_there, false))?,
        )
    }

    pub(crate) fn best_routes(&mut self, world: &World, start: Cell) -> Result<BestRoutes, Error> {
        with_labels!(self, world, aimed: true, best_routes(start, &|state| world.has_won(state), true))
    }

    /// The cells where one can stand, in reading order, each with the least cost of that.
    pub(crate) fn field(
        &mut self,
        world: &World,
        starts: Starts,
    ) -> Result<Vec<(Cell, Cost)>, Error> {
        with_labels!(self, world, aimed: false, field(starts, &mut self.best_states))
    }

    pub(crate) fn survey(&mut self, world: &World, start: Cell) -> Result<Survey, Error> {
        with_labels!(self, world, aimed: false, survey(start))
    }
}

fn first(world: &World, start: Cell, best: &BestRoutes) -> Result<Option<Route>, Error> {
    best.next(None)?.map(|trail| Player::route_of(world, start, best.letters(&trail))).transpose()
}

fn best_routes<L: Label>(
    mut search: Cheapest<L>,
    start: Cell,
    is_end: &dyn Fn(&State) -> bool,
    wants_all: bool,
) -> Result<BestRoutes, Error> {
    match search.settle(Starts::free(&[start]), is_end)? {
        Some(_) => search.best_routes(&|_, state| is_end(state), wants_all),
        None => Ok(BestRoutes::default()),
    }
}

fn field<L: Label>(
    mut search: Cheapest<L>,
    starts: Starts,
    best_states: &mut Labels<u32>,
) -> Result<Vec<(Cell, Cost)>, Error> {
    search.settle(starts, &|_| false)?;
    let (grid, mut reached) = (search.world.grid, Vec::new());
    best_states.reset(grid.cell_count())?;
    for number in 0..search.store.len() {
        let index = grid.cell_index(search.store.get(number).cell);
        let best = best_states[index] as usize;
        if best == 0 {
            best_states.note(&[index as u32]);
            memory::push(&mut reached, index as u32)?;
        }
        if best == 0 || search.label(number) < search.label(best - 1) {
            best_states[index] = number as u32 + 1;
        }
    }
    reached.sort_unstable();
    memory::collect(reached.into_iter().map(|index| {
        let number = best_states[index as usize] as usize - 1;
        (search.store.get(number).cell, search.weights.cost(search.label(number)))
    }))
}

fn survey<L: Label>(mut search: Cheapest<L>, start: Cell) -> Result<Survey, Error> {
    const REACHABLE: u8 = 1;
    const TRAP: u8 = 2;
    search.settle(Starts::free(&[start]), &|_| false)?;
    let (world, grid) = (search.world, search.world.grid);
    let can_win = hope::can_win(search.store, world)?;
    let mut cells = memory::zeroed::<u8>(grid.cell_count())?;
    for (number, &can_win) in can_win.iter().enumerate() {
        cells[grid.cell_index(search.store.get(number).cell)] |=
            if can_win { REACHABLE } else { TRAP };
    }
    let traps =
        memory::collect(grid.cells().filter(|&cell| cells[grid.cell_index(cell)] & TRAP != 0))?;

    let lost = || (0..can_win.len()).filter(|&number| !can_win[number]);
    let least = lost().map(|number| search.label(number)).min();
    let nearest = memory::collect(lost().filter(|&number| Some(search.label(number)) == least))?;
    let trap_route = match least {
        Some(_) => first(
            world,
            start,
            &search.best_routes(&|number, _| nearest.binary_search(&number).is_ok(), false)?,
        )?,
        None => None,
    };
    Ok(Survey {
        reachable_count: cells.iter().filter(|&&cell| cell != 0).count(),
        traps,
        trap_route,
    })
}
