//! Each answer as one line of JSON. They stream out, since a route or a field may be huge.

use std::fmt::{self, Display};
use std::io::{Result, Write};

use mazeway::{Analysis, BigUint, Cell, Distances, Route, Rules, Verdict, front_end};

/// A route as letters or as runs. Neither needs escapes.
#[derive(Clone, Copy)]
pub struct Spelled<'a> {
    /// What is spelled.
    pub route: &'a Route,
    /// Whether as runs.
    pub compact: bool,
}

impl Display for Spelled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.compact { self.route.compact().fmt(f) } else { self.route.fmt(f) }
    }
}

/// The answer of `solve`.
pub fn route(
    out: &mut impl Write,
    start: Cell,
    rules: Rules,
    route: Option<Spelled>,
) -> Result<()> {
    match route {
        Some(spelled @ Spelled { route, .. }) => {
            let (moves, distance, cost, goal) =
                (route.moves(), route.distance(), route.cost(), route.goal());
            write!(
                out,
                r#"{{"route":"{spelled}","moves":{moves},"distance":{distance},"cost":{cost},"start":[{start}],"goal":[{goal}]"#
            )?
        }
        None => write!(
            out,
            r#"{{"route":null,"moves":null,"distance":null,"cost":null,"start":[{start}],"goal":null"#
        )?,
    }
    match route {
        _ if !front_end::has_breaks(rules) => out.write_all(b"}\n"),
        Some(spelled) => writeln!(out, r#","breaks":{}}}"#, spelled.route.breaks()),
        None => writeln!(out, r#","breaks":null}}"#),
    }
}

/// What stands in a batch for a query that could not be asked.
pub fn bad_query(out: &mut impl Write, line: usize, reason: &str) -> Result<()> {
    writeln!(out, r#"{{"error":{},"line":{line}}}"#, string(reason))
}

/// The answer of `distances`.
pub fn distances(out: &mut impl Write, distances: &Distances) -> Result<()> {
    out.write_all(br#"{"distances":"#)?;
    list(out, 0..distances.rows(), |out, row| {
        list(out, 0..distances.cols(), |out, col| match distances.get(Cell::new(row, col)) {
            Some(cost) => write!(out, "{cost}"),
            None => out.write_all(b"-1"),
        })
    })?;
    writeln!(out, "}}")
}

/// The answer of `count`. It is a string, since JSON's numbers are often read as floats.
pub fn count(out: &mut impl Write, count: &BigUint) -> Result<()> {
    writeln!(out, r#"{{"count":"{count}"}}"#)
}

/// The answer of `count` with a list of the first routes.
pub fn routes(
    out: &mut impl Write,
    count: &BigUint,
    routes: impl Iterator<Item = Result<Route>>,
    compact: bool,
) -> Result<()> {
    write!(out, r#"{{"count":"{count}","routes":"#)?;
    list(out, routes, |out, route| write!(out, r#""{}""#, Spelled { route: &route?, compact }))?;
    writeln!(out, "}}")
}

/// The answer of `check`.
pub fn check(out: &mut impl Write, verdict: Verdict, reason: &str) -> Result<()> {
    writeln!(out, r#"{{"verdict":"{verdict}","reason":{}}}"#, string(reason))
}

/// The answer of `analyze`.
pub fn analysis(out: &mut impl Write, analysis: &Analysis) -> Result<()> {
    match analysis.route().map(|route| (route.moves(), route.distance())) {
        Some((moves, distance)) => {
            write!(out, r#"{{"solvable":true,"moves":{moves},"distance":{distance},"#)?
        }
        None => write!(out, r#"{{"solvable":false,"moves":null,"distance":null,"#)?,
    }
    let (count, reachable) = (analysis.route_count(), analysis.reachable_count());
    write!(out, r#""route_count":"{count}","reachable_count":{reachable},"traps":"#)?;
    list(out, analysis.traps(), |out, trap| write!(out, "[{trap}]"))?;
    match analysis.trap_route() {
        Some(route) => writeln!(out, r#","trap_route":"{route}"}}"#),
        None => writeln!(out, r#","trap_route":null}}"#),
    }
}

fn string(text: &str) -> impl Display {
    serde_json::Value::from(text)
}

fn list<W: Write, T>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut W, T) -> Result<()>,
) -> Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        write(out, item)?;
    }
    out.write_all(b"]")
}
