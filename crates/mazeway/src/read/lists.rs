//! Nested lists as programs write them, with each row a list of values or a string.

use mazeway_text::{Token, Tokens};

use super::builder::{Builder, too_many};
use super::meaning::Value;
use super::separated;
use crate::message::message;
use crate::options::{GOAL, START};
use crate::{Error, Grid, memory};

/// Whether the first line of `text` opens a list, or declares one that the next line opens.
pub(super) fn begins(text: &str) -> bool {
    let line = mazeway_text::lines(text.trim_start()).next().unwrap_or("").trim_end();
    let opens = |rest: &str| rest.trim_start().starts_with(['[', '{', '(']);
    let is_call = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "._".contains(c));
    opens(line)
        || line.split_once('(').is_some_and(|(name, rest)| is_call(name) && opens(rest))
        || line.split_once('=').is_some_and(|(name, value)| {
            name.contains(char::is_alphabetic)
                && (value.is_empty() || value.contains(['[', '{', '(']))
        })
}

pub(super) fn read<'a>(body: &'a str, builder: &mut Builder) -> Result<(), Error> {
    let body = body.trim_start();
    if body.starts_with('{')
        && body.split_once(['[', ',']).is_some_and(|(key, _)| key.contains("\":"))
    {
        return Err(builder.error(
            body,
            message!(
                "a JSON object: give only its list of rows, with the ends as ",
                START,
                " and ",
                GOAL
            ),
        ));
    }
    // One list of strings is a list of rows, but several lists side by side are rows themselves.
    let mut after_first_list = Tokens::new(body).skip_while(|t| !matches!(t, Ok(Token::Close(_))));
    let lists_are_rows = body.starts_with(['[', '{', '('])
        && matches!(after_first_list.nth(1), Some(Ok(Token::Open(_))));
    let is_table = begins_with_row_of_values(body);

    let mut shape = Shape::<'a>::default();
    for token in Tokens::new(body) {
        match token.map_err(|fault| builder.error(fault.at, fault.reason))? {
            Token::Open(at) => shape.open(at, builder)?,
            Token::Close(at) => shape.close(at, builder)?,
            // All that NumPy prints after an array's rows is its type and shape.
            Token::Name("dtype" | "shape") if shape.finished => break,
            Token::Name(_) => shape.finished |= shape.row_depth.is_some(),
            Token::Bare(at) | Token::Quoted(at) if shape.depth == 0 => {
                return Err(builder.error(at, "a value outside the list: give only the maze"));
            }
            Token::Quoted(row) if shape.depth == 1 && !lists_are_rows => {
                shape.string(row, builder)?
            }
            Token::Quoted(row)
                if !shape.in_row
                    && (!is_table || shape.depth == 1)
                    && Value::parse(row).is_none_or(|_| is_row(row)) =>
            {
                shape.string(row, builder)?;
            }
            Token::Bare(at) if shape.depth == 1 && !lists_are_rows => {
                let message =
                    "a flat list has no rows: put each in brackets, as in [[0, 1], [0, 0]]";
                return Err(builder.error(at, message));
            }
            Token::Bare(value) | Token::Quoted(value) => {
                shape.enter_row(value, false, builder)?;
                builder.push_token(value)?;
            }
        }
    }
    match separated::separator(&shape.strings, builder.symbols) {
        Some(separator) => separated::read(&shape.strings, separator, None, builder),
        None => shape.strings.iter().try_for_each(|row| builder.push_row(row)),
    }
}

/// Whether the first list has several items and another beside it. Its strings are then values and not
/// rows, as in `[["10", "2.5"], ["1", "1"]]`.
fn begins_with_row_of_values(body: &str) -> bool {
    let is_item = |token: &Token| matches!(token, Token::Bare(_) | Token::Quoted(_));
    let mut tokens = Tokens::new(body).map_while(Result::ok).skip_while(|token| !is_item(token));
    let items = tokens.by_ref().take_while(is_item).count();
    items > 1 && matches!(tokens.next(), Some(Token::Open(_)))
}

/// Whether a string that also spells a number, such as `"0110"`, is a row of digits.
fn is_row(string: &str) -> bool {
    string.len() > 1 && string.bytes().all(|byte| byte.is_ascii_digit())
}

/// Checks that the brackets hold one table: rows at one depth, in one list.
#[derive(Default)]
struct Shape<'a> {
    depth: usize,
    row_depth: Option<usize>,
    /// The innermost list has values.
    in_row: bool,
    /// The innermost list has nothing in it yet.
    is_empty: bool,
    /// Lists that hold just a string, as in `[list("S.#"), list("..G")]`, close without ending.
    after_string: bool,
    finished: bool,
    /// The rows, if they are strings.
    strings: Vec<&'a str>,
}

impl<'a> Shape<'a> {
    fn open(&mut self, at: &str, builder: &Builder) -> Result<(), Error> {
        if self.finished {
            let message = message!(
                "a second list after the maze: give only the maze, with its ends as ",
                START,
                " and ",
                GOAL
            );
            return Err(builder.error(at, message));
        }
        if self.in_row {
            return Err(builder.error(at, "a list among the values of a row"));
        }
        (self.depth, self.is_empty) = (self.depth + 1, true);
        Ok(())
    }

    fn close(&mut self, at: &str, builder: &mut Builder) -> Result<(), Error> {
        if self.in_row || self.is_empty && self.row_depth.is_some() {
            builder.end_row(at)?;
        } else if self.is_empty {
            return Err(builder.error(at, "an empty list: give rows of cells, such as [[0, 1]]"));
        } else {
            self.finished |= !self.after_string || self.depth == 1;
        }
        (self.in_row, self.is_empty, self.after_string) = (false, false, false);
        self.depth -= 1;
        Ok(())
    }

    fn enter_row(&mut self, at: &str, is_string: bool, builder: &Builder) -> Result<(), Error> {
        let is_like_the_others = self
            .row_depth
            .is_none_or(|depth| depth == self.depth && is_string != self.strings.is_empty());
        if self.finished || !is_like_the_others {
            return Err(builder.error(at, "this value is not nested like those before it"));
        }
        self.row_depth = Some(self.depth);
        (self.in_row, self.after_string, self.is_empty) = (!is_string, is_string, false);
        Ok(())
    }

    fn string(&mut self, row: &'a str, builder: &Builder) -> Result<(), Error> {
        self.enter_row(row, true, builder)?;
        memory::push(&mut self.strings, row)?;
        if self.strings.len() > Grid::MAX_SIDE { Err(too_many("rows")) } else { Ok(()) }
    }
}
