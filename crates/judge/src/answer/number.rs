//! One whole number, or a word where there is none.

use std::fmt;

use mazeway::{BigUint, Cell, Route, Rules};
use mazeway_text::abbreviate;

use super::{Answer, Form, Grade, is_integer, quoted, unreadable, whether_there_is_a_route, words};
use crate::Error;
use crate::ask::field::farthest_pair;
use crate::ask::search::Search;
use crate::ask::states::Found;
use crate::board::{Board, STRAIGHT};

pub(crate) const LENGTH: &str = "the shortest route, {route}, has a length of {number}";

const LOST_RACE: &str = "there is no route: each runs into a wall, or into a cell that is reached from an x on the same move or sooner";
/// Of the walls that a route breaks.
const MOST_NAMED: usize = 3;
/// Of the cells of a route.
const MOST_LISTED: usize = 30;

struct Number {
    /// The number, or the problem's word for none.
    text: String,
    /// That word, which may be a number too.
    none: &'static str,
    /// Why any other number is wrong.
    reason: String,
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Form for Number {
    fn grade(&self, output: &str) -> Grade {
        let is_same =
            |word: &str| word.parse::<i128>().is_ok_and(|number| number.to_string() == self.text);
        match words(output)[..] {
            [word] if word == self.text || is_same(word) => Grade::Accepted,
            [word] if word == self.none || is_integer(word) => Grade::Wrong(self.reason.clone()),
            _ if is_integer(self.none) => unreadable(output, "one whole number"),
            _ => unreadable(output, &format!("one whole number or {}", self.none)),
        }
    }

    fn missing_type(&self, value: &str) -> Option<&'static str> {
        (!is_integer(value)).then_some("an integer")
    }

    fn reason(&self) -> String {
        self.reason.clone()
    }
}

/// A number, or -1 for `None`, and why it is that.
pub(crate) fn plain(value: Option<u64>, reason: impl Into<String>) -> Answer {
    or_word(value, "-1", reason)
}

pub(crate) fn or_word(value: Option<u64>, none: &'static str, reason: impl Into<String>) -> Answer {
    let text = value.map_or(none.into(), |value| value.to_string());
    Answer::new(Number { text, none, reason: reason.into() }, value.unwrap_or(0))
}

/// The first few `items`, with arrows between them.
pub(crate) fn listed(items: impl Iterator<Item = String>) -> String {
    let mut first = Vec::from_iter(items.take(MOST_LISTED + 1));
    first.iter_mut().skip(MOST_LISTED).for_each(|last| *last = "…".into());
    first.join(" → ")
}

/// A number that a route through these `cells` bears out. `reason` has a place for the `{number}`.
pub(crate) fn of_cells(board: &Board, value: u64, cells: &[Cell], reason: &str) -> Answer {
    let reason = format!(
        "{}: {}",
        reason.replace("{number}", &value.to_string()),
        listed(cells.iter().map(|&cell| board.name(cell)))
    );
    // It can be drawn if it is a plain walk.
    let letter = |step: &[Cell]| {
        STRAIGHT
            .into_iter()
            .zip("dlru".chars())
            .find(|&(offset, _)| board.shifted(step[0], offset) == Some(step[1]))
            .map(|(_, letter)| letter)
    };
    let letters = cells.windows(2).map(letter).collect::<Option<String>>().zip(cells.first());
    let route = letters.and_then(|(letters, &start)| {
        Route::parse(&letters, &board.grid, start, &[start], Rules::walk()).ok()
    });
    plain(Some(value), reason).shown_by(route)
}

/// The cost of the route that a search has `found`, or -1.
pub(crate) fn of_found(board: &Board, found: Option<Found>, reason: &str) -> Answer {
    found.map_or_else(
        || plain(None, whether_there_is_a_route(None)),
        |found| of_cells(board, found.cost, &found.cells(), reason),
    )
}

/// A count that was added up with saturation, and what it is a count of.
pub(crate) fn tally(count: u64, what: &str) -> Result<Answer, Error> {
    match count {
        u64::MAX => {
            Err(Error::Request("the answer is past 2^64, and far past the problem's limit".into()))
        }
        _ => Ok(plain(Some(count), format!("{what} number {count}"))),
    }
}

/// What `measure` makes of the best route, or `none`. `reason` has a place for
/// the `{route}` and one for the `{number}`.
pub(crate) fn of_route(
    search: Search,
    none: &'static str,
    measure: fn(&Route) -> u64,
    reason: &str,
) -> Result<Answer, Error> {
    let route = search.route()?;
    let walls = route.iter().flat_map(Route::cells).filter(|&cell| search.grid.is_wall(cell));
    let broken = Vec::from_iter(walls.take(MOST_NAMED + 1).map(|cell| cell.to_string()));
    let reason = match (&route, broken.len()) {
        (None, _) if search.is_race => LOST_RACE.into(),
        (None, _) => whether_there_is_a_route(None),
        (Some(_), 1..=MOST_NAMED) => {
            format!("{reason}; it breaks through at {}", broken.join(" and "))
        }
        (Some(_), _) => reason.into(),
    };
    let answer = measured(route, none, measure, &reason);
    Ok(Answer { search: Some(search), ..answer })
}

fn measured(
    route: Option<Route>,
    none: &'static str,
    measure: fn(&Route) -> u64,
    reason: &str,
) -> Answer {
    let value = route.as_ref().map(measure);
    let text = value.map_or(none.into(), |value| value.to_string());
    let reason = match &route {
        Some(route) => {
            let reason =
                if value == Some(1) { &reason.replace("} cells", "} cell") } else { reason };
            reason.replace("{route}", &quoted(route)).replace("{number}", &text)
        }
        None => reason.into(),
    };
    Answer::new(Number { text, none, reason }, value.unwrap_or(0)).shown_by(route)
}

/// The moves of a route that took more than one search, or -1.
pub(crate) fn length(route: Option<Route>) -> Answer {
    let reason = route.as_ref().map_or_else(|| whether_there_is_a_route(None), |_| LENGTH.into());
    measured(route, "-1", Route::moves, &reason)
}

/// The moves of a best route, or -1.
pub(crate) fn moves(search: Search) -> Result<Answer, Error> {
    of_route(search, "-1", Route::moves, LENGTH)
}

/// The cells on a best route with both its ends, or -1.
pub(crate) fn cells(search: Search) -> Result<Answer, Error> {
    of_route(
        search,
        "-1",
        |route| route.moves() + 1,
        "the shortest route, {route}, has {number} cells, counting both ends",
    )
}

/// The distance of the farthest pair, or 0 without one.
pub(crate) fn diameter(board: &Board) -> Result<Answer, Error> {
    let Some([start, goal]) = farthest_pair(board)? else {
        return Ok(plain(Some(0), "there is no floor"));
    };
    let search = Search::between(board.grid.clone(), start, vec![goal], Rules::walk());
    let route = search.route()?;
    let moves = route.as_ref().map_or(0, Route::moves);
    let reason =
        format!("{start} and {goal} are {moves} moves apart, and no two cells are farther");
    Ok(plain(Some(moves), reason).shown_by(route))
}

/// A count of routes, in full or as its remainder.
pub(crate) fn count(routes: &BigUint, modulus: Option<u32>) -> Answer {
    let text = modulus.map_or(routes.clone(), |modulus| routes % modulus).to_string();
    let reason = match modulus.filter(|&modulus| *routes >= modulus.into()) {
        Some(modulus) => {
            format!("the routes that go only right and down number {text} modulo {modulus}")
        }
        None => format!("the routes that go only right and down number {}", abbreviate(&text)),
    };
    Answer::new(Number { text, none: "0", reason }, routes.bits())
}
