//! The crate's one error type.

use std::fmt;

use mazeway_text::Place;

/// Why a maze could not be read or a question could not be asked.
///
/// The message names the cause and the remedy. It spells options as the `mazeway` command does:
/// `--wall 0` is [`ReadOptions::wall`](crate::ReadOptions::wall), `--roll` is
/// [`Rules::roll`](crate::Rules::roll), and so on. "No route" is an answer, never an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    place: Option<Place>,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Input that is malformed, or that can be read in two ways.
    Input,
    /// A cell that is off the grid, or a start or goal that is missing or on a wall.
    Cell,
    /// Rules or options that do not combine.
    Options,
    /// A size past one of the stated limits.
    Limit,
    /// The system refused memory or threads, or reading failed.
    System,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), place: None }))
    }

    pub(crate) fn input(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    /// Points the error at `part`, a slice of `text`.
    pub(crate) fn at(mut self, text: &str, part: &str) -> Self {
        self.0.place = Some(Place::of(text, part));
        self
    }

    pub(crate) fn with_hint(mut self, hint: &str) -> Self {
        self.0.message = format!("{}. {hint}", self.0.message);
        self
    }

    /// What the error is about.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line and column of the offending text, both counted from 1, if there is one.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.0.place.as_ref().map(|place| (place.line(), place.column()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.place {
            Some(place) => place.annotate(&self.0.message).fmt(f),
            None => f.write_str(&self.0.message),
        }
    }
}

impl std::error::Error for Error {}
