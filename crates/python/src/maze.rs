//! The maze behind `mazeway.Maze`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use mazeway::{BigUint, Cell, Direction, Ends, Error, Grid, Rules, Solver, front_end};
use numpy::{PyArray2, PyArray3, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use crate::convert::{self, Pair, array, cells, pair, pairs, printed};
use crate::errors::{MazeError, error, keyword};
use crate::options;
use crate::picture::{Layers, Picture};
use crate::route::{Route, Routes};
use crate::searching::search;
use crate::shared::SharedMaze;

const SIDES: [Direction; 4] = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];

#[pyclass(frozen, module = "mazeway._native")]
pub struct Maze {
    pub shared: SharedMaze,
    auto_prepare: AtomicBool,
}

/// A start and goals, each left out if it is to be the mark.
#[derive(FromPyObject)]
struct Given(Option<Pair>, #[pyo3(from_py_with = cells)] Vec<Cell>);

impl Maze {
    pub fn new(maze: impl Into<mazeway::Maze>) -> Self {
        Self { shared: SharedMaze::new(maze.into()), auto_prepare: true.into() }
    }

    fn maze(&self) -> Arc<mazeway::Maze> {
        self.shared.snapshot()
    }

    fn change(&self, change: impl FnOnce(&mut mazeway::Maze) -> Result<(), Error>) -> PyResult<()> {
        self.shared.change(change).map_err(error)
    }

    fn each_cell<T>(grid: &Grid, values: &mut [T], value: impl Fn(Cell) -> T) {
        for (row, values) in values.chunks_exact_mut(grid.cols()).enumerate() {
            (0..).zip(values).for_each(|(col, place)| *place = value(Cell::new(row, col)));
        }
    }
}

/// Answers a question about routes, without the GIL.
fn ask<T: Send>(
    maze: &mazeway::Maze,
    auto_prepare: bool,
    Given(start, goals): Given,
    rules: &Bound<PyDict>,
    question: impl FnOnce(&mut Solver, &Grid, Cell, &[Cell], Rules) -> Result<T, Error> + Send,
) -> PyResult<(T, Ends)> {
    let (py, rules) = (rules.py(), options::rules(rules)?);
    let ends = maze.ends(start.map(Cell::from), &goals).map_err(error)?;
    let answer = |solver: &mut _| question(solver, maze.grid(), ends.start(), ends.goals(), rules);
    Ok((search(py, auto_prepare, answer)?, ends))
}

fn distances(
    maze: &mazeway::Maze,
    starts: &Bound<PyAny>,
    rules: Rules,
) -> PyResult<(mazeway::Distances, Ends)> {
    let (py, ends) = (starts.py(), maze.starts(&cells(starts)?).map_err(error)?);
    let answer = |solver: &mut Solver| solver.distances(maze.grid(), ends.starts(), rules);
    Ok((search(py, false, answer)?, ends))
}

#[pymethods]
impl Maze {
    #[staticmethod]
    fn from_walls(walls: PyReadonlyArray2<u8>) -> PyResult<Self> {
        let (rows, cols) = walls.as_array().dim();
        Grid::from_walls(rows, cols, walls.as_slice()?).map(Self::new).map_err(error)
    }

    #[staticmethod]
    fn from_costs(costs: PyReadonlyArray2<u16>) -> PyResult<Self> {
        let (rows, cols) = costs.as_array().dim();
        Grid::from_costs(rows, cols, costs.as_slice()?).map(Self::new).map_err(error)
    }

    #[staticmethod]
    fn read(contents: &[u8], options: &Bound<PyDict>) -> PyResult<(Self, Vec<String>)> {
        let (py, options) = (options.py(), options::reading(options)?);
        let maze = py.detach(|| options.read(contents)).map_err(error)?;
        let notes = front_end::notes(&maze, keyword);
        Ok((Self::new(maze), notes))
    }

    #[staticmethod]
    fn restore(stored: &[u8]) -> PyResult<Self> {
        convert::restored::<mazeway::Maze>(stored).map(Self::new)
    }

    fn store<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        convert::stored(py, &*self.maze())
    }

    fn equals(&self, other: &Self) -> bool {
        self.maze() == other.maze()
    }

    fn text<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        printed(py, self.maze())
    }

    fn shape(&self) -> Pair {
        let maze = self.maze();
        (maze.grid().rows(), maze.grid().cols())
    }

    /// Whether it has terrain, thin walls and tiles.
    fn kind(&self) -> (bool, bool, bool) {
        let maze = self.maze();
        (maze.grid().has_terrain(), maze.grid().has_thin_walls(), maze.grid().has_tiles())
    }

    fn start(&self) -> Option<Pair> {
        self.maze().start().map(pair)
    }

    fn goals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        pairs(py, self.maze().goals())
    }

    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u16>>> {
        let maze = self.maze();
        let cost = |cell| maze.grid().cost(cell).unwrap_or(0);
        array(py, self.shape(), |costs| Self::each_cell(maze.grid(), costs, cost))
    }

    fn thin_walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let (maze, (rows, cols)) = (self.maze(), self.shape());
        let sides = |cell| SIDES.map(|side| maze.grid().is_thin_wall(cell, side).into());
        array(py, (rows, cols, 4), |walls| {
            Self::each_cell(maze.grid(), walls.as_chunks_mut().0, sides)
        })
    }

    fn set_marks(&self, marks: Given) -> PyResult<()> {
        self.change(|maze| maze.set_marks(marks.0.map(Cell::from), &marks.1))
    }

    fn set_wall(&self, cell: Pair, wall: bool) -> PyResult<()> {
        self.change(|maze| maze.grid_mut().set_wall(cell.into(), wall))
    }

    fn set_cost(&self, cell: Pair, cost: u16) -> PyResult<()> {
        self.change(|maze| maze.grid_mut().set_cost(cell.into(), cost))
    }

    fn set_tile(&self, cell: Pair, kind: &str) -> PyResult<()> {
        self.change(|maze| maze.grid_mut().set_tile(cell.into(), kind.parse()?))
    }

    fn tile(&self, cell: Pair) -> Option<String> {
        self.maze().grid().tile(cell.into()).map(|tile| tile.to_string())
    }

    fn set_thin_wall(&self, cell: Pair, side: &str, wall: bool) -> PyResult<()> {
        let side = SIDES.into_iter().find(|known| known.to_string() == side);
        let side =
            side.ok_or_else(|| MazeError::new_err("the side must be 'd', 'l', 'r' or 'u'"))?;
        self.change(|maze| maze.grid_mut().set_thin_wall(cell.into(), side, wall))
    }

    fn prepare(&self, rules: &Bound<PyDict>) -> PyResult<()> {
        let (py, maze, rules) = (rules.py(), self.maze(), options::rules(rules)?);
        py.detach(|| maze.grid().prepare(rules)).map_err(error)
    }

    pub fn auto_prepare(&self) -> bool {
        self.auto_prepare.load(Ordering::Relaxed)
    }

    fn set_auto_prepare(&self, auto_prepare: bool) {
        self.auto_prepare.store(auto_prepare, Ordering::Relaxed);
    }

    fn solve(&self, ends: Given, rules: &Bound<PyDict>) -> PyResult<Option<Route>> {
        let (maze, origin) = self.shared.snapshot_with_origin();
        Ok(ask(&maze, self.auto_prepare(), ends, rules, Solver::solve)?
            .0
            .map(|route| Route::new(route, &origin)))
    }

    fn count(&self, ends: Given, rules: &Bound<PyDict>) -> PyResult<BigUint> {
        Ok(ask(&self.maze(), false, ends, rules, Solver::count)?.0)
    }

    fn routes(&self, ends: Given, rules: &Bound<PyDict>) -> PyResult<Routes> {
        let (maze, origin) = self.shared.snapshot_with_origin();
        Ok(Routes::new(ask(&maze, false, ends, rules, Solver::routes)?.0, origin))
    }

    /// The verdict, the reason, a picture and the start.
    fn check(
        &self,
        route: &str,
        ends: Given,
        rules: &Bound<PyDict>,
    ) -> PyResult<(String, String, Picture, Pair)> {
        let maze = self.maze();
        let (check, ends) = ask(&maze, false, ends, rules, |solver, grid, start, goals, rules| {
            solver.check(grid, start, goals, rules, route)
        })?;
        let (verdict, reason) = (check.verdict().to_string(), front_end::reason(&check, keyword));
        let picture = Picture::new(
            maze,
            Layers {
                check: Some(check),
                edge: front_end::edge(options::rules(rules)?),
                ..Layers::of(&ends)?
            },
        );
        Ok((verdict, reason, picture, pair(ends.start())))
    }

    /// The route and the one into a trap, the numbers of best routes and of reachable cells, the traps
    /// and the ends.
    #[expect(clippy::type_complexity, reason = "Python unpacks it at once")]
    fn analyze<'py>(
        &self,
        ends: Given,
        rules: &Bound<'py, PyDict>,
    ) -> PyResult<([Option<Route>; 2], BigUint, usize, Bound<'py, PyAny>, (Pair, Bound<'py, PyAny>))>
    {
        let (py, (maze, origin)) = (rules.py(), self.shared.snapshot_with_origin());
        let (analysis, ends) = ask(&maze, false, ends, rules, Solver::analyze)?;
        let copy = |route: Option<&_>| {
            let route = route.map(front_end::copy_route).transpose().map_err(error)?;
            PyResult::Ok(route.map(|route| Route::new(route, &origin)))
        };
        Ok((
            [copy(analysis.route())?, copy(analysis.trap_route())?],
            analysis.route_count().clone(),
            analysis.reachable_count(),
            pairs(py, analysis.traps())?,
            (pair(ends.start()), pairs(py, ends.goals())?),
        ))
    }

    fn distances<'py>(
        &self,
        starts: &Bound<'py, PyAny>,
        rules: &Bound<PyDict>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, rules) = (starts.py(), options::rules(rules)?);
        let (distances, _) = distances(&self.maze(), starts, rules)?;
        let shape = (distances.rows(), distances.cols());
        if rules.has_sqrt2() {
            let fill = |values: &mut _| {
                distances.fill(values, |cost| cost.map_or(-1.0, |cost| cost.to_f64()))
            };
            return array(py, shape, fill).map(Bound::<PyArray2<f64>>::into_any);
        }
        let fill = |values: &mut _| {
            distances.fill(values, |cost| cost.map_or(-1, |cost| cost.parts().0 as i64))
        };
        array(py, shape, fill).map(Bound::<PyArray2<i64>>::into_any)
    }

    fn draw(&self, ends: Given, route: Option<&Route>, traps: &Bound<PyAny>) -> PyResult<Picture> {
        let edge = route.map_or_else(Default::default, |route| {
            front_end::edge_of_route(&route.route, self.maze().grid())
        });
        let (maze, route, traps) = (self.maze(), route.map(|route| &route.route), cells(traps)?);
        let (starts, goals): (Vec<_>, _) = (ends.0.map(Cell::from).into_iter().collect(), ends.1);
        let marked = starts.iter().chain(&goals).chain(&traps).copied();
        front_end::check_fit(maze.grid(), route, marked).map_err(error)?;
        let route = route.map(front_end::copy_route).transpose().map_err(error)?;
        Ok(Picture::new(maze, Layers { starts, goals, route, traps, edge, ..Layers::default() }))
    }

    fn draw_marks(&self) -> PyResult<Picture> {
        let maze = self.maze();
        let starts = maze.start().into_iter().collect();
        let goals = front_end::collect(maze.goals().iter().copied()).map_err(error)?;
        Ok(Picture::new(maze, Layers { starts, goals, ..Layers::default() }))
    }

    fn draw_distances(&self, starts: &Bound<PyAny>, rules: &Bound<PyDict>) -> PyResult<Picture> {
        let maze = self.maze();
        let (distances, ends) = distances(&maze, starts, options::rules(rules)?)?;
        Ok(Picture::new(maze, Layers { distances: Some(distances), ..Layers::of(&ends)? }))
    }
}
