//! The limit on a search's states, and the reports of its progress.

use std::ops::ControlFlow;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::world::World;
use crate::message::message;
use crate::options::rules::MAX_STATES;
use crate::{Error, ErrorKind};

const USUAL_MAX_STATES: u32 = 20_000_000;
/// A search reports its progress each time that it has made this many more moves, or for a ball has
/// rolled about this many cells.
const BETWEEN_REPORTS: usize = 1 << 18;

/// It is told now and then how many states have been reached, and may stop the search.
pub type Watcher = Arc<dyn Fn(u64) -> ControlFlow<()> + Send + Sync + RefUnwindSafe>;

#[derive(Default)]
pub(super) struct Meter {
    pub(super) most_states: usize,
    pub(super) watcher: Option<Watcher>,
    work_since_report: usize,
    work_per_state: usize,
}

impl Meter {
    pub(super) fn reset(&mut self, world: &World) {
        let (grid, rules) = (world.grid, world.rules);
        self.most_states = rules.max_states.unwrap_or(USUAL_MAX_STATES) as usize;
        self.work_per_state = if rules.rolls { grid.rows() + grid.cols() } else { 4 };
    }

    #[cold]
    pub(super) fn past_the_limit(&self) -> Error {
        let reached =
            format!("the search passed {} states without an answer: raise ", self.most_states);
        Error::new(ErrorKind::Limit, message!(reached, MAX_STATES, ", at up to 40 bytes each"))
    }

    /// To be called when the moves of `tried` more states are tried.
    #[inline(always)]
    pub(super) fn report(&mut self, states: usize, tried: usize) -> Result<(), Error> {
        self.work_since_report += tried * self.work_per_state;
        if self.work_since_report < BETWEEN_REPORTS { Ok(()) } else { self.tell_watcher(states) }
    }

    #[cold]
    fn tell_watcher(&mut self, states: usize) -> Result<(), Error> {
        self.work_since_report = 0;
        match self.watcher.as_ref().map(|watcher| watcher(states as u64)) {
            Some(ControlFlow::Break(())) => {
                Err(Error::new(ErrorKind::Stopped, "the search was stopped"))
            }
            _ => Ok(()),
        }
    }
}
