//! A route that is written as its cells: `(0, 0) (0, 1)`, `[[0, 0], [0, 1]]` or `0,0 -> 0,1`.

use crate::{Cell, Error, memory};

/// `None` unless `text` is nothing but pairs of numbers, and it is plain which two belong together. A
/// negative number gives a cell that no grid has.
pub(crate) fn parse(text: &str) -> Result<Option<Vec<Cell>>, Error> {
    let (mut numbers, mut rest) = (Vec::new(), text);
    // How strongly the numbers of a pair are parted at most, and two pairs at least.
    let (mut within, mut between) = (Parting::Comma, Parting::Bracket);
    while let Some(gap) = gap_before_number(rest) {
        let after = rest[gap.len()..].trim_start_matches('-');
        let after = after.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = rest[gap.len()..rest.len() - after.len()].parse::<i32>();
        let (Some(parting), Ok(number)) = (Parting::of(gap), number) else { return Ok(None) };
        match numbers.len() {
            0 => {}
            // As in `0,0-1,0`, where the dash may be a sign or part two cells.
            _ if gap.is_empty() => return Ok(None),
            count if count % 2 == 1 => within = within.max(parting),
            _ => between = between.min(parting),
        }
        memory::push(&mut numbers, number as usize)?;
        rest = after;
    }
    let (pairs @ [_, ..], []) = numbers.as_chunks() else { return Ok(None) };
    if within >= between || Parting::of(rest).is_none() {
        return Ok(None);
    }
    memory::collect(pairs.iter().map(|&[row, col]| Cell::new(row, col))).map(Some)
}

/// It stops early at a letter, so that a long route of letters is not searched.
fn gap_before_number(text: &str) -> Option<&str> {
    let (gap, after) = text.split_at(text.find(char::is_alphanumeric)?);
    after.starts_with(|c: char| c.is_ascii_digit()).then(|| gap.strip_suffix('-').unwrap_or(gap))
}

/// What stands between two numbers, from the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Parting {
    Comma,
    CommaAndSpace,
    Space,
    Line,
    Bracket,
}

impl Parting {
    fn of(gap: &str) -> Option<Self> {
        let is_bracket = |c| "()[]{};->→\"'`".contains(c);
        if !gap.chars().all(|c| is_bracket(c) || c.is_whitespace() || ",\u{feff}".contains(c)) {
            return None;
        }
        Some(match gap {
            _ if gap.contains(is_bracket) => Self::Bracket,
            _ if gap.contains(['\n', '\r']) => Self::Line,
            "," => Self::Comma,
            _ if gap.contains(',') => Self::CommaAndSpace,
            _ => Self::Space,
        })
    }
}
