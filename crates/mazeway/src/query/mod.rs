//! The questions one can ask of a grid. Each is validated, planned and handed to a kernel.

mod analyze;
#[cfg(feature = "threads")]
mod batch;
mod body;
mod bounded;
mod check;
mod count;
mod distances;
mod field;
mod fit;
mod flow;
mod limits;
mod nearest;
mod obstacles;
mod plan;
mod prepare;
mod puzzle_replay;
mod record;
mod replay;
mod solve;
mod solve_puzzle;
mod written;

use std::fmt;
use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

pub use self::analyze::Analysis;
#[cfg(feature = "threads")]
pub use self::batch::Batch;
pub use self::check::{Check, Verdict};
pub use self::count::Routes;
pub use self::field::Distances;
pub use self::flow::Flow;
use self::plan::Plan;
use crate::message::message;
use crate::options::rules::STEPS;
use crate::search::Goals;
use crate::search::block_field::BlockField;
use crate::search::block_walk::BlockWalk;
use crate::search::corridors::CorridorSearch;
use crate::search::general::GeneralSearch;
use crate::search::jump::JumpSearch;
use crate::search::moves::Moves;
use crate::search::planes::PlaneSearch;
use crate::search::play::PlaySearch;
use crate::search::puzzle::{PuzzleSearch, Watcher, World};
use crate::search::roll::RollSearch;
use crate::search::sweep::SweepSearch;
use crate::search::tally::Counter;
use crate::{Cell, Error, ErrorKind, Grid, Rules};

/// Answers questions about grids.
///
/// A solver owns nothing but scratch memory, which it grows on demand and keeps for the next query.
/// Reuse one for speed, with any grids and rules; earlier queries never change an answer. For work
/// on several threads, share the grid and give each thread a solver.
#[derive(Default)]
pub struct Solver {
    pub(crate) auto_prepare: bool,
    pub(crate) watcher: Option<Watcher>,
    kernels: Kernels,
}

/// The scratch memory of each kernel.
#[derive(Default)]
struct Kernels {
    block_walk: BlockWalk,
    block_field: BlockField,
    corridors: CorridorSearch,
    jump: JumpSearch,
    sweep: SweepSearch,
    roll: RollSearch,
    general: GeneralSearch,
    counter: Counter,
    planes: PlaneSearch,
    play: PlaySearch,
    puzzle: PuzzleSearch,
}

impl Solver {
    /// A solver with no memory reserved yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets [`Solver::solve`] do each part of [`Grid::prepare`] by itself, once the queries on a grid
    /// have done about as much work as that will. Off by default, since that one query then takes
    /// longer and the grid grows.
    #[must_use]
    pub fn auto_prepare(self, auto_prepare: bool) -> Self {
        Self { auto_prepare, ..self }
    }

    /// Has the search of a puzzle tell `progress` how many states it has reached, some hundred times
    /// a second. If that breaks, the search fails with [`ErrorKind::Stopped`].
    #[must_use]
    pub fn on_progress(
        self,
        progress: impl Fn(u64) -> ControlFlow<()> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self { watcher: Some(Arc::new(progress)), ..self }
    }

    /// Puts a question to the search over states.
    fn puzzle<T>(
        &mut self,
        grid: &Grid,
        goals: &[Cell],
        rules: Rules,
        ask: impl FnOnce(&mut PuzzleSearch, World) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let goals = Goals::new(goals)?;
        let moves = Moves::new(grid, &goals, rules)?;
        let world = World::new(&moves)?;
        self.kernels.puzzle.watch(self.watcher.clone());
        self.search(|kernels| ask(&mut kernels.puzzle, world))
    }

    /// A search that is stopped or runs out of memory may leave its scratch half written. Giving all of
    /// it back mends that, and leaves the caller room to report the error.
    #[inline]
    fn search<T>(
        &mut self,
        search: impl FnOnce(&mut Kernels) -> Result<T, Error>,
    ) -> Result<T, Error> {
        search(&mut self.kernels).inspect_err(|_| self.kernels = Kernels::default())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

fn validate(grid: &Grid, start: Cell, goals: &[Cell], rules: Rules) -> Result<Plan, Error> {
    let plan = Plan::new(grid, rules)?;
    grid.check_end("start", start)?;
    if goals.is_empty() && !grid.has_coins()? {
        return Err(none_given("goal"));
    }
    goals.iter().try_for_each(|&goal| grid.check_end("goal", goal))?;
    Ok(plan)
}

/// There must be one at least, and each on floor.
fn check_ends(grid: &Grid, role: &str, cells: &[Cell]) -> Result<(), Error> {
    if cells.is_empty() {
        return Err(none_given(role));
    }
    cells.iter().try_for_each(|&cell| grid.check_end(role, cell))
}

fn none_given(role: &str) -> Error {
    Error::new(ErrorKind::Cell, format!("there is no {role}: give at least one"))
}

/// Refuses [`Rules::steps`] for a question about best routes, which `subject` names.
fn refuse_steps(rules: Rules, subject: &str) -> Result<(), Error> {
    match rules.steps {
        Some(_) => Err(Error::new(ErrorKind::Options, message!(subject, ": drop ", STEPS))),
        None => Ok(()),
    }
}
