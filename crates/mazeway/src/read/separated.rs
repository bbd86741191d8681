//! Rows of values with tabs, semicolons, commas or spaces between them.

use super::builder::Builder;
use super::characters::without_ends;
use super::symbols::{Symbols, Value};
use crate::Error;

/// The separators other than space, in the order in which they are tried.
const PUNCTUATION: [char; 3] = ['\t', ';', ','];

/// Whether `character` may stand between values, given that an option can make it a symbol.
pub(super) fn separates(character: char, symbols: &Symbols) -> bool {
    (character == ' ' || PUNCTUATION.contains(&character)) && !symbols.is_named(character)
}

/// The separator that the first row uses, or `None` for a character grid.
pub(super) fn separator(rows: &[&str], builder: &Builder) -> Result<Option<char>, Error> {
    let symbols = builder.symbols;
    let rows = without_ends(rows, |row| row.trim().is_empty());
    let Some(first) = rows.first().map(|row| row.trim()) else { return Ok(None) };
    let punctuation = PUNCTUATION.into_iter().find(|&c| separates(c, symbols) && first.contains(c));
    if punctuation.is_some() || symbols.is_named(' ') {
        return Ok(punctuation);
    }

    let values = || first.split_ascii_whitespace();
    let is_value = |token: &str| Value::parse(unquoted(token)).is_some();
    let is_spelled_out = |token: &str| !token.chars().all(|c| symbols.knows(c)) && is_value(token);
    let is_float = |token: &str| token.contains('.') && token.contains(['0', '1']);
    if !values().all(is_value) {
        return Ok(None);
    }
    if values().nth(1).is_none() {
        let digits_only = first.bytes().all(|byte| byte.is_ascii_digit());
        let is_one_value =
            !digits_only && (is_spelled_out(first) || is_float(first) && first.contains('e'));
        return Ok(is_one_value.then_some(' '));
    }
    if !symbols.spaces_are_cells(rows) || values().any(is_spelled_out) {
        return Ok(Some(' '));
    }

    // Nothing but the spaces could be floor. They separate only if they do so everywhere.
    let count = values().count();
    let alternates = |row: &&str| {
        let row = row.trim();
        row.chars().count() == 2 * count - 1
            && row.chars().enumerate().all(|(col, symbol)| (symbol == ' ') == (col % 2 == 1))
    };
    match rows.iter().all(alternates) {
        true if rows.iter().any(|row| row.contains('1')) => Ok(Some(' ')),
        true if rows.len() > 1 => Err(builder.error(
            first,
            "the spaces may be floor or may separate cells: give --floor ' ' if they are floor, or \
             --floor . if they separate",
        )),
        _ => Ok(None),
    }
}

pub(super) fn read(rows: &[&str], separator: char, builder: &mut Builder) -> Result<(), Error> {
    let is_filler = |character: char| character == separator || character.is_whitespace();
    let blank_is_cell = builder.symbols.is_named(' ');
    let is_empty = |row: &str| match blank_is_cell {
        true => row.trim().is_empty(),
        false => row.chars().all(|character| is_filler(character) || character == '"'),
    };
    for &row in without_ends(rows, is_empty) {
        let row = if blank_is_cell { row } else { row.trim_end_matches(is_filler).trim_start() };
        let fields = row.split(|c: char| c == separator || separator == ' ' && c == '\t');
        for field in
            fields.filter(|field| !row.is_empty() && (separator != ' ' || !field.is_empty()))
        {
            match unquoted(field.trim()).trim() {
                "" if blank_is_cell => builder.push(Value::Symbol(' '), field)?,
                "" => {
                    let message = "an empty value: fill it in, or give --floor ' ' if it is floor";
                    return Err(builder.error(field, message));
                }
                token => builder.push_token(token)?,
            }
        }
        builder.end_row(&row[row.len()..])?;
    }
    Ok(())
}

pub(super) fn unquoted(field: &str) -> &str {
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(field)
}
