//! Counting and listing the best routes.

use std::fmt;
use std::iter::FusedIterator;

use num_bigint::BigUint;

use super::plan::Ask;
use super::situation::Circumstances;
use super::{Question, Solver};
use crate::search::Starts;
use crate::search::world::{BestRoutes, Player};
use crate::{Cell, Error, Grid, Route, Rules, memory};

impl Solver {
    /// How many routes from `start` to any of `goals` cost least: 0 if there is no route, and 1 if
    /// the start is a goal.
    ///
    /// ```
    /// use mazeway::{Cell, Grid, Rules, Solver};
    ///
    /// let (grid, start, goal) = (Grid::new(51, 51)?, Cell::new(0, 0), Cell::new(50, 50));
    /// let count = Solver::new().count(&grid, start, &[goal], Rules::walk())?;
    /// assert_eq!(count.to_string(), "100891344545564193334812497256");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// One search of O(n log n) time and about 40 bytes for each state that could be on a best route,
    /// then one addition for each move on one. Only the numbers at the frontier are kept.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::solve`], or the rules ask for [`Rules::steps`].
    pub fn count(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<BigUint, Error> {
        let question = Question::between(grid, &start, goals, rules);
        self.ask(Ask::BestRoutes, question, Self::best_routes)?.total()
    }

    /// The routes that [`Solver::count`] counts, in tie order, so the canonical one comes first.
    ///
    /// # Complexity
    ///
    /// One search as for [`Solver::count`], and a copy of the grid. Each route is then made on
    /// demand, in time linear in its moves.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::count`].
    pub fn routes(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Routes, Error> {
        let question = Question::between(grid, &start, goals, rules);
        let best = self.ask(Ask::BestRoutes, question, Self::best_routes)?;
        let circumstances =
            self.circumstances.as_deref().map(Circumstances::try_clone).transpose()?;
        Ok(Routes {
            grid: grid.try_clone()?,
            start,
            goals: memory::copy(goals)?,
            rules,
            circumstances,
            best,
        })
    }

    fn best_routes(&mut self, question: &Question) -> Result<BestRoutes, Error> {
        self.by_states(question, question.world()?.for_best_routes(), |search, world| {
            search.best_routes(world, question.start())
        })
    }
}

/// A lazy iterator over the best routes in tie order, from [`Solver::routes`]. It borrows nothing.
///
/// An iterator has no way to fail, so this one panics if there is no memory for the next route.
/// [`Routes::try_next`] returns an error instead.
pub struct Routes {
    grid: Grid,
    start: Cell,
    goals: Vec<Cell>,
    rules: Rules,
    circumstances: Option<Circumstances>,
    best: BestRoutes,
}

impl Routes {
    /// The next route.
    ///
    /// # Errors
    ///
    /// Memory runs out.
    pub fn try_next(&mut self) -> Result<Option<Route>, Error> {
        let Some(next) = self.best.try_next()? else { return Ok(None) };
        let (starts, letters) =
            (Starts { cells: &[self.start], costs: &[] }, next.moves().iter().flatten());
        let question = Question::new(&self.grid, starts, &self.goals, self.rules);
        question.pose(Ask::Replay, self.circumstances.as_mut(), |question| {
            Player::route_of(&question.world()?, self.start, letters.copied()).map(Some)
        })
    }

    /// What [`Solver::count`] gives, with no second search.
    ///
    /// # Errors
    ///
    /// Memory runs out.
    pub fn total(&self) -> Result<BigUint, Error> {
        self.best.total()
    }
}

impl Iterator for Routes {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.try_next().unwrap_or_else(|error| panic!("{error}"))
    }
}

impl FusedIterator for Routes {}

impl fmt::Debug for Routes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routes").field("start", &self.start).finish_non_exhaustive()
    }
}
