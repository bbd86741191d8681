//! The text of a route, plain or compact, as a stream of repeated moves.

use std::iter;

use mazeway_text::abbreviate;

use crate::{Direction, Error, ErrorKind};

/// Far past any route that mazeway gives, and low enough that no count of moves overflows.
pub(crate) const MAX_MOVES: u64 = 1 << 63;

/// One move, or a bracketed pair, `times` over.
#[derive(Clone, Copy)]
pub(crate) struct Repeat {
    pub(crate) first: Direction,
    pub(crate) second: Option<Direction>,
    pub(crate) times: u64,
}

/// Checks all of `text` first, so that a mistake late in it is never hidden by a blocked move.
pub(crate) fn repeats(text: &str) -> Result<impl Iterator<Item = Repeat>, Error> {
    let scan = || {
        let mut rest = text;
        iter::from_fn(move || {
            let is_filler = |c: char| {
                c.is_whitespace() || matches!(c, ',' | '"' | '\'' | '[' | ']' | '\u{feff}')
            };
            rest = rest.trim_start_matches(is_filler);
            (!rest.is_empty()).then(|| repeat(&mut rest).map_err(|error| error.at(text, rest)))
        })
    };
    scan().try_fold(0u64, |moves, repeat| {
        let Repeat { second, times, .. } = repeat?;
        let moves = moves.saturating_add(times.saturating_mul(1 + u64::from(second.is_some())));
        let too_long = || Error::new(ErrorKind::Limit, "the route is past the limit of 2^63 moves");
        (moves <= MAX_MOVES).then_some(moves).ok_or_else(too_long)
    })?;
    Ok(scan().flatten())
}

/// On an error, `rest` is left at the fault.
fn repeat(rest: &mut &str) -> Result<Repeat, Error> {
    let is_pair = skip(rest, '(');
    let first = letter(rest)?;
    let second = is_pair.then(|| letter(rest)).transpose()?;
    if is_pair && !skip(rest, ')') {
        return Err(Error::input("brackets hold exactly two moves, as in (rl)*499"));
    }
    if !skip(rest, '*') {
        return Ok(Repeat { first, second, times: 1 });
    }
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &rest[..rest.len() - after.len()];
    if digits.is_empty() {
        return Err(Error::input("a number must follow `*`, as in d*3"));
    }
    *rest = after;
    Ok(Repeat { first, second, times: digits.parse().unwrap_or(u64::MAX) })
}

fn skip(rest: &mut &str, expected: char) -> bool {
    rest.strip_prefix(expected).map(|after| *rest = after).is_some()
}

fn letter(rest: &mut &str) -> Result<Direction, Error> {
    let found = rest.chars().next();
    let Some(direction) = found.and_then(Direction::from_letter) else {
        let found = found.map_or("the end".into(), |c| format!("`{}`", abbreviate(&c.to_string())));
        let moves = "d, l, r, u, or 1, 3, 7, 9 for diagonals";
        return Err(Error::input(format!("the route has {found} where a move should be: {moves}")));
    };
    *rest = &rest[1..];
    Ok(direction)
}
