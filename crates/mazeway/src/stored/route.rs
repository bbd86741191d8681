//! A route as a number for each run.

use serde::{Deserialize, Serialize};

use super::damaged;
use super::list::List;
use crate::cost_step::CostStep;
use crate::route::{Run, scan};
use crate::{Cell, Cost, Direction, Error, Grid, Route};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredRoute {
    V1 {
        start: Cell,
        rolls: bool,
        /// a and b of a + b√2.
        cost: (u64, u64),
        /// Eight times the length in cells, plus the direction's place in `dlru1379`.
        runs: List<u32>,
        /// The index of each run that goes there and back, and how often it does.
        round_trips: List<(usize, u64)>,
    },
    /// For a route that breaks walls, bends, jumps or rolls the same way twice.
    V2 {
        start: Cell,
        rolls: bool,
        cost: (u64, u64),
        breaks: u64,
        /// As before, with whether it continues a roll, and the cell that takes the place of its last.
        runs: List<(u32, bool, Option<Cell>)>,
    },
    /// For a route that falls short of its goal, or whose cost counts a step other than 1.
    V3 {
        start: Cell,
        rolls: bool,
        cost: (u64, u64),
        /// A numerator and a denominator.
        step: [u32; 2],
        reached: bool,
        breaks: u64,
        runs: List<(u32, bool, Option<Cell>)>,
        /// Only a route that the first version could hold has any.
        round_trips: List<(usize, u64)>,
    },
}

fn number(run: Run) -> u32 {
    (run.length as u32) << 3 | run.direction as u32
}

fn fits(cell: Cell) -> bool {
    cell.row.max(cell.col) < Grid::MAX_SIDE
}

impl StoredRoute {
    pub(super) fn of(route: &Route) -> Self {
        let (start, rolls, cost) = (route.start(), route.rolls(), route.cost().parts());
        let (step, reached, breaks) = (route.cost().step, route.reached(), route.breaks());
        let whole_runs = || {
            let whole =
                |run: Run| (number(run), run.continues_roll, run.lands_on.map(Cell::unpack));
            route.runs().map(whole).collect()
        };
        let round_trips = route.runs().map(|run| run.round_trips).enumerate();
        let round_trips = round_trips.filter(|&(_, trips)| trips > 0).collect();
        if step != CostStep::ONE || !reached {
            let (step, runs) = (step.parts(), whole_runs());
            Self::V3 { start, rolls, cost, step, reached, breaks, runs, round_trips }
        } else if route.is_irregular() {
            Self::V2 { start, rolls, cost, breaks, runs: whole_runs() }
        } else {
            Self::V1 { start, rolls, cost, runs: route.runs().map(number).collect(), round_trips }
        }
    }

    pub(super) fn open(self) -> Result<Route, Error> {
        let (route, (whole, sqrt2), step) = match self {
            Self::V1 { start, rolls, cost, runs, round_trips } => {
                (Self::regular(start, rolls, runs.0?, round_trips.0?)?, cost, CostStep::ONE)
            }
            Self::V2 { start, rolls, cost, breaks, runs } => {
                (Self::irregular(start, rolls, breaks, runs.0?)?, cost, CostStep::ONE)
            }
            Self::V3 { start, rolls, cost, step, reached, breaks, runs, round_trips } => {
                let (runs, round_trips) = (runs.0?, round_trips.0?);
                let route = if round_trips.is_empty() {
                    Self::irregular(start, rolls, breaks, runs)?
                } else {
                    Self::regular(start, rolls, runs.into_iter().map(|run| run.0), round_trips)?
                };
                let step = CostStep::from_parts(step).ok_or_else(|| damaged("route"))?;
                (route.with_reached(reached), cost, step)
            }
        };
        fits(route.start())
            .then(|| route.with_cost(Cost { whole, sqrt2, step }))
            .ok_or_else(|| damaged("route"))
    }

    fn irregular(
        start: Cell,
        rolls: bool,
        breaks: u64,
        runs: Vec<(u32, bool, Option<Cell>)>,
    ) -> Result<Route, Error> {
        let mut route = Route::new(start, rolls);
        for (number, continues_roll, lands_on) in runs {
            let run = Run::straight(Direction::from_index(number as usize), number as usize >> 3);
            let after = |steps| route.goal().offset(run.direction, steps);
            let is_sound = run.length > 0
                && fits(after(run.length - 1))
                && fits(lands_on.unwrap_or(after(run.length)))
                && (!continues_roll || rolls && route.moves() > 0);
            if !is_sound {
                return Err(damaged("route"));
            }
            route.push_run(Run { continues_roll, lands_on: lands_on.map(Cell::pack), ..run })?;
        }
        route.add_breaks(breaks);
        (breaks <= route.moves()).then_some(route).ok_or_else(|| damaged("route"))
    }

    fn regular(
        start: Cell,
        rolls: bool,
        runs: impl IntoIterator<Item = u32>,
        round_trips: Vec<(usize, u64)>,
    ) -> Result<Route, Error> {
        let mut round_trips = round_trips.into_iter().peekable();
        let (mut route, mut previous) = (Route::new(start, rolls), None);
        for (index, run) in runs.into_iter().map(|run| run as usize).enumerate() {
            let (direction, length) = (Direction::from_index(run), run >> 3);
            let trips = round_trips.next_if(|&(at, _)| at == index).map_or(0, |(_, trips)| trips);
            let is_sound = length > 0
                && fits(route.goal().offset(direction, length))
                && match trips {
                    0 => previous != Some(direction),
                    1 => false,
                    _ => {
                        (rolls || length == 1)
                            && trips <= scan::MAX_MOVES.saturating_sub(route.moves()) / 2
                    }
                };
            if !is_sound {
                return Err(damaged("route"));
            }
            previous = (trips == 0).then_some(direction);
            route.push_run(Run { round_trips: trips, ..Run::straight(direction, length) })?;
        }
        let is_whole = round_trips.next().is_none() && route.distance() < u64::MAX;
        is_whole.then_some(route).ok_or_else(|| damaged("route"))
    }
}
