//! The answers that problems ask for, as their judges print them.

use std::fmt::{self, Write};

use mazeway::{Distances, Grid, Route};

use crate::case::cells;

/// What a problem asks, and what it wants when there is no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asks {
    /// The canonical route, or `impossible`.
    Route,
    /// The same in capitals.
    CapitalRoute,
    /// `YES`, the moves and any shortest route in capitals, or `NO`.
    AnyRoute,
    /// The cells on a best route with both ends, or `-1`.
    Cells,
    /// What a best route costs, or `-1`.
    Cost,
    /// `true` or `false`.
    Reachable,
    /// The greatest distance from the starts, or `-1` if any floor is not reached.
    Farthest,
    /// Every cell's distance, with `0` for walls and `-1` for floor that is not reached.
    Field,
}

/// The right answer to a case. It prints exactly as the problem's judge expects, less the newline.
#[derive(Clone, Debug)]
pub struct Answer<'a> {
    pub(crate) asks: Asks,
    pub(crate) grid: &'a Grid,
    pub(crate) route: Option<Route>,
    pub(crate) distances: Option<Distances>,
}

impl Answer<'_> {
    /// In reading order, with 0 for walls and -1 for floor that is not reached.
    pub(crate) fn field(&self) -> impl Iterator<Item = i64> {
        cells(self.grid.rows(), self.grid.cols()).map(|cell| {
            let distance =
                self.distances.as_ref().and_then(|distances| distances.get(cell)?.to_integer());
            distance.map_or(-i64::from(!self.grid.is_wall(cell)), |distance| distance as i64)
        })
    }
}

/// Writes in capitals without holding all of a long route.
struct Capitals<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl Write for Capitals<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_str(&text.to_ascii_uppercase())
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.asks, &self.route) {
            (Asks::Route, Some(route)) => route.fmt(f),
            (Asks::Route, None) => f.write_str("impossible"),
            (Asks::CapitalRoute, Some(route)) => write!(Capitals(f), "{route}"),
            (Asks::CapitalRoute, None) => f.write_str("IMPOSSIBLE"),
            (Asks::AnyRoute, Some(route)) => write!(Capitals(f), "YES\n{}\n{route}", route.moves()),
            (Asks::AnyRoute, None) => f.write_str("NO"),
            (Asks::Cells, Some(route)) => (route.moves() + 1).fmt(f),
            (Asks::Cost, Some(route)) => route.cost().fmt(f),
            (Asks::Cells | Asks::Cost, None) => f.write_str("-1"),
            (Asks::Reachable, route) => route.is_some().fmt(f),
            (Asks::Farthest, _) if self.field().any(|distance| distance < 0) => f.write_str("-1"),
            (Asks::Farthest, _) => self.field().max().unwrap_or(0).fmt(f),
            (Asks::Field, _) => self.field().enumerate().try_for_each(|(index, distance)| {
                let before = if index % self.grid.cols() > 0 {
                    " "
                } else if index > 0 {
                    "\n"
                } else {
                    ""
                };
                write!(f, "{before}{distance}")
            }),
        }
    }
}
