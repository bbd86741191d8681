//! Questions about a world, put to the [`Search`] and translated back into cells and routes.

use std::collections::HashMap;

use hashbrown::DefaultHashBuilder;
use num_bigint::BigUint;

use super::pushes::Pushes;
use super::sokoban::Room;
use super::space::{Label, WorldSpace};
use super::tour::Tour;
use super::weights::Weights;
use super::{Player, World, flow};
use crate::search::Starts;
use crate::search::space::{Routes, Search, Watcher};
use crate::{Cell, Cost, Direction, Error, ErrorKind, Route, memory};

/// About so many cells are passed between two reports of progress.
const CELLS_BETWEEN_REPORTS: usize = 1 << 18;

#[derive(Default)]
pub(crate) struct WorldSearch {
    narrow: Search<u64, u64>,
    wide: Search<u64, u128>,
    by_pushes: Search<u128, u32>,
    pub(crate) watcher: Option<Watcher>,
    pub(crate) most_states: u64,
}

/// The moves of all best routes.
pub(crate) type BestRoutes = Routes<u64, Option<Direction>, ()>;

/// The least cost of standing on each cell.
#[derive(Clone)]
pub(crate) enum Field {
    /// The cells that are reached, in reading order.
    Listed(Vec<(Cell, Cost)>),
    /// For each cell in reading order, a + 1 and b of its cost a + b√2, or zeros if it is not reached.
    Flat(Vec<[u64; 2]>),
}

/// All that a player can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Survey {
    pub(crate) route: Option<Route>,
    pub(crate) route_count: BigUint,
    pub(crate) reachable_count: usize,
    pub(crate) traps: Vec<Cell>,
    pub(crate) certain_traps: Vec<Cell>,
    pub(crate) trap_route: Option<Route>,
}

/// Calls a function of a search and a space, with labels that are wide enough.
macro_rules! ask {
    ($searches:expr, $world:expr, $question:path $(, $argument:expr)*) => {{
        let (world, weights) = ($world, Weights::new($world));
        let Self { narrow, wide, watcher, most_states, .. } = $searches;
        if weights.fit_one_word() {
            let space = set_up(narrow, world, weights, watcher, *most_states)?;
            let answer = $question(narrow, &space $(, $argument)*);
            space.unless_failed(answer)
        } else {
            let space = set_up(wide, world, weights, watcher, *most_states)?;
            let answer = $question(wide, &space $(, $argument)*);
            space.unless_failed(answer)
        }
    }};
}

#[inline]
fn set_up<'a, L: Label>(
    search: &mut Search<u64, L>,
    world: &'a World<'a>,
    weights: Weights,
    watcher: &Option<Watcher>,
    most_states: u64,
) -> Result<WorldSpace<'a, L>, Error> {
    let cells_a_state = if world.rules.rolls { world.grid.rows() + world.grid.cols() } else { 4 };
    search.meter.period = CELLS_BETWEEN_REPORTS / cells_a_state / world.layout.boxes.len().max(1);
    search.meter.watcher.clone_from(watcher);
    search.meter.limit(most_states);
    search.max_cost = L::from(weights.limit(world)).unwrap_or(L::max_value());
    WorldSpace::new(world, weights, most_states)
}

impl WorldSearch {
    pub(crate) fn solve(&mut self, world: &World, start: Cell) -> Result<Option<Route>, Error> {
        ask!(self, world, solve, start)
    }

    /// For a walker among boxes and targets alone, with no goal.
    pub(crate) fn solve_sokoban(
        &mut self,
        world: &World,
        start: Cell,
    ) -> Result<Option<Route>, Error> {
        let Some(room) = Room::around(world, start)? else { return self.solve(world, start) };
        self.by_pushes.meter.watcher.clone_from(&self.watcher);
        self.by_pushes.meter.limit(self.most_states);
        let letters = room.solve(&mut self.by_pushes)?;
        letters.map(|letters| Player::route_of(world, start, letters)).transpose()
    }

    pub(crate) fn best_routes(&mut self, world: &World, start: Cell) -> Result<BestRoutes, Error> {
        ask!(self, world, best_routes, start)
    }

    pub(crate) fn survey(&mut self, world: &World, start: Cell) -> Result<Survey, Error> {
        ask!(self, world, survey, start)
    }

    pub(crate) fn field(&mut self, world: &World, starts: Starts) -> Result<Field, Error> {
        ask!(self, world, field, starts)
    }

    /// Writes a letter for each cell that has a route, or `*` where that is to stay. Nothing may be held.
    pub(crate) fn flow(&mut self, world: &World, symbols: &mut [u8]) -> Result<(), Error> {
        ask!(self, world, flow::point, symbols)
    }
}

fn solve<L: Label>(
    search: &mut Search<u64, L>,
    space: &WorldSpace<L>,
    start: Cell,
) -> Result<Option<Route>, Error> {
    let (world, first) = (space.world, space.start(start)?);
    let found = with_bounds(search, space, start, |search| {
        search.solve_pruning(space, first, has_fewer_breaks(space))
    })?;
    let route = found
        .map(|route| Player::route_of(world, start, route.moves().iter().flatten().copied()))
        .transpose()?;
    Ok(route.filter(|route| route.cost().is_within(world.rules)))
}

/// Asks a question, and if that takes many states, asks it again with better lower bounds.
fn with_bounds<L: Label, T>(
    search: &mut Search<u64, L>,
    space: &WorldSpace<L>,
    start: Cell,
    ask: impl Fn(&mut Search<u64, L>) -> Result<T, Error>,
) -> Result<T, Error> {
    let most_states = search.meter.most_states();
    let world = space.world;
    let (tour, pushes) = (Tour::pays_after(world), Pushes::pays_after(world));
    let Some(trial) = tour.into_iter().chain(pushes).min() else { return ask(search) };
    search.meter.limit((trial as u64).min(most_states / 32));
    let answer = ask(search);
    search.meter.limit(most_states);
    if !answer.as_ref().is_err_and(|error| error.kind() == ErrorKind::Limit) {
        return answer;
    }
    if tour.is_some() {
        _ = space.tour.set(Tour::new(world, start)?);
    }
    if pushes.is_some() {
        _ = space.pushes.set(Pushes::new(world)?.into());
    }
    ask(search)
}

/// A state that comes after another is of no use if it differs only by having broken more walls.
fn has_fewer_breaks<L: Label>(space: &WorldSpace<L>) -> impl FnMut(&u64) -> Result<bool, Error> {
    // With fewer, there are too few such states to pay for finding them.
    const MANY_BREAKS: u32 = 4;
    let is_worthwhile = space.world.counted_breaks(u64::MAX) >= MANY_BREAKS;
    let mut fewest = HashMap::with_hasher(DefaultHashBuilder::default());
    move |&state| {
        if !is_worthwhile {
            return Ok(true);
        }
        memory::reserve_entries(&mut fewest, 1)?;
        let (rest, breaks) = space.packing.split_breaks(state);
        let known = fewest.entry(rest).or_insert(u32::MAX);
        Ok(breaks < std::mem::replace(known, breaks.min(*known)))
    }
}

fn best_routes<L: Label>(
    search: &mut Search<u64, L>,
    space: &WorldSpace<L>,
    start: Cell,
) -> Result<BestRoutes, Error> {
    let first = space.start(start)?;
    with_bounds(search, space, start, |search| search.routes(space, first))
        .map(Routes::without_cost)
}

fn survey<L: Label>(
    search: &mut Search<u64, L>,
    space: &WorldSpace<L>,
    start: Cell,
) -> Result<Survey, Error> {
    let first = space.start(start)?;
    let mut routes = with_bounds(search, space, start, |search| search.routes(space, first))?;
    let (best, route_count) = (routes.try_next()?, routes.total()?);
    drop(routes);
    let found = match &best {
        Some(best) => format!("a best route has {} moves", best.moves().len()),
        None => "there is no route".into(),
    };
    let analysis =
        search.with_traps(space, first, best, route_count).map_err(|error| match error.kind() {
            ErrorKind::Limit => error.after(format!("{found}, but the traps are not known: ")),
            _ => error,
        })?;
    let cells_of = |states: &mut dyn Iterator<Item = &u64>| {
        let mut cells = memory::collect(states.map(|&state| space.packing.cell(state).pack()))?;
        cells.sort_unstable();
        cells.dedup();
        Ok::<_, Error>(cells)
    };
    let [route, trap_route] = [analysis.route(), analysis.trap_route()].map(|found| {
        found
            .map(|route| {
                Player::route_of(space.world, start, route.moves().iter().flatten().copied())
            })
            .transpose()
    });
    let traps = memory::collect(cells_of(&mut analysis.traps())?.into_iter().map(Cell::unpack))?;
    let hopeful = if traps.is_empty() { Vec::new() } else { cells_of(&mut analysis.winners())? };
    let is_certain = |trap: &Cell| hopeful.binary_search(&trap.pack()).is_err();
    Ok(Survey {
        route: route?,
        route_count: analysis.route_count().clone(),
        reachable_count: cells_of(&mut analysis.reachable().iter())?.len(),
        certain_traps: memory::collect(traps.iter().copied().filter(is_certain))?,
        traps,
        trap_route: trap_route?,
    })
}

fn field<L: Label>(
    search: &mut Search<u64, L>,
    space: &WorldSpace<L>,
    starts: Starts,
) -> Result<Field, Error> {
    let (grid, weights, mut firsts) = (space.world.grid, &space.weights, Vec::new());
    for (cell, cost) in starts.iter() {
        memory::push(&mut firsts, (space.start(cell)?, L::of(weights.of_cost(cost.into()))))?;
    }
    let reached =
        search.distances(space, firsts)?.map(|(&state, label)| (space.packing.cell(state), label));
    if 4 * reached.clone().count() < grid.cell_count() {
        let mut listed = memory::collect(reached)?;
        listed.sort_unstable();
        listed.dedup_by_key(|&mut (cell, _)| cell);
        let priced = listed.into_iter().map(|(cell, label)| (cell, weights.cost(label.into())));
        return memory::collect(priced).map(Field::Listed);
    }
    let mut labels = memory::collect(std::iter::repeat_n(L::max_value(), grid.cell_count()))?;
    reached.for_each(|(cell, label)| {
        labels[grid.cell_index(cell)] = label.min(labels[grid.cell_index(cell)])
    });
    let parts = labels.into_iter().map(|label| {
        let cost = (label < L::max_value()).then(|| weights.cost(label.into()));
        cost.map_or([0; 2], |cost| [cost.whole + 1, cost.sqrt2])
    });
    memory::collect(parts).map(Field::Flat)
}
