//! The canonical route: by the shortcuts that the plan allows, and else by its kernel.

use fearless_simd::Level;

use super::body::as_one_cell;
use super::plan::{Kernel, Plan};
use super::{Kernels, Solver, validate};
use crate::search::block_walk::Outcome;
use crate::search::moves::Moves;
use crate::search::prepared::{Core, Prepared, Shortcuts};
use crate::search::{Goals, direct, small, steps};
use crate::{Cell, Cost, Error, Grid, Maze, Route, Rules};

type Answer = Result<Option<Route>, Error>;

impl Solver {
    /// The canonical route from `start` to one of `goals`: the cheapest, and among those the first
    /// in tie order. `None` means that there is no route; a start that is a goal gives the empty
    /// route. On a grid with coins a route must pick up all of them, and `goals` may be empty.
    ///
    /// # Complexity
    ///
    /// A puzzle takes time for each state that it reaches and each cell that a move from one passes.
    /// Otherwise time and memory are linear in the part of the grid that is searched. At worst walking and
    /// rolling take about a byte a cell. Terrain and diagonals take 4 bytes a cell, or more where
    /// costs are very great, and a logarithmic factor in time. [`Rules::steps`] takes one search when k is
    /// large, a logarithmic number of them when k is near the shortest distance, and never time or
    /// memory in proportion to k. For many queries on one grid, see [`Grid::prepare`].
    ///
    /// # Errors
    ///
    /// The rules do not combine, there is no goal, an end is a wall or off the grid, a puzzle passes
    /// [`Rules::max_states`], or memory runs out.
    pub fn solve(
        &mut self,
        grid: &Grid,
        start: Cell,
        goals: &[Cell],
        rules: Rules,
    ) -> Result<Option<Route>, Error> {
        if rules.has_body() {
            let (grid, rules) = as_one_cell(grid, rules, &[start], goals)?;
            return self.solve(&grid, start, goals, rules);
        } else if rules.nearest {
            return self.solve_nearest(grid, start, goals, rules);
        }
        let plan = validate(grid, start, goals, rules)?;
        if plan.kernel.is_for_puzzles() {
            return self.solve_puzzle(plan.kernel, grid, start, goals, rules);
        } else if let Some(max_cost) = rules.max_cost {
            return self.solve_bounded(grid, start, goals, rules, max_cost.get());
        }
        let question = Question { grid, start, goals, rules, plan };
        let answer = |solver: &mut Self| solver.search(|kernels| kernels.answer(&question));
        if self.auto_prepare { self.preparing(grid, rules, plan, answer) } else { answer(self) }
    }
}

#[derive(Clone, Copy)]
struct Question<'a> {
    grid: &'a Grid,
    start: Cell,
    goals: &'a [Cell],
    rules: Rules,
    plan: Plan,
}

impl Kernels {
    fn answer(&mut self, question: &Question) -> Answer {
        let &Question { grid, start, goals, rules, .. } = question;
        match rules.steps {
            Some(count) => steps::solve(grid, start, goals, count, rules.order, |start, goals| {
                self.cheapest(&Question { start, goals, ..*question })
            }),
            None => self.cheapest(question),
        }
    }

    /// Tries what needs no search, then what is prepared.
    fn cheapest(&mut self, question: &Question) -> Answer {
        let &Question { grid, start, goals, rules, plan } = question;
        if plan.shortcuts >= Shortcuts::Direct
            && let &[goal] = goals
            && let Some(route) = direct::solve(grid, start, goal, rules)?
        {
            return Ok(Some(route));
        }
        let Some(prepared) = grid.attachment::<Prepared>() else { return self.by_kernel(question) };
        if plan.shortcuts >= Shortcuts::Regions
            && goals.iter().all(|&goal| prepared.are_apart(start, goal))
        {
            return Ok(None);
        }
        match (goals, prepared.core()) {
            (&[goal], Some(core)) if plan.shortcuts >= Shortcuts::DeadEnds => {
                self.through_core(question, core, goal)
            }
            _ => self.by_kernel(question),
        }
    }

    fn through_core(&mut self, question: &Question, core: &Core, goal: Cell) -> Answer {
        let &Question { start, rules, plan, .. } = question;
        let [mut route, from_goal] = core.dead_ends.leave(start, goal)?;
        let (entry, exit) = (route.goal(), from_goal.goal());
        let in_dead_ends = Cost::from(route.distance() + from_goal.distance());
        if entry != exit {
            let on_map = match core.map(rules).filter(|_| plan.shortcuts >= Shortcuts::Corners) {
                Some(map) => self.jump.solve_on_map(Level::new(), map, entry, exit, rules)?,
                None => None,
            };
            let in_core = Question { grid: &core.grid, start: entry, goals: &[exit], rules, plan };
            let middle = on_map.map_or_else(|| self.by_kernel(&in_core), Ok)?;
            let Some(middle) = middle else { return Ok(None) };
            route = route.then(middle)?;
        }
        route.add_cost(in_dead_ends);
        route.then(from_goal.reversed()).map(Some)
    }

    fn by_kernel(&mut self, question: &Question) -> Answer {
        let &Question { grid, start, goals, rules, plan } = question;
        let order = rules.order;
        match (plan.kernel, goals) {
            // None of the goals of an exact walk has the right colour.
            (_, []) => Ok(None),
            (Kernel::Blocks, &[goal]) if small::fits(grid) => {
                small::solve(Level::new(), grid, start, goal, order)
            }
            (Kernel::Blocks, _) => {
                match self.block_walk.solve(Level::new(), grid, start, goals, order, true)? {
                    Outcome::Solved(route) => Ok(route),
                    Outcome::TooNarrow => self.corridors.solve(grid, start, goals, order),
                }
            }
            (Kernel::Corridors, _) => self.corridors.solve(grid, start, goals, order),
            (Kernel::Jumps, _) => self.jump.solve(Level::new(), grid, start, goals, rules),
            (Kernel::Roll, _) => {
                self.roll.solve(&Moves::new(grid, &Goals::new(goals)?, rules)?, start)
            }
            (Kernel::Puzzle | Kernel::Planes | Kernel::TurningSweeps, _) => {
                unreachable!("a puzzle takes no shortcut, so it is asked directly")
            }
            (Kernel::Sweeps, _) => {
                let goals = Goals::new(goals)?;
                let moves = Moves::new(grid, &goals, rules)?;
                let swept = self.sweep.solve(Level::new(), &moves, start)?;
                swept.map_or_else(|| self.general.solve(&moves, start), Ok)
            }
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
        let ends = self.ends_under(None, &[], rules)?;
        Solver::new().solve(self.grid(), ends.start(), ends.goals(), rules)
    }
}
