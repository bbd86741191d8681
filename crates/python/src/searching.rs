//! Running a search without the GIL, in a way that Ctrl-C can stop.

use std::cell::RefCell;
use std::ops::ControlFlow;

use mazeway::{Error, Solver, front_end};
use pyo3::prelude::*;

use crate::errors::error;

thread_local! {
    static SOLVER: RefCell<Option<Box<Solver>>> = const { RefCell::new(None) };
    /// What a signal handler has raised during the search in hand.
    static SIGNAL: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

fn look_for_signals(_states: u64) -> ControlFlow<()> {
    let Err(signal) = Python::attach(|py| py.check_signals()) else {
        return ControlFlow::Continue(());
    };
    SIGNAL.set(Some(signal));
    ControlFlow::Break(())
}

/// With this thread's solver. That is taken meanwhile, since a signal handler may search too.
pub fn search<T: Send>(
    py: Python,
    auto_prepare: bool,
    search: impl FnOnce(&mut Solver) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let answer = py.detach(|| {
        let mut solver =
            SOLVER.take().unwrap_or_else(|| Solver::new().on_progress(look_for_signals).into());
        front_end::set_auto_prepare(&mut solver, auto_prepare);
        let answer = search(&mut solver);
        SOLVER.set(Some(solver));
        answer
    });
    answer.map_err(|failure| SIGNAL.take().unwrap_or_else(|| error(failure)))
}
