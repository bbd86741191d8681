//! The maze behind `mazeway.Maze`.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use mazeway::{BigUint, Cell, Direction, Error, Grid, Solver, memory};
use mazeway_front::edits::{self, SIDES};
use mazeway_front::{Drawing, Given, Question, Shown, Traps};
use numpy::{PyArray2, PyArray3, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString, PyTuple};

use crate::convert::{self, Pair, array, cells, pair, pairs, printed};
use crate::errors::{COSTS_HINT, MazeError, WALLS_HINT, WallHint, error, error_in, keyword};
use crate::given::{Ends, Marks};
use crate::picture::Picture;
use crate::route::{Route, Routes};
use crate::searching::search;
use crate::shared::SharedMaze;
use crate::{fields, options};

#[pyclass(frozen, module = "mazeway._native")]
pub struct Maze {
    pub shared: SharedMaze,
    pub hint: WallHint,
    auto_prepare: AtomicBool,
}

impl Maze {
    pub fn new(maze: impl Into<mazeway::Maze>) -> Self {
        Self { shared: SharedMaze::new(maze.into()), hint: "", auto_prepare: true.into() }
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

    fn of_array(grid: Result<Grid, Error>, hint: WallHint) -> PyResult<Self> {
        Ok(Self { hint, ..Self::new(grid.map_err(error)?) })
    }

    fn posed<'a>(
        &self,
        pose: fn(&'a mazeway::Maze, Given) -> Result<Question<'a>, Error>,
        maze: &'a mazeway::Maze,
        ends: Ends,
        rules: &Bound<PyDict>,
    ) -> PyResult<Question<'a>> {
        pose(maze, ends.given(rules, maze.grid())?).map_err(|error| error_in("", &error, self.hint))
    }

    fn search<T: Send>(
        &self,
        py: Python,
        answer: impl FnOnce(&mut Solver) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        search(py, self.auto_prepare(), self.hint, answer)
    }
}

#[pymethods]
impl Maze {
    #[staticmethod]
    fn from_walls(walls: PyReadonlyArray2<u8>) -> PyResult<Self> {
        let (rows, cols) = walls.as_array().dim();
        Self::of_array(Grid::from_walls(rows, cols, walls.as_slice()?), WALLS_HINT)
    }

    #[staticmethod]
    fn from_costs(costs: PyReadonlyArray2<u16>) -> PyResult<Self> {
        let (rows, cols) = costs.as_array().dim();
        Self::of_array(Grid::from_costs(rows, cols, costs.as_slice()?), COSTS_HINT)
    }

    #[staticmethod]
    fn from_fractional_costs(costs: PyReadonlyArray2<f64>, step: f64) -> PyResult<Self> {
        let (rows, cols) = costs.as_array().dim();
        Self::of_array(Grid::from_fractional_costs(rows, cols, costs.as_slice()?, step), COSTS_HINT)
    }

    #[staticmethod]
    fn from_tiles(values: &str, shape: [usize; 2], options: &Bound<PyDict>) -> PyResult<Self> {
        let (py, options) = (options.py(), options::reading(options)?);
        py.detach(|| options.read_cells(values, shape[0], shape[1])).map(Self::new).map_err(error)
    }

    #[staticmethod]
    fn read(
        contents: &[u8],
        folder: Option<PathBuf>,
        options: &Bound<PyDict>,
    ) -> PyResult<(Self, Vec<String>)> {
        let (py, options) = (options.py(), options::reading(options)?);
        let read = || match folder {
            Some(folder) => options.read_in_folder(contents, &folder, |_| Ok(())),
            None => options.read(contents),
        };
        let maze = py.detach(read).map_err(error)?;
        let notes = maze.spelled_notes(keyword);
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

    fn cost_step(&self) -> f64 {
        self.maze().grid().cost_step()
    }

    fn fractional_costs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let maze = self.maze();
        let cost = |cell| maze.grid().fractional_cost(cell).unwrap_or(0.0);
        array(py, self.shape(), |costs| Self::each_cell(maze.grid(), costs, cost))
    }

    fn thin_walls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let (maze, (rows, cols)) = (self.maze(), self.shape());
        let sides = |cell| SIDES.map(|side| maze.grid().is_thin_wall(cell, side).into());
        array(py, (rows, cols, 4), |walls| {
            Self::each_cell(maze.grid(), walls.as_chunks_mut().0, sides)
        })
    }

    fn set_marks(&self, marks: Marks) -> PyResult<()> {
        self.change(|maze| maze.set_marks(marks.0.map(Cell::from), &marks.1))
    }

    fn set_wall(&self, cell: Pair, wall: bool) -> PyResult<()> {
        self.change(|maze| maze.grid_mut().set_wall(cell.into(), wall))
    }

    fn set_cost(&self, cell: Pair, cost: f64) -> PyResult<()> {
        self.change(|maze| maze.grid_mut().set_fractional_cost(cell.into(), cost))
    }

    fn set_walls(
        &self,
        cells: Option<PyReadonlyArray2<usize>>,
        walls: PyReadonlyArray1<u8>,
    ) -> PyResult<()> {
        let cells = cells.map(convert::cells_of_array).transpose()?;
        let edits = edits::placed(self.shape().1, cells.as_deref(), walls.as_slice()?);
        self.change(|maze| maze.grid_mut().set_walls(edits.map(|(cell, wall)| (cell, wall != 0))))
    }

    fn set_costs(
        &self,
        cells: Option<PyReadonlyArray2<usize>>,
        costs: PyReadonlyArray1<f64>,
    ) -> PyResult<()> {
        let cells = cells.map(convert::cells_of_array).transpose()?;
        let edits = edits::placed(self.shape().1, cells.as_deref(), costs.as_slice()?);
        self.change(|maze| maze.grid_mut().set_costs(edits))
    }

    fn frame(&self) -> Option<(f64, (f64, f64, f64))> {
        self.maze().grid().frame().map(|frame| (frame.resolution(), frame.origin().into()))
    }

    fn set_frame(&self, resolution: f64, origin: [f64; 3]) -> PyResult<()> {
        self.change(|maze| maze.grid_mut().set_frame(resolution, origin))
    }

    fn set_tile(&self, cell: Pair, kind: Option<&str>) -> PyResult<()> {
        self.change(|maze| edits::set_tile(maze.grid_mut(), cell.into(), kind))
    }

    fn tile(&self, cell: Pair) -> Option<String> {
        self.maze().grid().tile(cell.into()).map(|tile| tile.to_string())
    }

    fn set_thin_wall(&self, cell: Pair, side: &str, wall: bool) -> PyResult<()> {
        let side = edits::side(side)
            .ok_or_else(|| MazeError::new_err("the side must be 'd', 'l', 'r' or 'u'"))?;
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

    fn solve(&self, ends: Ends, rules: &Bound<PyDict>) -> PyResult<Option<Route>> {
        let (maze, origin) = self.shared.snapshot_with_origin();
        let question = self.posed(Question::between, &maze, ends, rules)?;
        Ok(self
            .search(rules.py(), |solver| question.solve(solver))?
            .map(|route| Route::new(route, &origin)))
    }

    fn count(&self, ends: Ends, rules: &Bound<PyDict>) -> PyResult<BigUint> {
        let maze = self.maze();
        let question = self.posed(Question::between, &maze, ends, rules)?;
        self.search(rules.py(), |solver| question.count(solver))
    }

    fn routes(&self, ends: Ends, rules: &Bound<PyDict>) -> PyResult<Routes> {
        let (maze, origin) = self.shared.snapshot_with_origin();
        let question = self.posed(Question::between, &maze, ends, rules)?;
        Ok(Routes::new(self.search(rules.py(), |solver| question.routes(solver))?, origin))
    }

    /// The fields of a `mazeway.Check`, a picture and the start.
    fn check<'py>(
        &self,
        route: &str,
        ends: Ends,
        rules: &Bound<'py, PyDict>,
    ) -> PyResult<(Bound<'py, PyDict>, Picture, Pair)> {
        let (py, maze) = (rules.py(), self.maze());
        let question = self.posed(Question::between, &maze, ends, rules)?;
        let check = self.search(py, |solver| question.check(solver, route))?;
        let fields = PyDict::new(py);
        fields.set_item("verdict", check.verdict().to_string())?;
        fields.set_item("reason", check.spelled_reason(keyword))?;
        fields.set_item("moves", check.moves())?;
        fields.set_item("complete", check.is_complete())?;
        fields.set_item("end", pair(check.end()))?;
        fields.set_item("boxes", py.get_type::<PyTuple>().call1((pairs(py, check.boxes())?,))?)?;
        fields.set_item("shortfall", check.shortfall())?;
        fields.set_item("hint", check.hint().map(Direction::letter))?;
        for (name, cost) in [
            ("cost", check.cost()),
            ("least_cost", check.least_cost()),
            ("remaining", check.remaining()),
        ] {
            fields.set_item(name, cost.map(|cost| convert::number(py, cost)).transpose()?)?;
        }
        let (start, drawing) =
            (pair(question.start()), question.drawing(Shown::Check(check.into())));
        Ok((fields, Picture::new(maze, drawing), start))
    }

    /// The route and the one into a trap, the numbers of best routes and of reachable cells, all traps
    /// and the certain ones, and the ends.
    #[expect(clippy::type_complexity, reason = "Python unpacks it at once")]
    fn analyze<'py>(
        &self,
        ends: Ends,
        rules: &Bound<'py, PyDict>,
    ) -> PyResult<(
        [Option<Route>; 2],
        BigUint,
        usize,
        [Bound<'py, PyAny>; 2],
        (Pair, Bound<'py, PyAny>),
    )> {
        let (py, (maze, origin)) = (rules.py(), self.shared.snapshot_with_origin());
        let question = self.posed(Question::between, &maze, ends, rules)?;
        let analysis = self.search(py, |solver| question.analyze(solver))?;
        let copy = |route: Option<&_>| {
            let route = route.map(mazeway::Route::try_clone).transpose().map_err(error)?;
            PyResult::Ok(route.map(|route| Route::new(route, &origin)))
        };
        Ok((
            [copy(analysis.route())?, copy(analysis.trap_route())?],
            analysis.route_count().clone(),
            analysis.reachable_count(),
            [pairs(py, analysis.traps())?, pairs(py, analysis.certain_traps())?],
            (pair(question.start()), pairs(py, question.goals())?),
        ))
    }

    fn distances<'py>(
        &self,
        ends: Ends,
        rules: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, maze) = (rules.py(), self.maze());
        let question = self.posed(Question::from_starts, &maze, ends, rules)?;
        fields::distances(
            py,
            &self.search(py, |solver| question.distances(solver))?,
            question.has_fractions(),
        )
    }

    fn distances_from_array<'py>(
        &self,
        start_costs: PyReadonlyArray2<f64>,
        rules: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let (py, maze, start_costs) = (rules.py(), self.maze(), start_costs.as_slice()?);
        let question = self.posed(Question::new, &maze, Ends::default(), rules)?;
        let values =
            self.search(py, |solver| question.distances_from_array(solver, start_costs))?;
        array(py, self.shape(), |room| room.copy_from_slice(&values))
    }

    fn sees(&self, a: Pair, b: Pair) -> PyResult<bool> {
        self.maze().grid().sees(a.into(), b.into()).map_err(error)
    }

    fn within<'py>(
        &self,
        ends: Ends,
        rules: &Bound<'py, PyDict>,
    ) -> PyResult<(Bound<'py, PyArray2<i64>>, Bound<'py, PyAny>)> {
        let (py, maze) = (rules.py(), self.maze());
        let question = self.posed(Question::from_starts, &maze, ends, rules)?;
        fields::range(
            py,
            &self.search(py, |solver| question.within(solver))?,
            question.has_fractions(),
        )
    }

    fn flow<'py>(
        &self,
        ends: Ends,
        rules: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, PyArray2<u32>>> {
        let (py, maze) = (rules.py(), self.maze());
        let question = self.posed(Question::to_goals, &maze, ends, rules)?;
        fields::flow(py, &self.search(py, |solver| question.flow(solver))?)
    }

    fn draw(
        &self,
        ends: Marks,
        route: Option<&Route>,
        traps: [Bound<PyAny>; 2],
    ) -> PyResult<Picture> {
        let (maze, starts, goals) = (self.maze(), Vec::from_iter(ends.0.map(Cell::from)), ends.1);
        let route = route.map(|route| route.route.try_clone()).transpose().map_err(error)?;
        let drawing = Drawing::of_route(
            maze.grid(),
            starts,
            goals,
            route,
            [cells(&traps[0])?, cells(&traps[1])?],
        )
        .checked(maze.grid());
        Ok(Picture::new(maze, drawing.map_err(error)?))
    }

    fn draw_marks(&self) -> PyResult<Picture> {
        let maze = self.maze();
        let goals = memory::collect(maze.goals().iter().copied()).map_err(error)?;
        let drawing = Drawing::of_route(
            maze.grid(),
            Vec::from_iter(maze.start()),
            goals,
            None,
            Traps::default(),
        );
        Ok(Picture::new(maze, drawing))
    }

    fn draw_distances(&self, ends: Ends, rules: &Bound<PyDict>) -> PyResult<Picture> {
        let maze = self.maze();
        let question = self.posed(Question::from_starts, &maze, ends, rules)?;
        let distances = self.search(rules.py(), |solver| question.distances(solver))?;
        Ok(Picture::new(maze.clone(), question.drawing(Shown::Distances(distances))))
    }

    fn draw_flow(&self, ends: Ends, rules: &Bound<PyDict>) -> PyResult<Picture> {
        let maze = self.maze();
        let question = self.posed(Question::to_goals, &maze, ends, rules)?;
        let flow = self.search(rules.py(), |solver| question.flow(solver))?;
        Ok(Picture::new(maze.clone(), question.drawing(Shown::Flow(flow))))
    }
}
