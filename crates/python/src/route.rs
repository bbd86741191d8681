//! `mazeway.Route`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use mazeway::Grid;
use numpy::PyArray2;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::convert::{self, Pair, array, error, pair};
use crate::maze::Maze;
use crate::picture::{Layers, Picture};

/// The longest route whose cells are listed: 16 GB of them.
const MOST_CELLS: u64 = mazeway::Route::MAX_PLAIN_MOVES;
/// A `repr` shows this many characters of the compact form.
const SHOWN: usize = 60;

/// The maze that a route was found in, and how often it had been changed by then.
#[derive(Clone, Default)]
pub struct Origin(Option<(Arc<Py<Maze>>, u64)>);

impl Origin {
    pub fn of(maze: &Bound<Maze>) -> (Arc<mazeway::Maze>, Self) {
        let snapshot = maze.get().snapshot();
        (snapshot.maze, Self(Some((Arc::new(maze.clone().unbind()), snapshot.changes))))
    }

    pub fn route(&self, route: mazeway::Route) -> Route {
        Route { route, origin: self.clone() }
    }

    fn unchanged(&self) -> Option<Arc<mazeway::Maze>> {
        let (maze, changes) = self.0.as_ref()?;
        Some(maze.get().snapshot()).filter(|now| now.changes == *changes).map(|now| now.maze)
    }
}

/// A sequence of moves. `str(route)` gives a letter for each: d, l, r, u, and 1, 3, 7, 9 for the
/// diagonals. Every route is truthy, the empty one too.
///
/// >>> route = mazeway.parse("S..\n##G").solve()
/// >>> route
/// <Route 'r*2 d' from (0, 0) to (1, 2), cost 3>
/// >>> str(route), route.moves, route.cells().tolist()
/// ('rrd', 3, [[0, 0], [0, 1], [0, 2], [1, 2]])
#[pyclass(frozen, module = "mazeway")]
pub struct Route {
    pub route: mazeway::Route,
    origin: Origin,
}

impl Route {
    /// On its maze if that is still as it was, and otherwise on an empty grid.
    fn picture(&self) -> Option<Picture> {
        let route = &self.route;
        let empty = || {
            let cells = (route.distance() < MOST_CELLS / 100).then(|| route.cells())?;
            let (row, col) =
                cells.fold((0, 0), |(row, col), at| (at.row.max(row), at.col.max(col)));
            Grid::new(row + 1, col + 1).ok().map(|grid| Arc::new(grid.into()))
        };
        let (starts, goals) = (vec![route.start()], vec![route.goal()]);
        let layers = Layers { starts, goals, route: Some(route.clone()), ..Layers::default() };
        Some(Picture::new(self.origin.unchanged().or_else(empty)?, layers))
    }
}

#[pymethods]
impl Route {
    /// The cell where the route begins, as (row, col).
    #[getter]
    fn start(&self) -> Pair {
        pair(self.route.start())
    }

    /// The cell where the route ends, as (row, col).
    #[getter]
    fn goal(&self) -> Pair {
        pair(self.route.goal())
    }

    /// The number of moves, which is the number of letters.
    #[getter]
    fn moves(&self) -> u64 {
        self.route.moves()
    }

    /// The number of cells entered. The start is not one.
    #[getter]
    fn distance(&self) -> u64 {
        self.route.distance()
    }

    /// What the rules minimise: an int, or the nearest float if √2 is in it.
    #[getter]
    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        match self.route.cost().to_integer() {
            Some(whole) => whole.into_bound_py_any(py),
            None => self.route.cost().to_f64().into_bound_py_any(py),
        }
    }

    /// The start and then every cell entered, as an int64 array of shape (distance + 1, 2).
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i64>>> {
        let distance = self.route.distance();
        if distance > MOST_CELLS {
            return Err(error(format!(
                "the route enters {distance} cells, and the limit is 10**9: compact() gives it as runs"
            )));
        }
        array(py, (distance + 1, 2), |values| {
            let mut places = values.as_chunks_mut().0.iter_mut();
            self.route.cells().for_each(|cell| {
                places
                    .next()
                    .into_iter()
                    .for_each(|place| *place = [cell.row as i64, cell.col as i64]);
            });
        })
    }

    /// The route as runs, as in 'd*3 l*2 (rl)*499 r'. Past 10**9 moves `str` gives this too.
    fn compact(&self) -> String {
        self.route.compact().to_string()
    }

    fn __str__(&self) -> String {
        self.route.to_string()
    }

    fn __repr__(&self) -> String {
        let mut runs = self.compact();
        if let Some(cut) = runs.get(..SHOWN).and_then(|shown| shown.rfind(' ')) {
            runs.replace_range(cut.., " ...");
        }
        let (start, goal, cost) = (self.start(), self.goal(), self.route.cost());
        format!("<Route '{runs}' from {start:?} to {goal:?}, cost {cost}>")
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.route == other.route
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.start(), self.moves(), self.route.cost()).hash(&mut hasher);
        self.route.directions().take(1 << 12).for_each(|direction| direction.hash(&mut hasher));
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<u8>,))> {
        let restore = py.import("mazeway._pickles")?.getattr("route")?;
        Ok((restore, (convert::stored(&self.route)?,)))
    }

    #[staticmethod]
    fn _restore(stored: &[u8]) -> PyResult<Self> {
        Ok(Origin::default().route(convert::restored(stored)?))
    }

    fn _repr_svg_(&self) -> PyResult<Option<String>> {
        self.picture().map_or(Ok(None), |picture| picture._repr_svg_())
    }

    fn _repr_png_(&self, py: Python) -> PyResult<Option<Vec<u8>>> {
        self.picture().map_or(Ok(None), |picture| picture._repr_png_(py))
    }
}

#[pyclass(frozen, module = "mazeway._native")]
pub struct Routes {
    routes: Mutex<mazeway::Routes>,
    origin: Origin,
}

impl Routes {
    pub fn new(routes: mazeway::Routes, origin: Origin) -> Self {
        Self { routes: Mutex::new(routes), origin }
    }
}

#[pymethods]
impl Routes {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Route>> {
        // `list(routes)` runs no bytecode, so nothing else would notice Ctrl-C.
        py.check_signals()?;
        let next = self.routes.lock().unwrap_or_else(PoisonError::into_inner).next();
        Ok(next.map(|route| self.origin.route(route)))
    }
}
