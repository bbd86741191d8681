//! The answers that problems ask for, as their judges print them.

use std::fmt;

use mazeway::Route;

/// What a problem asks about the best route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asks {
    /// The canonical route, or `impossible`.
    Route,
    /// The cells on it with both ends, or `-1`.
    Cells,
}

/// The right answer to a case. It prints exactly as the problem's judge expects, less the newline.
#[derive(Clone, Debug)]
pub struct Answer {
    pub(crate) asks: Asks,
    pub(crate) route: Option<Route>,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.asks, &self.route) {
            (Asks::Route, Some(route)) => route.fmt(f),
            (Asks::Route, None) => f.write_str("impossible"),
            (Asks::Cells, Some(route)) => (route.moves() + 1).fmt(f),
            (Asks::Cells, None) => f.write_str("-1"),
        }
    }
}
