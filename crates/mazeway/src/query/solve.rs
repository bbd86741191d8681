//! The canonical route.

use super::{Solver, validate};
use crate::search::moves::Moves;
use crate::search::{Goals, steps};
use crate::{Cell, Error, Grid, Maze, Route, Rules};

impl Solver {
    /// The canonical route from `start` to one of `goals`: the cheapest, and among those the first
    /// in tie order. `None` means that there is no route; a start that is a goal gives the empty
    /// route.
    ///
    /// # Complexity
    ///
    /// Time and memory are linear in the part of the grid that is searched. At worst a walk takes
    /// half a byte a cell (twice that for goals on both colours of a chessboard) and a roll takes
    /// one. Diagonals and terrain take 10 to 18 bytes a cell, and a logarithmic factor in time.
    /// [`Rules::steps`] takes one search when k is large, a logarithmic number of them when k
    /// is near the shortest distance, and never time or memory in proportion to k.
    ///
    /// # Errors
    ///
    /// The rules do not combine, there is no goal, an end is a wall or off the grid, or memory runs
    /// out.
    pub fn solve(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Option<Route>, Error> {
        validate(grid, start, goals, rules)?;
        if rules.rolls || rules.has_diagonals() || grid.has_terrain() {
            let goals = Goals::new(goals);
            let moves = Moves::new(grid, &goals, rules)?;
            return if rules.rolls {
                self.roll.solve(&moves, start)
            } else {
                self.general.solve(&moves, start)
            };
        }
        let mut walk = |start, goals: &[Cell]| self.tiles.solve(grid, start, goals, rules.order);
        match rules.steps {
            Some(count) => steps::solve(grid, start, goals, count, rules.order, walk),
            None => walk(start, goals),
        }
    }
}

impl Maze {
    /// The canonical route between the maze's own [ends](Maze::ends), with a solver used once.
    ///
    /// # Errors
    ///
    /// Those of [`Maze::ends`] and [`Solver::solve`].
    pub fn solve(&self, rules: Rules) -> Result<Option<Route>, Error> {
        let ends = self.ends(None, &[])?;
        Solver::new().solve(self.grid(), ends.start(), ends.goals(), rules)
    }
}
