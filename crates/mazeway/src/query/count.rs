//! Counting and listing the best routes.

use std::fmt;
use std::iter::FusedIterator;

use num_bigint::BigUint;

use super::nearest::Aim;
use super::plan::Ask;
use super::situation::Circumstances;
use super::{Question, Solver};
use crate::search::world::{BestRoutes, Player};
use crate::{Cell, Error, Grid, Route, Rules, memory};

impl Solver {
    /// How many routes from `start` to any of `goals` are best by the [ranking](Rules::ranking): 0 if there is no route, and 1 if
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
        self.ask(Ask::BestRoutes, question, Self::best_routes)?.0.total()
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
        let (best, aim) = self.ask(Ask::BestRoutes, question, Self::best_routes)?;
        let circumstances =
            self.circumstances.as_deref().map(Circumstances::try_clone).transpose()?;
        Ok(Routes {
            grid: grid.try_clone()?,
            start,
            goals: memory::copy(goals)?,
            rules: Rules { arrive: aim.rules.arrive, max_cost: None, ..rules },
            reaches: aim.reaches,
            circumstances,
            best,
        })
    }

    fn best_routes(&mut self, question: &Question) -> Result<(BestRoutes, Aim), Error> {
        let aim = self.aim(question)?;
        if question.rules.max_cost.is_some() && self.route_at(&aim, question)?.is_none() {
            return Ok((BestRoutes::none(()), aim));
        }
        let aimed = aim.question(question, Ask::BestRoutes)?;
        let best = self.by_states(&aimed, aimed.world()?.for_best_routes(), |search, world| {
            search.best_routes(world, question.start())
        })?;
        Ok((best, aim))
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
    reaches: bool,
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
        let letters = next.moves().iter().flatten().copied();
        let question = Question::between(&self.grid, &self.start, &self.goals, self.rules);
        question.pose(Ask::Replay, self.circumstances.as_mut(), |question| {
            let route = Player::route_of(&question.world()?, self.start, letters)?;
            Ok(Some(route.with_reached(self.reaches)))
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
