//! The declaration of a problem.

use mazeway::{Route, Rules, Solver};

use crate::answer::Asks;
use crate::input::Layout;
use crate::limits::Limits;
use crate::{Answer, Case, Error};

/// A problem from a programming site: how its input is laid out, its limits and rules, and what it asks.
#[derive(Debug)]
pub struct Problem {
    /// The name by which the command knows it.
    pub id: &'static str,
    /// The site's title for it.
    pub title: &'static str,
    /// What it asks, in one line.
    pub rule: &'static str,
    pub(crate) layout: Layout,
    pub(crate) limits: Limits,
    pub(crate) rules: fn() -> Rules,
    pub(crate) asks: Asks,
}

impl Problem {
    pub(crate) fn rules_for(&self, case: &Case) -> Rules {
        case.steps.map_or((self.rules)(), |steps| (self.rules)().steps(steps))
    }

    /// The right answer to `case`.
    pub fn solve<'a>(&self, case: &'a Case) -> Result<Answer<'a>, Error> {
        let (grid, rules, mut solver) = (&case.grid, self.rules_for(case), Solver::new());
        let mut answer = Answer { asks: self.asks, grid, route: None, distances: None };
        match (&case.starts[..], case.goal) {
            (starts, _) if starts.is_empty() || case.ends().any(|end| grid.is_wall(end)) => {}
            (starts, None) => answer.distances = Some(solver.distances(grid, starts, rules)?),
            (starts, Some(goal)) => answer.route = solver.solve(grid, starts[0], &[goal], rules)?,
        }
        match answer.route.as_ref().map(Route::moves) {
            Some(moves) if moves > Route::MAX_PLAIN_MOVES => Err(Error::Request(format!(
                "the answer has {moves} letters, and the limit is 10^9: `mazeway solve --steps K \
                 --compact` prints such a route as runs"
            ))),
            _ => Ok(answer),
        }
    }
}
