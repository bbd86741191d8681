//! What may stand above a maze: titles, a legend, and a line that gives its size.

use mazeway_text::{abbreviate, lines, offset};

use super::builder::Builder;
use super::fields::unquoted;
use super::meaning::{Value, is_value};
use super::separated::separates;
use super::symbols::Symbols;
use super::{legend, lists, thin_walls, underscores};
use crate::message::message;
use crate::options::reading::{HEADER, SKIP};
use crate::{Error, Grid, Maze};

/// More lines of words than this are not a title, but rows of unknown letters.
const MAX_TITLES: usize = 8;

pub(super) struct Preamble<'a> {
    /// The text below it.
    pub(super) body: &'a str,
    titles: Vec<&'a str>,
    size: Option<(&'a str, Size)>,
}

#[derive(Clone, Copy)]
enum Size {
    /// The rows, and perhaps the columns too.
    Side(usize),
    /// In either order.
    Sides([usize; 2]),
}

impl<'a> Preamble<'a> {
    pub(super) fn read(
        text: &'a str,
        kept: &'a str,
        symbols: &Symbols,
        mut header: Option<bool>,
        mut legend_lines: usize,
    ) -> Result<Self, Error> {
        let inside = without_fence(kept);
        let mut preamble = Self { body: inside, titles: Vec::new(), size: None };
        let mut rest = lines(inside).filter(|line| fields(line, symbols).next().is_some());
        while let Some(line) = rest.next() {
            let below = rest.clone();
            if legend_lines > 0 && legend::parts(line).is_some() {
                // It has been read, since all else depends on it.
                legend_lines -= 1;
            } else if lists::begins(line)
                || thin_walls::begins(line, symbols)
                || underscores::begins(line, below.clone().next(), symbols)
            {
                break;
            } else if preamble.titles.len() < MAX_TITLES
                && is_title(line, below.clone().find(|line| legend::parts(line).is_none()), symbols)
            {
                preamble.titles.push(line);
            } else if preamble.size.is_none()
                && header != Some(false)
                && let Some(size) = numbers(line, symbols)
                && (header == Some(true) || is_header(text, line, size, below.clone(), symbols)?)
            {
                Grid::check_size(size[0], size[1]).map_err(|error| error.at(text, line))?;
                preamble.size = Some((line, Size::Sides(size)));
            } else if preamble.size.is_none()
                && header != Some(false)
                && let Some([side]) = numbers(line, symbols)
                && (header == Some(true) || is_lone_header(line, side, below, symbols))
            {
                preamble.size = Some((line, Size::Side(side)));
            } else if header == Some(true) && preamble.size.is_none() && preamble.titles.is_empty()
            {
                preamble.titles.push(line);
                header = Some(false);
            } else {
                break;
            }
            let after = &inside[offset(inside, line) + line.len()..];
            preamble.body = after.trim_start_matches(['\r', '\n']);
        }
        Ok(preamble)
    }

    /// The line of words that stands right above the body, which may be a table's heading.
    pub(super) fn last_title(&self) -> Option<&'a str> {
        self.titles
            .last()
            .copied()
            .filter(|title| !title.starts_with("sep=") && self.size.is_none())
    }

    /// Checks the size line against the rows that were read, and notes the titles.
    pub(super) fn finish(self, mut builder: Builder) -> Result<Maze, Error> {
        for title in self.titles {
            builder.note(format!("skipped the title `{}`", abbreviate(title.trim())));
        }
        let found = builder.size();
        let promise = match self.size {
            Some((_, Size::Sides([cols, rows]))) if rows != cols && found == [rows, cols] => {
                builder.note(format!("took the size line for columns and then rows, since {rows} rows of {cols} follow"));
                None
            }
            Some((line, Size::Sides(size))) => Some((line, size)),
            Some((line, Size::Side(side))) => Some((line, [side, found[1]])),
            None => None,
        };
        let hint = || message!("If that line is no size, give ", SKIP.set_to_number(1.0));
        promise
            .map_or(Ok(()), |(line, size)| builder.check_promise(line, size))
            .map_err(|error| error.with_hint(hint()))?;
        builder.finish()
    }
}

/// Adds how to skip the first line, if the `error` lies there and it has several names in it.
pub(super) fn with_hint_at_heading(error: Error, text: &str) -> Error {
    let words = lines(text).next().unwrap_or("").split(|symbol: char| !symbol.is_alphanumeric());
    let mut names = words.filter(|word| word.len() > 1 && word.starts_with(char::is_alphabetic));
    let has_hint = error.mentions().contains(&&SKIP.set_to_number(1.0));
    match error.position() {
        Some((1, _)) if names.nth(1).is_some() && !has_hint => {
            error.with_hint(message!("If that line is a heading, give ", SKIP.set_to_number(1.0)))
        }
        _ => error,
    }
}

/// What is inside the fence, if the maze was copied from Markdown with one.
fn without_fence(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphanumeric))
}

fn fields<'a>(line: &'a str, symbols: &Symbols) -> impl Iterator<Item = &'a str> {
    let is_gap = move |character| character == ' ' || separates(character, symbols);
    line.split(is_gap).map(unquoted).filter(|field| !field.is_empty())
}

/// Whether `line` has a word in it and cannot be a mistyped row like the one `below`.
fn is_title(line: &str, below: Option<&str>, symbols: &Symbols) -> bool {
    let Some(below) = below else { return false };
    // Excel's way to name the separator.
    if line.len() == 5 && line.starts_with("sep=") {
        return true;
    }
    let is_word = |field: &str| {
        let word = field.trim_matches(|c: char| c.is_ascii_digit() || "\"'():!,.".contains(c));
        word.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
            && word.len() >= 3
            && word.chars().any(|letter| letter.is_alphabetic() && !symbols.knows(letter))
            && !is_value(word)
    };
    let is_shaped_like_below = || {
        let width = |line: &str| line.trim().chars().count();
        match (fields(line, symbols).count(), fields(below, symbols).count()) {
            (1, _) => width(line) == width(below),
            (count, count_below) => {
                let values = fields(line, symbols).filter(|field| is_value(field)).count();
                count_below > 1 && values + 1 >= count_below && 2 * values > count
            }
        }
    };
    // A title is short, and this keeps the first row of a huge maze from being scanned.
    line.len() < 1 << 16 && fields(line, symbols).any(is_word) && !is_shaped_like_below()
}

/// The whole numbers on a line, if it holds so many and nothing else.
fn numbers<const COUNT: usize>(line: &str, symbols: &Symbols) -> Option<[usize; COUNT]> {
    let mut numbers = fields(line, symbols).map(|field| {
        let is_number = field.bytes().all(|byte| byte.is_ascii_digit()) && !field.starts_with('0');
        is_number.then(|| field.parse().unwrap_or(usize::MAX))
    });
    let mut size = [0; COUNT];
    for side in &mut size {
        *side = numbers.next()??;
    }
    numbers.next().is_none().then_some(size)
}

/// Whether a line of one number is a size, because it cannot be a row like the next.
fn is_lone_header<'a>(
    line: &str,
    side: usize,
    below: impl Iterator<Item = &'a str> + Clone,
    symbols: &Symbols,
) -> bool {
    let Some(next) = below.clone().next().filter(|_| side <= Grid::MAX_SIDE) else { return false };
    let digits = fields(line, symbols).next().unwrap_or("");
    let is_one_column = fields(next, symbols).nth(1).is_none()
        && fields(next, symbols).all(is_value)
        && !next.trim().bytes().all(|byte| byte.is_ascii_digit());
    let is_as_wide = next.trim().chars().count() == digits.len();
    let has_so_many_rows = || below.take(side + 1).count() == side;
    !is_as_wide
        && !is_one_column
        && (lists::begins(next)
            || !digits.chars().all(|digit| symbols.knows(digit))
            || has_so_many_rows())
}

/// Decides between a size line and a first row of two values.
fn is_header<'a>(
    text: &str,
    line: &str,
    [rows, cols]: [usize; 2],
    below: impl Iterator<Item = &'a str> + Clone,
    symbols: &Symbols,
) -> Result<bool, Error> {
    let next = below.clone().next();
    let is_cell = |field| Value::parse(field).is_some_and(|value| symbols.meaning(value).is_some());
    let next_has_two = next.is_none_or(|next| fields(next, symbols).take(3).count() == 2);
    if fields(line, symbols).all(is_cell) && next_has_two && !next.is_some_and(lists::begins) {
        if cols == 2 && below.take(rows.saturating_add(1)).count() == rows {
            let message = message!(
                "this may be the size of the maze or its first row: give ",
                HEADER.answered(true),
                " or ",
                HEADER.answered(false)
            );
            return Err(Error::input(message).at(text, line));
        }
        return Ok(false);
    }
    // `11 11` also begins a character grid in which space is the floor.
    let is_row = line.chars().all(|c| symbols.knows(c))
        && next
            .is_some_and(|next| next.chars().count() == line.chars().count() && next.len() != cols);
    Ok(!is_row)
}
