//! The questions one can ask of a grid. Each is put in normal form, planned, and answered by its plan.

mod analyze;
#[cfg(feature = "threads")]
mod batch;
mod check;
mod count;
mod cropped;
mod distances;
mod faults;
mod field;
mod fit;
mod flow;
mod nearest;
mod objective;
mod plan;
mod prepare;
mod question;
mod reasons;
mod refusals;
mod replay;
mod situation;
mod smooth;
mod solve;
mod total;
mod written;

use std::fmt;
use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

pub use self::analyze::Analysis;
#[cfg(feature = "threads")]
pub use self::batch::Batch;
pub use self::check::Check;
pub use self::count::Routes;
pub use self::field::Distances;
pub use self::flow::Flow;
use self::plan::Ask;
use self::question::Question;
use self::situation::Circumstances;
pub use self::situation::Situation;
use crate::Error;
use crate::search::kernels::block_walk::BlockWalk;
use crate::search::kernels::corridors::CorridorSearch;
use crate::search::kernels::jump::JumpSearch;
use crate::search::kernels::planes::PlaneSearch;
use crate::search::kernels::roll::RollSearch;
use crate::search::kernels::sweep::SweepSearch;
use crate::search::space::Watcher;
use crate::search::world::{World, WorldSearch};

/// Answers questions about grids.
///
/// A solver owns nothing but scratch memory, which it grows on demand and keeps for the next query.
/// Reuse one for speed, with any grids and rules; earlier queries never change an answer. For work
/// on several threads, share the grid and give each thread a solver.
#[derive(Default)]
#[must_use]
pub struct Solver {
    auto_prepare: bool,
    watcher: Option<Watcher>,
    kernels: Kernels,
    circumstances: Option<Box<Circumstances>>,
}

/// The scratch memory of each kernel.
#[derive(Default)]
struct Kernels {
    block_walk: BlockWalk,
    corridors: CorridorSearch,
    jump: JumpSearch,
    sweep: SweepSearch,
    roll: RollSearch,
    planes: PlaneSearch,
    states: WorldSearch,
}

impl Solver {
    /// A solver with no memory reserved yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets [`Solver::solve`] do each part of [`Grid::prepare`](crate::Grid::prepare) by itself, once
    /// the queries on a grid have done about as much work as that will. Off by default, since that one
    /// query then takes longer and the grid grows.
    pub fn auto_prepare(self, auto_prepare: bool) -> Self {
        Self { auto_prepare, ..self }
    }

    /// [`Solver::auto_prepare`] for a solver that is in use.
    pub fn set_auto_prepare(&mut self, auto_prepare: bool) {
        self.auto_prepare = auto_prepare;
    }

    /// Has the search of a puzzle tell `progress` how many states it has reached, some hundred times
    /// a second. If that breaks, the search fails with [`ErrorKind::Stopped`](crate::ErrorKind::Stopped).
    pub fn on_progress(
        self,
        progress: impl Fn(u64) -> ControlFlow<()> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self { watcher: Some(Arc::new(progress)), ..self }
    }

    /// Puts a question to the search over states.
    fn by_states<T>(
        &mut self,
        question: &Question,
        world: World,
        ask: impl FnOnce(&mut WorldSearch, &World) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let states = &mut self.kernels.states;
        states.watcher.clone_from(&self.watcher);
        states.most_states = question.plan.most_states(question.rules);
        ask(states, &world)
    }

    /// Poses a question and answers it. A search that is stopped or runs out of memory may leave its scratch
    /// half written. Giving all of it back mends that, and leaves the caller room to report the error.
    #[inline]
    fn ask<T>(
        &mut self,
        ask: Ask,
        question: Question,
        answer: impl FnOnce(&mut Self, &Question) -> Result<T, Error>,
    ) -> Result<T, Error> {
        // They are taken out meanwhile, so the questions that preparing a grid asks do not see them.
        let mut circumstances = self.circumstances.take();
        let answer = question.pose(ask, circumstances.as_deref_mut(), |question| {
            answer(self, question).inspect_err(|_| self.kernels = Kernels::default())
        });
        self.circumstances = circumstances;
        answer
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
