//! The library's errors as Python's, with options spelled as keywords.

use std::io;

use mazeway::Error;
use mazeway::front_end::{self, Mention, Proposal};
use pyo3::exceptions::PyMemoryError;
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(mazeway._errors, MazeError);
import_exception!(mazeway._errors, OutOfMemoryError);

pub fn keyword(mention: &Mention) -> String {
    let name = mention.name;
    match &mention.value {
        None if name == "save" => "save()".into(),
        None => format!("{name}="),
        Some(Proposal::On | Proposal::YesOrNo(true)) => format!("{name}=True"),
        Some(Proposal::YesOrNo(false)) => format!("{name}=False"),
        Some(Proposal::Text(text)) => format!("{name}='{}'", text.escape_debug()),
    }
}

pub fn error(error: Error) -> PyErr {
    error_in("", &error)
}

/// The message begins with `place`.
pub fn error_in(place: &str, error: &Error) -> PyErr {
    let message = format!("{place}{}", front_end::message(error, keyword));
    if front_end::is_out_of_memory(error) {
        OutOfMemoryError::new_err(message)
    } else {
        MazeError::new_err(message)
    }
}

pub fn out_of_memory() -> PyErr {
    OutOfMemoryError::new_err("out of memory")
}

pub fn io_error(error: io::Error) -> PyErr {
    if error.kind() == io::ErrorKind::OutOfMemory { out_of_memory() } else { error.into() }
}

/// Makes Python's own `MemoryError` a `MazeError` too.
pub fn python_error(error: PyErr) -> PyErr {
    let is_lack = Python::attach(|py| error.is_instance_of::<PyMemoryError>(py));
    if is_lack { out_of_memory() } else { error }
}
