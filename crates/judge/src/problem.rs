//! The declaration of a problem.

use mazeway::{Route, Rules, Solver};

use crate::answer::Asks;
use crate::input::Layout;
use crate::{Answer, Case, Error};

/// A problem from a programming site: how its input is laid out, its rules, and what it asks.
#[derive(Debug)]
pub struct Problem {
    /// The name by which the command knows it.
    pub id: &'static str,
    /// The site's title for it.
    pub title: &'static str,
    /// What it asks, in one line.
    pub rule: &'static str,
    /// The sizes that the site allows.
    pub limits: &'static str,
    pub(crate) layout: Layout,
    pub(crate) rules: fn() -> Rules,
    pub(crate) asks: Asks,
}

impl Problem {
    /// Reads a case in any spelling that people paste. Sizes may exceed the problem's own limits.
    pub fn read(&self, input: &[u8]) -> Result<Case, Error> {
        self.layout.read(&mazeway_text::decode(input))
    }

    /// The right answer to `case`.
    pub fn solve(&self, case: &Case) -> Result<Answer, Error> {
        let rules = case.steps.map_or((self.rules)(), |steps| (self.rules)().steps(steps));
        let route = Solver::new().solve(&case.grid, case.start, &[case.goal], rules)?;
        if let Some(moves) = route.as_ref().map(Route::moves)
            && self.asks == Asks::Route
            && moves > Route::MAX_PLAIN_MOVES
        {
            return Err(Error::Request(format!(
                "the answer has {moves} letters, and the limit is 10^9: `mazeway solve --steps K \
                 --compact` prints such a route as runs"
            )));
        }
        Ok(Answer { asks: self.asks, route })
    }
}
