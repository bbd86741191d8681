//! `mazeway.Route`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

use mazeway::Grid;
use mazeway_front::{Drawing, Traps};
use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::convert::{self, Pair, array, pair, printed, write_cells};
use crate::errors::{MazeError, error};
use crate::picture::Picture;
use crate::shared::Origin;

/// The longest route whose cells are listed: 16 GB of them.
const MOST_CELLS: u64 = mazeway::Route::MAX_PLAIN_MOVES;
/// A `repr` shows this many characters of the compact form.
const SHOWN: usize = 60;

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
    pub fn new(route: mazeway::Route, origin: &Origin) -> Self {
        Self { route, origin: origin.clone() }
    }

    /// On its maze if that is still as it was, and otherwise on an empty grid.
    fn picture(&self) -> PyResult<Option<Picture>> {
        let route = &self.route;
        let empty = || {
            let cells = (route.distance() < MOST_CELLS / 100).then(|| route.cells())?;
            let (row, col) =
                cells.fold((0, 0), |(row, col), at| (at.row.max(row), at.col.max(col)));
            Grid::new(row + 1, col + 1).ok().map(|grid| Arc::new(grid.into()))
        };
        let Some(maze) = self.origin.if_unchanged().or_else(empty) else { return Ok(None) };
        let (starts, goals) = (vec![route.start()], vec![route.goal()]);
        let drawing = Drawing::of_route(
            maze.grid(),
            starts,
            goals,
            Some(route.try_clone().map_err(error)?),
            Traps::default(),
        );
        Ok(Some(Picture::new(maze, drawing)))
    }

    fn listable_distance(&self) -> PyResult<u64> {
        match self.route.distance() {
            distance @ ..=MOST_CELLS => Ok(distance),
            distance => Err(MazeError::new_err(format!(
                "the route enters {distance} cells, and the limit is 10**9: compact() gives it as runs"
            ))),
        }
    }

    /// The first runs, without spelling the rest.
    fn beginning(&self) -> String {
        let mut room = [b' '; SHOWN];
        let is_whole = write!(&mut room[..], "{}", self.route.compact()).is_ok();
        let runs = String::from_utf8_lossy(&room);
        match runs.rsplit_once(' ') {
            Some((whole_runs, _)) if !is_whole => format!("{whole_runs} ..."),
            _ => runs.trim_end().into(),
        }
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

    /// The number of moves that break a wall.
    #[getter]
    fn breaks(&self) -> u64 {
        self.route.breaks()
    }

    /// The number of moves that push a box.
    #[getter]
    fn pushes(&self) -> u64 {
        self.route.pushes()
    }

    /// What the rules minimise: an int, or a float if √2 is in it or the costs are fractional.
    #[getter]
    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        convert::number(py, self.route.cost())
    }

    /// The length of the line through its waypoints, in cells, or under `world=True` in metres.
    #[getter]
    fn length(&self) -> f64 {
        self.route.length()
    }

    /// Whether it ends on a goal. Only `nearest=True` gives a route that does not.
    #[getter]
    fn reached(&self) -> bool {
        self.route.reached()
    }

    /// The start and then every cell entered, as an int64 array of shape (distance + 1, 2).
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i64>>> {
        let shape = (self.listable_distance()? + 1, 2);
        array(py, shape, |numbers| write_cells(numbers, self.route.cells()))
    }

    /// The ends and each cell where the direction changes, as an int64 array of shape (n, 2). The cells
    /// before and after a jump through a portal or round the edge are among them. Under `smooth=True` needless
    /// corners are left out, and under `world=True` they are x and y in metres, as float64.
    ///
    /// >>> mazeway.parse("S..\n##G").solve().waypoints().tolist()
    /// [[0, 0], [0, 2], [1, 2]]
    fn waypoints<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.listable_distance()?;
        let shape = (self.route.waypoints().count(), 2);
        let Some(frame) = self.route.frame() else {
            let fill = |numbers: &mut _| write_cells(numbers, self.route.waypoints());
            return array(py, shape, fill).map(Bound::<PyArray2<i64>>::into_any);
        };
        let fill = |numbers: &mut [f64]| {
            let points = numbers.as_chunks_mut().0.iter_mut().zip(self.route.waypoints());
            points.for_each(|(point, cell)| *point = frame.point_of(cell));
        };
        array(py, shape, fill).map(Bound::<PyArray2<f64>>::into_any)
    }

    /// The route as runs, as in 'd*3 l*2 (rl)*499 r'. Past 10**9 moves `str` gives this too.
    fn compact<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        printed(py, self.route.compact())
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        printed(py, &self.route)
    }

    fn __repr__(&self) -> String {
        let runs = self.beginning();
        let (start, goal, cost) = (self.start(), self.goal(), self.route.cost());
        let shortfall = if self.route.reached() { "" } else { ", short of its goal" };
        format!("<Route '{runs}' from {start:?} to {goal:?}, cost {cost}{shortfall}>")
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

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (Bound<'py, PyBytes>,))> {
        let restore = py.import("mazeway._pickles")?.getattr("route")?;
        Ok((restore, (convert::stored(py, &self.route)?,)))
    }

    #[staticmethod]
    fn _restore(stored: &[u8]) -> PyResult<Self> {
        Ok(Self::new(convert::restored(stored)?, &Origin::default()))
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyString>>> {
        self.picture()?.map_or(Ok(None), |picture| picture._repr_svg_(py))
    }

    fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        self.picture()?.map_or(Ok(None), |picture| picture._repr_png_(py))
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
        let routes = &mut self.routes.lock().unwrap_or_else(PoisonError::into_inner);
        let next = routes.try_next().map_err(error)?;
        Ok(next.map(|route| Route::new(route, &self.origin)))
    }
}
