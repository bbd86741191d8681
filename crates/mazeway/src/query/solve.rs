//! The canonical route: by the shortcuts that the plan allows, and else by its kernel.

use fearless_simd::Level;

use super::plan::{Ask, Kernel, Scope};
use super::{Question, Solver, smooth};
use crate::search::Starts;
use crate::search::kernels::block_walk::{Outcome, Rival};
use crate::search::kernels::prepared::{Core, Prepared, Shortcuts};
use crate::search::kernels::{direct, small, steps};
use crate::search::world::{Board, Player, World};
use crate::{Cell, Cost, Direction, Error, Grid, Maze, Route, Rules};

pub(super) type Answer = Result<Option<Route>, Error>;

/// A search of planes that takes more than this should be watched and limited as one of states is.
const MOST_PLANE_VISITS: usize = 4_000_000;

impl Solver {
    /// The canonical route from `start` to one of `goals`: the cheapest, and among those the first
    /// in tie order. `None` means that there is no route; a start that is a goal gives the empty
    /// route. On a grid with coins a route must pick up all of them, and `goals` may be empty.
    ///
    /// # Complexity
    ///
    /// A puzzle takes time for each state that it reaches and each cell that a move from one passes.
    /// Otherwise time and memory are linear in the part of the grid that is searched. At worst walking
    /// takes about a byte a cell, and rolling 4 and 16 more for each stop. Terrain and diagonals take 4 bytes a cell, or more where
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
        let question = Question::between(grid, &start, goals, rules);
        self.ask(Ask::Route, question, |solver, question| match solver.route(question)? {
            Some(route) if rules.smooth || rules.world => {
                smooth::dressed(route, question).map(Some)
            }
            answer => Ok(answer),
        })
    }

    /// Plans and answers a part of a question that is known to be sound.
    pub(super) fn route_of_part(&mut self, part: Question) -> Answer {
        self.route(&part.planned(Ask::Route)?)
    }

    #[inline]
    pub(super) fn route(&mut self, question: &Question) -> Answer {
        let &Question { board: Board { grid, .. }, goals, rules, .. } = question;
        match question.plan.scope {
            Scope::Whole => self.preparing(question, |solver| solver.cheapest(question)),
            Scope::Steps(count) => self.preparing(question, |solver| {
                steps::solve(grid, question.start(), goals, count, rules.order, |start, goals| {
                    solver.cheapest(&Question {
                        starts: Starts::free(&[start]),
                        goals,
                        ..*question
                    })
                })
            }),
            Scope::Cropped(max_cost) => self.route_in_crops(question, max_cost),
            Scope::Nearest => self.route_to_nearest(question),
        }
    }

    /// Tries what needs no search, then what is prepared.
    fn cheapest(&mut self, question: &Question) -> Answer {
        let (&Question { board: Board { grid, .. }, goals, rules, plan, .. }, start) =
            (question, question.start());
        if plan.shortcuts >= Shortcuts::Direct
            && let &[goal] = goals
            && let Some(route) = direct::solve(grid, start, goal, rules)?
            && is_unhindered(&route, &question.board)
        {
            return Ok(Some(route));
        }
        let Some(prepared) = grid.attachment::<Prepared>() else { return self.by_kernel(question) };
        if plan.shortcuts >= Shortcuts::Regions
            && goals.iter().all(|&goal| prepared.are_apart(start, goal))
        {
            return Ok(None);
        }
        if let (&[goal], Some(core), true) =
            (goals, prepared.core(), plan.shortcuts >= Shortcuts::DeadEnds)
            && let route = self.through_core(question, core, goal)?
            && route.as_ref().is_none_or(|route| is_unhindered(route, &question.board))
        {
            return Ok(route);
        }
        self.by_kernel(question)
    }

    /// As if no cell were blocked.
    fn through_core(&mut self, question: &Question, core: &Core, goal: Cell) -> Answer {
        let &Question { rules, plan, .. } = question;
        let [mut route, from_goal] = core.dead_ends.leave(question.start(), goal)?;
        let (entry, exit) = (route.goal(), from_goal.goal());
        let in_dead_ends = Cost::from(route.distance() + from_goal.distance());
        if entry != exit {
            let on_map = match core.map(rules).filter(|_| plan.shortcuts >= Shortcuts::Corners) {
                Some(map) => {
                    self.kernels.jump.solve_on_map(Level::new(), map, entry, exit, rules)?
                }
                None => None,
            };
            let (board, starts) = (Board::of(&core.grid), Starts { cells: &[entry], costs: &[] });
            let in_core = Question { board, starts, goals: &[exit], ..*question };
            let middle = on_map.map_or_else(|| self.by_kernel(&in_core), Ok)?;
            let Some(middle) = middle else { return Ok(None) };
            route = route.then(middle)?;
        }
        route.add_cost(in_dead_ends);
        route.then(from_goal.reversed()).map(Some)
    }

    fn by_kernel(&mut self, question: &Question) -> Answer {
        let (&Question { board: Board { grid, .. }, goals, rules, plan, .. }, start) =
            (question, question.start());
        let (kernels, level, order) = (&mut self.kernels, Level::new(), rules.order);
        let unless_handed_over = match plan.kernel {
            Kernel::States | Kernel::Sokoban => None,
            // None of the goals of an exact walk has the right colour, or none is in a cropped area.
            _ if goals.is_empty() => Some(None),
            Kernel::Small => Some(small::solve(level, grid, start, goals[0], order)?),
            Kernel::Blocks => {
                match kernels.block_walk.solve(level, &question.board, start, goals, order, true)? {
                    Outcome::Solved(route) => Some(route),
                    Outcome::GaveUp(Rival::Corridors) if question.board.blocked.is_empty() => {
                        Some(kernels.corridors.solve(grid, start, goals, order)?)
                    }
                    Outcome::GaveUp(_) => kernels.sweep.solve(level, &question.world()?, start)?,
                }
            }
            Kernel::Corridors => Some(kernels.corridors.solve(grid, start, goals, order)?),
            Kernel::Jumps => Some(kernels.jump.solve(level, grid, start, goals, rules)?),
            Kernel::Roll => Some(kernels.roll.solve(&question.world()?, start)?),
            Kernel::Sweeps => kernels.sweep.solve(level, &question.world()?, start)?,
            Kernel::Planes => self.by_planes(question)?,
        };
        match unless_handed_over {
            Some(route) => Ok(route),
            None => self.route_by_states(question, question.world()?, start),
        }
    }

    pub(super) fn route_by_states(
        &mut self,
        question: &Question,
        world: World,
        start: Cell,
    ) -> Answer {
        self.by_states(question, world.for_best_routes(), |search, world| {
            match question.plan.kernel {
                Kernel::Sokoban => search.solve_sokoban(world, start),
                _ => search.solve(world, start),
            }
        })
    }

    /// The outer `None` hands the question over.
    fn by_planes(&mut self, question: &Question) -> Result<Option<Option<Route>>, Error> {
        let (&Question { board: Board { grid, .. }, goals, rules, .. }, start) =
            (question, question.start());
        let visits =
            rules.max_states.map_or(usize::MAX, |most| most as usize / 2).min(MOST_PLANE_VISITS);
        let (ends, breaks) = ([start, goals[0]], rules.breaks.unwrap_or(0));
        let outcome =
            self.kernels.planes.solve(Level::new(), grid, ends, breaks, rules.order, visits)?;
        let play = |letters: Vec<_>| Player::route_of(&question.world()?, start, letters);
        outcome.map(|letters| letters.map(play).transpose()).transpose()
    }
}

/// Blocked cells only take walks away, so a canonical one that passes none of them stays canonical.
fn is_unhindered(route: &Route, board: &Board) -> bool {
    let is_clear = |cell: Cell, way: Direction| {
        let beside = way.is_diagonal().then(|| way.sides()).into_iter().flatten();
        beside.chain([way]).all(|way| !board.blocked.has(board.grid, cell.step(way)))
    };
    board.blocked.is_empty()
        || route.strokes().all(|stroke| stroke.cells().all(|cell| is_clear(cell, stroke.direction)))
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
