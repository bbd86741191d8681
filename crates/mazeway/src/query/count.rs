//! Counting and listing the best routes.

use std::iter::FusedIterator;
use std::{fmt, mem};

use num_bigint::BigUint;

use super::body::as_one_cell;
use super::limits::refuse_reach;
use super::{Solver, refuse_steps, validate};
use crate::search::Goals;
use crate::search::best_moves::BestMoves;
use crate::search::moves::{Move, Moves};
use crate::search::puzzle::{BestRoutes, Player, Trail, World};
use crate::{Cell, Error, Grid, Route, Rules, memory};

const ONLY_BEST_ROUTES: &str = "only routes of least cost are counted and listed";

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
    /// One search of O(n log n) time and 14 to 22 bytes a cell, then one addition for each move on a
    /// best route. Only the numbers at the frontier are kept.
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
        refuse_steps(rules, ONLY_BEST_ROUTES)?;
        refuse_reach(rules, "counting routes")?;
        if rules.has_body() {
            let (grid, rules) = as_one_cell(grid, rules, &[start], goals)?;
            return self.count(&grid, start, goals, rules);
        }
        if validate(grid, start, goals, rules)?.kernel.is_for_puzzles() {
            return self.best_of_puzzle(grid, start, goals, rules)?.count();
        }
        let goals = Goals::new(goals)?;
        let moves = Moves::new(grid, &goals, rules)?;
        self.search(|kernels| match kernels.general.best_moves(&moves, start)? {
            Some(best) => kernels.counter.count(&moves, best, start),
            None => Ok(BigUint::ZERO),
        })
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
        refuse_steps(rules, ONLY_BEST_ROUTES)?;
        refuse_reach(rules, "listing routes")?;
        if rules.has_body() {
            let (grid, rules) = as_one_cell(grid, rules, &[start], goals)?;
            return self.routes(&grid, start, goals, rules);
        }
        let rest = if validate(grid, start, goals, rules)?.kernel.is_for_puzzles() {
            Some(Rest::OfPuzzle(self.best_of_puzzle(grid, start, goals, rules)?, None))
        } else {
            let goals = Goals::new(goals)?;
            let moves = Moves::new(grid, &goals, rules)?;
            let best = self
                .search(|kernels| Ok(kernels.general.best_moves(&moves, start)?.map(mem::take)))?;
            best.map(|best| Rest::OfCells(best, None))
        };
        Ok(Routes { grid: grid.try_clone()?, start, goals: Goals::new(goals)?, rules, rest })
    }

    fn best_of_puzzle(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<BestRoutes, Error> {
        self.puzzle(grid, goals, rules, |search, world| {
            search.best_routes(&world.for_best_routes(), start)
        })
    }
}

/// A lazy iterator over the best routes in tie order, from [`Solver::routes`]. It borrows nothing.
///
/// An iterator has no way to fail, so this one panics if there is no memory for the next route.
pub struct Routes {
    grid: Grid,
    start: Cell,
    goals: Goals,
    rules: Rules,
    /// `None` once no route is left.
    rest: Option<Rest>,
}

/// The moves of all best routes, and those of the latest that was given.
enum Rest {
    OfCells(BestMoves, Option<Vec<Move>>),
    OfPuzzle(BestRoutes, Option<Trail>),
}

impl Iterator for Routes {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.try_next().unwrap_or_else(|error| panic!("{error}"))
    }
}

impl Routes {
    /// After an error there are no more routes.
    pub(crate) fn try_next(&mut self) -> Result<Option<Route>, Error> {
        let Some(mut rest) = self.rest.take() else { return Ok(None) };
        let moves = Moves::new(&self.grid, &self.goals, self.rules)?;
        let route = match &mut rest {
            Rest::OfCells(best, latest) => self.advance(&moves, best, latest)?,
            Rest::OfPuzzle(best, latest) => {
                *latest = best.next(latest.take())?;
                let world = World::new(&moves)?;
                latest
                    .as_ref()
                    .map(|trail| Player::route_of(&world, self.start, best.letters(trail)))
                    .transpose()?
            }
        };
        self.rest = route.is_some().then_some(rest);
        Ok(route)
    }

    fn advance(
        &self,
        moves: &Moves,
        best: &BestMoves,
        latest: &mut Option<Vec<Move>>,
    ) -> Result<Option<Route>, Error> {
        let end = |trail: &[Move]| trail.last().map_or(self.start, |last| last.to);
        let options =
            |cell| moves.from(cell).filter(move |&next| best.contains(moves.grid, cell, next));

        // Like an odometer: change the last move that has a later option, then take first options.
        if let Some(trail) = latest {
            loop {
                let Some(last) = trail.pop() else {
                    return Ok(None);
                };
                let mut later =
                    options(end(trail)).skip_while(|next| next.direction != last.direction);
                if let Some(next) = later.nth(1) {
                    trail.push(next);
                    break;
                }
            }
        }
        let trail = latest.get_or_insert_default();
        while let Some(next) = options(end(trail)).next() {
            memory::push(trail, next)?;
        }
        let mut route = moves.empty_route(self.start);
        trail.iter().try_for_each(|next| next.append_to(&mut route))?;
        Ok(Some(route))
    }
}

impl FusedIterator for Routes {}

impl fmt::Debug for Routes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routes").field("start", &self.start).finish_non_exhaustive()
    }
}
