//! Many queries on all cores, which Ctrl-C can stop.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use mazeway::{Batch, Cell, Error, Grid, Solver};
use numpy::{PyReadonlyArray2, PyReadonlyArray3};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::error;
use crate::maze::Maze;
use crate::options;
use crate::route::{Origin, Route};

const BETWEEN_LOOKS_FOR_SIGNALS: Duration = Duration::from_millis(50);

/// A row of start row, start column, goal row and goal column for each query.
type Queries<'py> = PyReadonlyArray2<'py, usize>;

#[pyfunction]
pub fn solve_many(
    maze: &Bound<Maze>,
    queries: Queries,
    threads: usize,
    rules: &Bound<PyDict>,
) -> PyResult<Vec<Option<Route>>> {
    let ((maze, origin), rules) = (Origin::of(maze), options::rules(rules)?);
    rules.validate(maze.grid()).map_err(error)?;
    solve_each(queries, threads, &origin, |solver, _, start, goal| {
        solver.solve(maze.grid(), start, &[goal], rules)
    })
}

#[pyfunction]
pub fn solve_stack(
    walls: PyReadonlyArray3<u8>,
    queries: Queries,
    threads: usize,
    rules: &Bound<PyDict>,
) -> PyResult<Vec<Option<Route>>> {
    let ((_, rows, cols), walls) = (walls.as_array().dim(), walls.as_slice()?);
    let rules = options::rules(rules)?;
    rules.validate(&Grid::new(1, 1).map_err(error)?).map_err(error)?;
    solve_each(queries, threads, &Origin::default(), |solver, index, start, goal| {
        let grid = Grid::from_walls(rows, cols, &walls[index * rows * cols..][..rows * cols])?;
        solver.solve(&grid, start, &[goal], rules)
    })
}

fn solve_each(
    queries: Queries,
    threads: usize,
    origin: &Origin,
    solve: impl Fn(&mut Solver, usize, Cell, Cell) -> Result<Option<mazeway::Route>, Error> + Sync,
) -> PyResult<Vec<Option<Route>>> {
    let (py, queries) = (queries.py(), queries.as_slice()?.as_chunks::<4>().0);
    let mut routes = Vec::with_capacity(queries.len());
    let ending = interruptibly(py, |is_stopped| {
        Batch::new().threads(threads).run(
            queries.iter().enumerate().take_while(|_| !is_stopped.load(Ordering::Relaxed)),
            |solver, (index, &[row, col, goal_row, goal_col])| {
                solve(solver, index, Cell::new(row, col), Cell::new(goal_row, goal_col))
            },
            |answer| match answer {
                Ok(route) => {
                    routes.push(route.map(|route| origin.route(route)));
                    ControlFlow::Continue(())
                }
                Err(failure) => ControlFlow::Break(failure),
            },
        )
    })?;
    match ending.map_err(error)? {
        ControlFlow::Continue(()) => Ok(routes),
        ControlFlow::Break(failure) => Err(error(format!("at index {}: {failure}", routes.len()))),
    }
}

/// Runs `work` on another thread, because only this one can run Python's signal handlers. If one
/// raises, the flag asks `work` to stop.
fn interruptibly<T: Send>(py: Python, work: impl FnOnce(&AtomicBool) -> T + Send) -> PyResult<T> {
    let is_stopped = &AtomicBool::new(false);
    py.detach(|| {
        thread::scope(|scope| {
            let (is_running, ending) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _until_done = is_running;
                work(is_stopped)
            })?;
            while ending.recv_timeout(BETWEEN_LOOKS_FOR_SIGNALS) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals())
                    .inspect_err(|_| is_stopped.store(true, Ordering::Relaxed))?;
            }
            Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        })
    })
}
