//! The canonical route, and the choice of kernel for it.

use std::time::Instant;

use fearless_simd::Level;

use super::{Solver, validate};
use crate::grid::Core;
use crate::search::block_walk::Outcome;
use crate::search::moves::Moves;
use crate::search::{Goals, direct, small, steps, terrain};
use crate::{Cell, Cost, Error, Grid, Maze, Route, Rules};

type Answer = Result<Option<Route>, Error>;

impl Solver {
    /// The canonical route from `start` to one of `goals`: the cheapest, and among those the first
    /// in tie order. `None` means that there is no route; a start that is a goal gives the empty
    /// route.
    ///
    /// # Complexity
    ///
    /// Time and memory are linear in the part of the grid that is searched. At worst walking and
    /// rolling take about a byte a cell, and terrain 2. Diagonals and costs above 1024 take 8 to 16
    /// bytes a cell and a logarithmic factor in time. [`Rules::steps`] takes one search when k is
    /// large, a logarithmic number of them when k is near the shortest distance, and never time or
    /// memory in proportion to k. For many queries on one grid, see [`Grid::prepare`].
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
        let began = (self.auto_prepare && !grid.is_prepared(rules)).then(|| {
            grid.prepare_if_it_pays(rules);
            Instant::now()
        });
        let answer = match rules.steps {
            Some(count) => steps::solve(grid, start, goals, count, rules.order, |start, goals| {
                self.cheapest(grid, start, goals, rules)
            }),
            None => self.cheapest(grid, start, goals, rules),
        };
        began.into_iter().for_each(|began| grid.add_effort(began.elapsed()));
        answer
    }

    /// Tries what needs no search, then what is prepared.
    fn cheapest(&mut self, grid: &Grid, start: Cell, goals: &[Cell], rules: Rules) -> Answer {
        if let &[goal] = goals
            && let Some(route) = direct::solve(grid, start, goal, rules)
        {
            return Ok(Some(route));
        }
        if goals.iter().all(|&goal| grid.are_apart(start, goal, rules)) {
            return Ok(None);
        }
        match (goals, grid.core(rules)) {
            (&[goal], Some(core)) => self.through_core(core, start, goal, rules),
            _ => self.search(grid, start, goals, rules),
        }
    }

    fn through_core(&mut self, core: &Core, start: Cell, goal: Cell, rules: Rules) -> Answer {
        let [mut route, from_goal] = core.dead_ends.leave(start, goal);
        let (entry, exit) = (route.goal(), from_goal.goal());
        let in_dead_ends = Cost::from(route.distance() + from_goal.distance());
        if entry != exit {
            let middle = match core.graph(rules) {
                Some(graph) => self.jump.solve(&core.grid, graph, entry, exit, rules)?,
                None => self.search(&core.grid, entry, &[exit], rules)?,
            };
            let Some(middle) = middle else { return Ok(None) };
            route = route.then(middle);
        }
        route.add_cost(in_dead_ends);
        Ok(Some(route.then(from_goal.reversed())))
    }

    fn search(&mut self, grid: &Grid, start: Cell, goals: &[Cell], rules: Rules) -> Answer {
        if rules.rolls || rules.has_diagonals() || grid.cost_bounds().1 > terrain::MOST_COST {
            let goals = Goals::new(goals);
            let moves = Moves::new(grid, &goals, rules)?;
            return if rules.rolls {
                self.roll.solve(&moves, start)
            } else {
                self.general.solve(&moves, start)
            };
        }
        if !grid.is_flat() {
            return self.terrain.solve(grid, start, goals, rules.order);
        }
        if grid.has_thin_walls() {
            return self.corridors.solve(grid, start, goals, rules.order);
        }
        if let &[goal] = goals
            && small::fits(grid)
        {
            return Ok(small::solve(Level::new(), grid, start, goal, rules.order));
        }
        match self.block_walk.solve(Level::new(), grid, start, goals, rules.order, true)? {
            Outcome::Solved(route) => Ok(route),
            Outcome::TooNarrow => self.corridors.solve(grid, start, goals, rules.order),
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
