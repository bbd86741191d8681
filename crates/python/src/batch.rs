//! Many queries on all cores, which Ctrl-C can stop.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use mazeway::{Batch, Cell, Error, Grid, Solver, front_end};
use numpy::{PyReadonlyArray2, PyReadonlyArray3};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::errors::{error, error_in, out_of_memory, python_error};
use crate::maze::Maze;
use crate::options;
use crate::route::Route;
use crate::shared::Origin;

const BETWEEN_LOOKS_FOR_SIGNALS: Duration = Duration::from_millis(50);

/// A row of start row, start column, goal row and goal column for each query.
type Queries<'py> = PyReadonlyArray2<'py, usize>;

#[pyfunction]
pub fn solve_many<'py>(
    maze: &Maze,
    queries: Queries<'py>,
    threads: usize,
    rules: &Bound<PyDict>,
) -> PyResult<Bound<'py, PyList>> {
    let batch = Batch::new().threads(threads).auto_prepare(maze.auto_prepare());
    let ((maze, origin), rules) = (maze.shared.snapshot_with_origin(), options::rules(rules)?);
    rules.validate(maze.grid()).map_err(error)?;
    solve_each(queries, batch, &origin, |solver, _, start, goal| {
        solver.solve(maze.grid(), start, &[goal], rules)
    })
}

#[pyfunction]
pub fn solve_stack<'py>(
    walls: PyReadonlyArray3<u8>,
    queries: Queries<'py>,
    threads: usize,
    rules: &Bound<PyDict>,
) -> PyResult<Bound<'py, PyList>> {
    let ((_, rows, cols), walls) = (walls.as_array().dim(), walls.as_slice()?);
    let rules = options::rules(rules)?;
    rules.validate(&Grid::new(1, 1).map_err(error)?).map_err(error)?;
    let batch = Batch::new().threads(threads).auto_prepare(false);
    solve_each(queries, batch, &Origin::default(), |solver, index, start, goal| {
        let grid = Grid::from_walls(rows, cols, &walls[index * rows * cols..][..rows * cols])?;
        solver.solve(&grid, start, &[goal], rules)
    })
}

fn solve_each<'py>(
    queries: Queries<'py>,
    batch: Batch,
    origin: &Origin,
    solve: impl Fn(&mut Solver, usize, Cell, Cell) -> Result<Option<mazeway::Route>, Error> + Sync,
) -> PyResult<Bound<'py, PyList>> {
    let (py, queries) = (queries.py(), queries.as_slice()?.as_chunks::<4>().0);
    let mut routes = front_end::with_capacity(queries.len()).map_err(error)?;
    let ending = interruptibly(py, |is_stopped| {
        // Looked at for each query, since many costly ones may be taken at once after cheap ones.
        let is_wanted = || !is_stopped.load(Ordering::Relaxed);
        let flag = is_stopped.clone();
        let watcher: front_end::Watcher = Arc::new(move |_| match flag.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
        batch.run(
            queries.iter().enumerate(),
            |solver, (index, &[row, col, goal_row, goal_col])| {
                let (start, goal) = (Cell::new(row, col), Cell::new(goal_row, goal_col));
                front_end::set_watcher(solver, &watcher);
                is_wanted().then(|| solve(solver, index, start, goal))
            },
            |answer| match answer {
                Some(Ok(route)) => {
                    routes.push(route);
                    ControlFlow::Continue(())
                }
                Some(Err(failure)) => ControlFlow::Break(Some(failure)),
                None => ControlFlow::Break(None),
            },
        )
    })?;
    // An error takes a little memory too, so the routes go first.
    let (answered, routes) = (routes.len(), ending.map(|ending| ending.map_continue(|()| routes)));
    match routes.map_err(error)? {
        ControlFlow::Continue(routes) => list(py, routes, origin).map_err(python_error),
        ControlFlow::Break(failure) => {
            let failure = failure.expect("work is stopped only after a signal, which was raised");
            Err(error_in(&format!("at index {answered}: "), &failure))
        }
    }
}

fn list<'py>(
    py: Python<'py>,
    routes: Vec<Option<mazeway::Route>>,
    origin: &Origin,
) -> PyResult<Bound<'py, PyList>> {
    let list = PyList::empty(py);
    for route in routes {
        list.append(route.map(|route| Route::new(route, origin)))?;
    }
    Ok(list)
}

/// Runs `work` on another thread, because only this one can run Python's signal handlers. If one
/// raises, the flag asks `work` to stop.
fn interruptibly<T: Send>(
    py: Python,
    work: impl FnOnce(&Arc<AtomicBool>) -> T + Send,
) -> PyResult<T> {
    let is_stopped = &Arc::new(AtomicBool::new(false));
    py.detach(|| {
        thread::scope(|scope| {
            let (is_running, ending) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _until_done = is_running;
                work(is_stopped)
            });
            let worker = worker.map_err(|_| out_of_memory())?;
            while ending.recv_timeout(BETWEEN_LOOKS_FOR_SIGNALS) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals())
                    .inspect_err(|_| is_stopped.store(true, Ordering::Relaxed))?;
            }
            Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
        })
    })
}
