//! What a level designer wants to know: whether a level is solvable, in how many ways, and fair.

use num_bigint::BigUint;

use super::plan::Ask;
use super::{Question, Solver};
use crate::search::world::Survey;
use crate::{Cell, Error, Grid, Route, Rules};

/// The figures of a level, from [`Solver::analyze`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis(Survey);

impl Analysis {
    /// The canonical route, if the level is solvable.
    pub fn route(&self) -> Option<&Route> {
        self.0.route.as_ref()
    }

    /// How many routes are best.
    pub fn route_count(&self) -> &BigUint {
        &self.0.route_count
    }

    /// The number of cells where a player can come to stand, the start among them. Play ends at a
    /// goal.
    pub fn reachable_count(&self) -> usize {
        self.0.reachable_count
    }

    /// Those of them where a player can be left with no way to win, in reading order.
    pub fn traps(&self) -> &[Cell] {
        &self.0.traps
    }

    /// The traps where a player has always lost. On the others that depends on what happened before, such as
    /// which gates have shut, so a winning route may pass them.
    pub fn certain_traps(&self) -> &[Cell] {
        &self.0.certain_traps
    }

    /// The canonical route into a trap: the cheapest way to lose, if there is any.
    pub fn trap_route(&self) -> Option<&Route> {
        self.0.trap_route.as_ref()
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
    /// One search of every state that can be reached, plus one [`Solver::count`].
    ///
    /// # Errors
    ///
    /// Those of [`Solver::count`]. If only the traps are past the limit, the error says so, and
    /// [`Solver::routes`] still has an answer.
    pub fn analyze(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Analysis, Error> {
        let question = Question::between(grid, &start, goals, rules);
        self.ask(Ask::Analysis, question, |solver, question| {
            let survey = solver.by_states(question, question.world()?, |search, world| {
                search.survey(world, start)
            });
            survey.map(Analysis)
        })
    }
}
