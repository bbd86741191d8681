//! What a level designer wants to know: whether a level is solvable, in how many ways, and fair.

use num_bigint::BigUint;

use super::body::as_one_cell;
use super::limits::refuse_reach;
use super::plan::Plan;
use super::{Solver, refuse_steps};
use crate::search::Goals;
use crate::search::moves::Moves;
use crate::search::puzzle::Survey;
use crate::{Cell, Error, Grid, Route, Rules};

/// The figures of a level, from [`Solver::analyze`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    route: Option<Route>,
    route_count: BigUint,
    reachable_count: usize,
    traps: Vec<Cell>,
    trap_route: Option<Route>,
}

impl Analysis {
    /// The canonical route, if the level is solvable.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// How many routes cost least.
    pub fn route_count(&self) -> &BigUint {
        &self.route_count
    }

    /// The number of cells where a player can come to stand, the start among them. Play ends at a
    /// goal.
    pub fn reachable_count(&self) -> usize {
        self.reachable_count
    }

    /// Those of them where a player can be left with no way to win, in reading order.
    pub fn traps(&self) -> &[Cell] {
        &self.traps
    }

    /// The canonical route into a trap: the cheapest way to lose, if there is any.
    pub fn trap_route(&self) -> Option<&Route> {
        self.trap_route.as_ref()
    }
}

impl Solver {
    /// Works out the figures of a level.
    ///
    /// ```
    /// use mazeway::{Cell, Maze, Rules, Solver};
    ///
    /// let level: Maze = "#S#\nG..\n...".parse()?;
    /// let analysis = Solver::new().analyze(level.grid(), Cell::new(0, 1), level.goals(), Rules::roll())?;
    /// assert_eq!(analysis.route().unwrap().to_string(), "dlu");
    /// assert!(analysis.traps().is_empty());
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// Time linear in the cells, or for a puzzle in its states, plus one [`Solver::count`].
    ///
    /// # Errors
    ///
    /// Those of [`Solver::count`].
    pub fn analyze(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Analysis, Error> {
        refuse_reach(rules, "analysing a level")?;
        if rules.has_body() {
            let (grid, rules) = as_one_cell(grid, rules, &[start], goals)?;
            return self.analyze(&grid, start, goals, rules);
        }
        let mut analysis = self.figures(grid, start, goals, rules)?;
        if analysis.trap_route.is_none() && !analysis.traps.is_empty() {
            // The limit on states is for puzzles. Here there is at most one for each cell.
            let rules = rules.max_states(Rules::MOST_STATES);
            analysis.trap_route = match analysis.route {
                Some(_) => self.puzzle(grid, goals, rules, |search, world| {
                    search.route_to(&world, start, &analysis.traps)
                })?,
                None => Some(Route::new(start, rules.rolls)),
            };
        }
        Ok(analysis)
    }

    /// [`Solver::analyze`], but with the route into a trap only where that comes with the rest.
    pub(crate) fn figures(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Analysis, Error> {
        refuse_steps(rules, "a level is analysed for its best routes")?;
        let route = self.solve(grid, start, goals, rules)?;
        let route_count =
            if route.is_some() { self.count(grid, start, goals, rules)? } else { BigUint::ZERO };
        if Plan::new(grid, rules)?.kernel.is_for_puzzles() {
            let Survey { reachable_count, traps, trap_route } =
                self.puzzle(grid, goals, rules, |search, world| search.survey(&world, start))?;
            return Ok(Analysis { route, route_count, reachable_count, traps, trap_route });
        }
        let goals = Goals::new(goals)?;
        let moves = Moves::new(grid, &goals, rules)?;
        let (reachable_count, traps) =
            self.search(|kernels| kernels.play.explore(&moves, start))?;
        Ok(Analysis { route, route_count, reachable_count, traps, trap_route: None })
    }
}
