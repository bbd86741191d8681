//! Errors, cells, arrays and pickles.

use mazeway::Cell;
use numpy::ndarray::Dimension;
use numpy::prelude::*;
use numpy::{Element, PyArray};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub type Pair = (usize, usize);

pub fn pair(cell: Cell) -> Pair {
    (cell.row, cell.col)
}

pub fn cells(pairs: Vec<Pair>) -> Vec<Cell> {
    pairs.into_iter().map(Cell::from).collect()
}

/// A `MazeError`, with the command's flags in `message` respelled as keywords.
pub fn error(message: impl ToString) -> PyErr {
    Python::attach(|py| {
        let make =
            || py.import("mazeway._errors")?.call_method1("from_library", (message.to_string(),));
        make().map_or_else(|failure| failure, PyErr::from_value)
    })
}

/// A new array that `fill` writes in C order, without the GIL if it is large. NumPy allocates it, so
/// that a lack of memory is a `MemoryError`.
pub fn array<'py, T: Element, D: Dimension>(
    py: Python<'py>,
    shape: impl IntoPyObject<'py>,
    fill: impl FnOnce(&mut [T]) + Send,
) -> PyResult<Bound<'py, PyArray<T, D>>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let array = EMPTY.import(py, "numpy", "empty")?.call1((shape, numpy::dtype::<T>(py)))?;
    let array = array.cast_into::<PyArray<T, D>>()?;
    let mut view = array.try_readwrite()?;
    match view.as_slice_mut()? {
        values if values.len() < 1 << 16 => fill(values),
        values => py.detach(|| fill(values)),
    }
    Ok(array)
}

pub fn stored(value: &impl Serialize) -> PyResult<Vec<u8>> {
    postcard::to_stdvec(value).map_err(error)
}

pub fn restored<T: DeserializeOwned>(stored: &[u8]) -> PyResult<T> {
    match postcard::take_from_bytes(stored) {
        Ok((value, [])) => Ok(value),
        _ => Err(error("this pickle is damaged, or comes from a later release of mazeway")),
    }
}
