//! `mazeway.Picture`.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use mazeway::{Cell, Check, Distances, Ends, Maze, Route};
use pyo3::prelude::*;

use crate::convert::error;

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
}

impl From<Ends> for Layers {
    fn from(ends: Ends) -> Self {
        Self { starts: ends.starts().into(), goals: ends.goals().into(), ..Self::default() }
    }
}

/// A drawing from `Maze.draw`. It shows itself in a notebook, prints as text, and can be saved.
///
/// >>> maze = mazeway.parse("S..\n##G")
/// >>> print(maze.draw(maze.solve()))
/// S→ → ↓
/// ████G
#[pyclass(frozen, module = "mazeway")]
pub struct Picture {
    maze: Arc<Maze>,
    layers: Layers,
}

impl Picture {
    pub fn new(maze: Arc<Maze>, layers: Layers) -> Self {
        Self { maze, layers }
    }

    fn picture(&self) -> mazeway::Picture<'_> {
        let Layers { starts, goals, traps, route, check, distances } = &self.layers;
        let picture = mazeway::Picture::new(self.maze.grid()).ends(starts, goals);
        let picture = picture.traps(traps).route(route.as_ref());
        let picture = check.iter().fold(picture, mazeway::Picture::check);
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
        let path = mazeway_cli::picture_path(path).map_err(error)?;
        py.detach(|| mazeway_cli::save_picture(self.picture(), &path, None)).map_err(|failure| {
            let kind = failure.downcast_ref().map_or(io::ErrorKind::Other, io::Error::kind);
            io::Error::new(kind, format!("{failure:#}")).into()
        })
    }

    fn __str__(&self) -> String {
        self.picture().text(TEXT_WIDTH, false).trim_end().into()
    }

    fn __repr__(&self) -> String {
        format!("<Picture of a {}×{} maze>", self.maze.grid().rows(), self.maze.grid().cols())
    }

    pub fn _repr_svg_(&self) -> PyResult<Option<String>> {
        let mut svg = Vec::new();
        let written = self.is_small().then(|| self.picture().write_svg(&mut svg)).transpose()?;
        Ok(written.map(|()| String::from_utf8(svg)).transpose()?)
    }

    pub fn _repr_png_(&self, py: Python) -> PyResult<Option<Vec<u8>>> {
        let mut png = Vec::new();
        let write = || py.detach(|| self.picture().write_png(&mut png));
        Ok((!self.is_small()).then(write).transpose()?.map(|()| png))
    }
}
