//! `mazeway.Picture`.

use std::path::PathBuf;
use std::sync::Arc;

use mazeway::{Cell, Check, Distances, Edge, Ends, Flow, Maze, Route, front_end};
use mazeway_front::files::PicturePath;
use numpy::PyArray3;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::convert::{array, bytes, text, written};
use crate::errors::{MazeError, error, io_error, keyword};

/// A notebook gets SVG for a maze of up to this many cells, and PNG for a larger one.
const MOST_SVG_CELLS: usize = 10_000;
const TEXT_WIDTH: usize = 200;

/// What is drawn on a maze.
#[derive(Default)]
pub struct Layers {
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    pub traps: Vec<Cell>,
    pub route: Option<Route>,
    pub check: Option<Check>,
    pub distances: Option<Distances>,
    pub flow: Option<Flow>,
    pub edge: Edge,
}

impl Layers {
    pub fn of(ends: &Ends) -> PyResult<Self> {
        let copy = |cells: &[Cell]| front_end::collect(cells.iter().copied()).map_err(error);
        Ok(Self { starts: copy(ends.starts())?, goals: copy(ends.goals())?, ..Self::default() })
    }
}

/// A drawing from `Maze.draw`. It shows itself in a notebook, prints as text, can be saved, and
/// becomes an array or bytes.
///
/// >>> maze = mazeway.parse("S..\n##G")
/// >>> print(maze.draw(maze.solve()))
/// S→ → ↓
/// ████G
#[pyclass(frozen, module = "mazeway")]
pub struct Picture {
    maze: Arc<Maze>,
    layers: Arc<Layers>,
    cell_size: Option<usize>,
}

impl Picture {
    pub fn new(maze: Arc<Maze>, layers: Layers) -> Self {
        Self { maze, layers: Arc::new(layers), cell_size: None }
    }

    fn picture(&self) -> mazeway::Picture<'_> {
        let Layers { starts, goals, traps, route, check, distances, flow, edge } = &*self.layers;
        let picture = mazeway::Picture::new(self.maze.grid()).ends(starts, goals).edge(*edge);
        let picture = picture.traps(traps).route(route.as_ref());
        let picture = check.iter().fold(picture, mazeway::Picture::check);
        let picture = flow.iter().fold(picture, mazeway::Picture::flow);
        let picture = self.cell_size.into_iter().fold(picture, mazeway::Picture::cell_size);
        distances.iter().fold(picture, mazeway::Picture::distances)
    }

    fn is_small(&self) -> bool {
        self.maze.grid().rows() * self.maze.grid().cols() <= MOST_SVG_CELLS
    }
}

#[pymethods]
impl Picture {
    /// Writes a file whose name ends in .svg or .png, whole or not at all.
    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        let path = PicturePath::new(path).map_err(MazeError::new_err)?;
        py.detach(|| path.save(self.picture())).map_err(io_error)
    }

    /// The pixels as a uint8 array of shape (height, width, 3): red, green and blue.
    ///
    /// >>> mazeway.parse("S..\n##G").draw(cell_size=4).array().shape
    /// (8, 12, 3)
    fn array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let (pixels, width) = py.detach(|| front_end::pixels(&self.picture())).map_err(error)?;
        array(py, (pixels.len() / width, width, 3), |values| {
            values.copy_from_slice(pixels.as_flattened())
        })
    }

    /// The contents of a PNG file.
    fn png<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        bytes(py, &written(py, |out| self.picture().write_png(out))?)
    }

    /// The contents of an SVG file.
    fn svg<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        text(py, &written(py, |out| self.picture().write_svg(out))?)
    }

    fn _with_cell_size(&self, cell_size: usize) -> Self {
        Self { maze: self.maze.clone(), layers: self.layers.clone(), cell_size: Some(cell_size) }
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let lines =
            written(py, |out| front_end::write_text(&self.picture(), out, TEXT_WIDTH, keyword))?;
        text(py, lines.trim_ascii_end())
    }

    fn __repr__(&self) -> String {
        format!("<Picture of a {}×{} maze>", self.maze.grid().rows(), self.maze.grid().cols())
    }

    pub fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyString>>> {
        self.is_small().then(|| self.svg(py)).transpose()
    }

    pub fn _repr_png_<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyBytes>>> {
        (!self.is_small()).then(|| self.png(py)).transpose()
    }
}
