//! The work behind `mazeway.generate`, which Ctrl-C can stop.

use std::ops::ControlFlow;

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::Pair;
use crate::errors::error;
use crate::maze::Maze;
use crate::options;

#[pyfunction]
pub fn generate(
    kind: Bound<PyAny>,
    shape: Pair,
    seed: u64,
    options: &Bound<PyDict>,
) -> PyResult<Maze> {
    let (py, generator) = (kind.py(), options::generator(kind, options)?);
    let mut signal = Ok(());
    let maze = py.detach(|| {
        generator.generate_with_progress(shape.0, shape.1, seed, |_| {
            signal = Python::attach(|py| py.check_signals());
            if signal.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })
    });
    signal?;
    maze.map(Maze::new).map_err(error)
}
