//! A route as a number for each run.

use serde::{Deserialize, Serialize};

use super::damaged;
use super::list::List;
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
}

impl StoredRoute {
    pub(super) fn of(route: &Route) -> Self {
        let round_trips = route.runs().map(|run| run.round_trips).enumerate();
        Self::V1 {
            start: route.start(),
            rolls: route.rolls(),
            cost: route.cost().parts(),
            runs: route.runs().map(|run| (run.length as u32) << 3 | run.direction as u32).collect(),
            round_trips: round_trips.filter(|&(_, trips)| trips > 0).collect(),
        }
    }

    pub(super) fn open(self) -> Result<Route, Error> {
        let Self::V1 { start, rolls, cost: (whole, sqrt2), runs, round_trips } = self;
        let fits = |cell: Cell| cell.row.max(cell.col) < Grid::MAX_SIDE;
        let mut round_trips = round_trips.0?.into_iter().peekable();
        let (mut route, mut previous) = (Route::new(start, rolls), None);
        for (index, run) in runs.0?.into_iter().map(|run| run as usize).enumerate() {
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
            route.push_run(Run { direction, length, round_trips: trips })?;
        }
        let is_whole = fits(start) && round_trips.next().is_none() && route.distance() < u64::MAX;
        is_whole.then(|| route.with_cost(Cost { whole, sqrt2 })).ok_or_else(|| damaged("route"))
    }
}
