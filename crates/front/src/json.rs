//! Each answer as JSON. Routes and fields may be huge, so they are streamed and never copied.

#![expect(non_camel_case_types, reason = "`object!` names the type of each field after it")]

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::io::{self, Write};

use mazeway::options::{Effect, RULES};
use mazeway::{
    Analysis, BigUint, Cell, Check, Cost, Direction, Distances, Flow, Grid, Maze, Route, Rules,
};
use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::Value;

/// Writes `answer` on a line of its own.
pub fn write(out: &mut impl Write, answer: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, answer)?;
    out.write_all(b"\n")
}

/// A route as letters or as runs.
#[derive(Clone, Copy)]
pub struct Spelled<R> {
    /// A route, or a reference to one.
    pub route: R,
    /// Whether as runs.
    pub compact: bool,
}

impl<R: std::borrow::Borrow<Route>> Display for Spelled<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let route = self.route.borrow();
        if self.compact { route.compact().fmt(f) } else { route.fmt(f) }
    }
}

/// A string of what the value prints as.
struct Printed<T>(T);

impl<T: Display> Serialize for Printed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// An array of the items of an iterator, any of which may be an error.
struct Streamed<I>(RefCell<I>);

impl<T: Serialize, I: Iterator<Item = Result<T, mazeway::Error>>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut array = serializer.serialize_seq(None)?;
        self.0
            .borrow_mut()
            .try_for_each(|item| array.serialize_element(&item.map_err(S::Error::custom)?))?;
        array.end()
    }
}

fn array(items: impl Iterator<Item: Serialize>) -> impl Serialize {
    Streamed(items.map(Ok).into())
}

#[derive(Serialize)]
#[serde(untagged)]
enum Number {
    Whole(i128),
    Fraction(f64),
}

fn number(cost: Cost) -> Number {
    cost.to_integer()
        .map_or_else(|| Number::Fraction(cost.to_f64()), |whole| Number::Whole(whole.into()))
}

/// A cell, or its centre in metres.
#[derive(Serialize)]
#[serde(untagged)]
enum Place {
    Cell(Cell),
    Point([f64; 2]),
}

/// The answer of `solve`. The last five fields are there only if the question has a use for them.
pub fn route(
    grid: &Grid,
    start: Cell,
    rules: Rules,
    spelled: Option<Spelled<&Route>>,
    has_waypoints: bool,
) -> impl Serialize {
    #[derive(Serialize)]
    struct Answer<'a, Waypoints> {
        route: Option<Printed<Spelled<&'a Route>>>,
        moves: Option<u64>,
        distance: Option<u64>,
        cost: Option<Number>,
        start: Place,
        goal: Option<Place>,
        #[serde(skip_serializing_if = "Option::is_none")]
        breaks: Option<Option<u64>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pushes: Option<Option<u64>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reached: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        length: Option<Option<f64>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        waypoints: Option<Option<Waypoints>>,
    }
    let (frame, is_line) =
        (grid.frame().filter(|_| rules.get_world()), rules.get_smooth() || rules.get_world());
    let place =
        move |cell| frame.map_or(Place::Cell(cell), |frame| Place::Point(frame.point_of(cell)));
    let route = spelled.map(|spelled| spelled.route);
    Answer {
        route: spelled.map(Printed),
        moves: route.map(Route::moves),
        distance: route.map(Route::distance),
        cost: route.map(Route::cost).map(number),
        start: place(start),
        goal: route.map(Route::goal).map(place),
        breaks: rules.has_breaks().then(|| route.map(Route::breaks)),
        pushes: grid.has_boxes().then(|| route.map(Route::pushes)),
        reached: rules.get_nearest().then(|| route.is_some_and(Route::reached)),
        length: is_line.then(|| route.map(Route::length)),
        waypoints: (has_waypoints || is_line)
            .then(|| route.map(|route| array(route.waypoints().map(place)))),
    }
}

/// An object whose fields are these expressions, in this order.
macro_rules! object {
    ($($name:ident: $value:expr),+ $(, ..$rest:expr)?) => {{
        #[derive(Serialize)]
        struct Object<$($name,)+ Rest> {
            $($name: $name,)+
            #[serde(flatten)]
            rest: Rest,
        }
        Object { $($name: $value,)+ rest: ($($rest)?) }
    }};
}

/// A generated maze with its canonical route.
pub fn sample(seed: u64, maze: &Maze, rules: Rules, route: &Route) -> impl Serialize {
    let spelled = Some(Spelled { route, compact: false });
    object! { seed: seed, text: Printed(maze), rules: named(rules), ..self::route(maze.grid(), route.start(), rules, spelled, false) }
}

/// The switches and the choices among `rules`, by name. A generator's rules have nothing else.
pub fn named(rules: Rules) -> Value {
    let is_set = |set: &dyn Fn(Rules) -> Rules| {
        set(rules) == rules && set(Rules::default()) != Rules::default()
    };
    let value = |effect: &Effect<Rules>| -> Option<Value> {
        match *effect {
            Effect::Switch(set) => is_set(&|rules| set(rules, true)).then_some(true.into()),
            Effect::Choice(words) => {
                words.iter().find(|(_, set)| is_set(set)).map(|&(word, _)| word.into())
            }
            _ => None,
        }
    };
    RULES.iter().filter_map(|setting| Some((setting.name, value(&setting.effect)?))).collect()
}

/// What stands in a batch for a query that could not be asked.
pub fn bad_query(line: usize, reason: &str) -> impl Serialize {
    object! { error: reason, line: line }
}

/// The answer of `distances`.
pub fn distances(field: &Distances) -> impl Serialize {
    let cost = move |row, col| field.get(Cell::new(row, col)).map_or(Number::Whole(-1), number);
    let row = move |row| array((0..field.cols()).map(move |col| cost(row, col)));
    object! { distances: array((0..field.rows()).map(row)) }
}

/// The answer of `distances` from an array of starts, with null for infinity.
pub fn values(values: &[f64], cols: usize) -> impl Serialize {
    let number = |&value: &f64| {
        if value.fract() == 0.0 { Number::Whole(value as i128) } else { Number::Fraction(value) }
    };
    object! { distances: array(values.chunks(cols).map(move |row| array(row.iter().map(number)))) }
}

/// The answer of `within`.
pub fn within(range: &[(Cell, Cost)]) -> impl Serialize {
    let (cells, costs) =
        (range.iter().map(|entry| entry.0), range.iter().map(|entry| number(entry.1)));
    object! { cells: array(cells), costs: array(costs) }
}

/// The answer of `flow`.
pub fn flow(flow: &Flow) -> impl Serialize {
    object! { flow: array(flow.lines()) }
}

/// The answer of `count`. It is a string, since JSON's numbers are often read as floats.
pub fn count(count: &BigUint) -> impl Serialize {
    object! { count: Printed(count) }
}

/// The answer of `count` with a list of the first routes.
pub fn routes(
    count: &BigUint,
    routes: impl Iterator<Item = Result<Spelled<Route>, mazeway::Error>>,
) -> impl Serialize {
    object! { count: Printed(count), routes: Streamed(routes.map(|route| route.map(Printed)).into()) }
}

/// The answer of `check`.
pub fn check(check: &Check) -> impl Serialize {
    #[derive(Serialize)]
    struct Occasional<'a> {
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        boxes: &'a [Cell],
        #[serde(skip_serializing_if = "Option::is_none")]
        complete: Option<bool>,
    }
    object! {
        verdict: Printed(check.verdict()),
        reason: check.reason(),
        cost: check.cost().map(number),
        least_cost: check.least_cost().map(number),
        moves: check.moves(),
        end: check.end(),
        remaining: check.remaining().map(number),
        hint: check.hint().map(Direction::letter),
        shortfall: check.shortfall(),
        ..Occasional { boxes: check.boxes(), complete: (!check.is_complete()).then_some(false) }
    }
}

/// The answer of `analyze`. Without an `analysis`, the traps were past the limit.
pub fn analysis(
    route: Option<&Route>,
    route_count: &BigUint,
    analysis: Option<&Analysis>,
) -> impl Serialize {
    object! {
        solvable: route.is_some(),
        moves: route.map(Route::moves),
        distance: route.map(Route::distance),
        route_count: Printed(route_count),
        reachable_count: analysis.map(Analysis::reachable_count),
        traps: analysis.map(Analysis::traps),
        trap_route: analysis.and_then(Analysis::trap_route).map(Printed),
        certain_traps: analysis.map(Analysis::certain_traps)
    }
}

/// An object of counts, in their order.
pub fn counts(counts: impl Iterator<Item = (&'static str, u64)>) -> impl Serialize {
    struct Counts(Vec<(&'static str, u64)>);

    impl Serialize for Counts {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_map(self.0.iter().copied())
        }
    }
    Counts(counts.collect())
}
