//! What makes a case likely to expose a bug. Uniformly random grids seldom have any of it.

use mazeway::{Arrive, Cell, Diagonal, Direction, Minimize, Route, Rules, Solver};
use rand::RngExt;
use rand_pcg::Pcg64;

use super::boards::Style;
use crate::{Case, Problem};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quality {
    /// None in particular, so that there are also cases with no route.
    Plain,
    Ties,
    /// The route goes in many directions, and above all away from the bottom right.
    Winding,
    /// The fewest moves are not the least distance.
    MovesMislead,
    /// The ball can pass over the goal sooner than it can rest there.
    PassesGoal,
    /// A nearer stop also rolls onto the goal, but by a longer way in all.
    Overtaken,
}

impl Problem {
    pub(super) fn has_diagonals(&self) -> bool {
        (self.rules)() != (self.rules)().diagonal(Diagonal::Never)
    }

    fn rolls(&self) -> bool {
        let as_rolling = |rules: Rules| rules.arrive(Arrive::Stop).minimize(Minimize::Moves);
        as_rolling((self.rules)()) == as_rolling(Rules::roll())
    }
}

impl Quality {
    pub(super) fn all_for(problem: &Problem) -> &'static [Self] {
        match problem.rolls() {
            true => &[
                Self::Ties,
                Self::Plain,
                Self::MovesMislead,
                Self::Ties,
                Self::PassesGoal,
                Self::Overtaken,
                Self::Winding,
            ],
            false => &[Self::Ties, Self::Plain, Self::Winding],
        }
    }

    pub(super) fn style(self, rng: &mut Pcg64) -> Style {
        match (self, rng.random_range(0..8)) {
            (Self::Winding, 0..5) => Style::Corridor,
            (Self::Winding, 5) | (Self::Plain, 0) => Style::Maze,
            (Self::Plain, _) => Style::Scatter(rng.random_range(0.0..0.5)),
            _ => Style::Scatter(rng.random_range(0.08..0.3)),
        }
    }

    /// A score at which to stop looking.
    pub(super) fn enough(self) -> u64 {
        match self {
            Self::Plain => 0,
            Self::Ties | Self::Winding => u64::MAX,
            Self::MovesMislead | Self::PassesGoal | Self::Overtaken => 1,
        }
    }

    pub(super) fn score(self, problem: &Problem, case: &Case) -> Option<u64> {
        let (grid, start, goal, rules) =
            (&case.grid, *case.starts.first()?, case.goal?, (problem.rules)());
        let mut solver = Solver::new();
        let mut solve = |rules| solver.solve(grid, start, &[goal], rules).ok().flatten();
        Some(match self {
            Self::Plain => 0,
            Self::Ties => {
                solve(rules).and_then(|_| solver.count(grid, start, &[goal], rules).ok())?.bits()
            }
            Self::Winding => {
                let mut used: Vec<Direction> = solve(rules)?.directions().collect();
                used.sort_by_key(|direction| direction.letter());
                used.dedup();
                let backwardness =
                    |direction: &Direction| (-direction.delta().0 - direction.delta().1).max(0);
                used.iter().map(|direction| 1 << (2 * backwardness(direction))).sum()
            }
            Self::MovesMislead => {
                solve(rules.minimize(Minimize::Moves))?.distance()
                    - solve(rules.minimize(Minimize::Distance))?.distance()
            }
            Self::PassesGoal => {
                let touch = solve(rules.arrive(Arrive::Touch))?;
                solve(rules.arrive(Arrive::Stop))
                    .is_none_or(|stop| stop.distance() > touch.distance())
                    .into()
            }
            Self::Overtaken => is_overtaken(case, rules.minimize(Minimize::Distance))?.into(),
        })
    }
}

fn is_overtaken(case: &Case, rules: Rules) -> Option<bool> {
    let (grid, goal, mut solver) = (&case.grid, case.goal?, Solver::new());
    let best = solver.solve(grid, case.starts[0], &[goal], rules).ok()??.distance();
    let stops = solver.distances(grid, &case.starts, rules).ok()?;
    let in_line = (0..grid.rows())
        .map(|row| Cell::new(row, goal.col))
        .chain((0..grid.cols()).map(|col| Cell::new(goal.row, col)));
    // For each stop that rolls onto the goal: how far it is, and how far the goal is that way.
    let arrivals = in_line.filter_map(|stop| {
        let distance = stops.get(stop)?.to_integer()?;
        let rolls = ["d", "l", "r", "u"]
            .map(|letter| Route::parse(letter, grid, stop, &[goal], rules).ok());
        let roll = rolls.into_iter().flatten().find(|roll| roll.goal() == goal)?;
        Some((distance, distance + roll.distance()))
    });
    Some(arrivals.min()?.1 > best)
}
