//! The heading and the index column that pandas, R and spreadsheets put round a table.
//!
//! They are dropped where they cannot be cells. Where they can, the table is refused until an option says.

use super::builder::Builder;
use super::fields::Splitter;
use super::meaning::{Value, is_value};
use crate::message::message;
use crate::options::Setting;
use crate::options::reading::{HEADER, INDEX};
use crate::{Error, ReadOptions};

/// What a heading calls a column that only numbers the rows.
const INDEX_NAMES: [&str; 9] = ["", "#", "id", "idx", "index", "no", "row", "unnamed: 0", "y"];
/// Terrain often begins 1, 2, 3, so a column that counts from 1 is suspect only if it is this long.
const FEWEST_ROWS_FROM_ONE: usize = 6;

/// The `rows` without a heading, and whether each begins with an index. `title` is the line above them, if
/// that has been taken for words.
pub(super) fn strip<'a, 'b>(
    mut rows: &'a [&'b str],
    title: Option<&'b str>,
    splitter: &mut Splitter,
    options: &ReadOptions,
    builder: &mut Builder,
) -> Result<(&'a [&'b str], bool), Error> {
    let symbols = builder.symbols;
    let is_cell = |field: &str| match Value::parse(field) {
        Some(value) => symbols.meaning(value).is_some(),
        None => field.is_empty() && symbols.is_named(' ') || symbols.costs && is_value(field),
    };
    let mut split = |row: &'b str| {
        Vec::from_iter(splitter.fields(row.trim_end_matches([',', ';', '\t'])).take(1 << 21))
    };
    let Some(width) = rows.last().map(|row| split(row).len()) else { return Ok((rows, false)) };
    let mut heading = title
        .map(&mut split)
        .filter(|names| names.len() > 1 && (width..=width + 1).contains(&(names.len() + 1)));
    if let ([first, below @ ..], None, None) = (rows, &heading, options.header)
        && !below.is_empty()
    {
        let names = split(first);
        let has_corner = names.len() == width
            && names.first().is_some_and(|name| {
                INDEX_NAMES.contains(&&*name.to_lowercase()) && (name.len() > 1 || name.is_empty())
            });
        let own = &names[usize::from(has_corner)..];
        let has_index = has_corner
            || names.len() + 1 == width
                && counts_from(below.iter().map(|row| split(row).first().copied().unwrap_or("")))
                    .is_some();
        let is_lettered = own.iter().copied().eq(('A'..='Z').take(own.len()).map(String::from));
        let is_numbered =
            counts_from(own.iter().copied()).is_some_and(|from| from == 0 || has_index);
        let is_named = own.iter().all(|name| {
            !is_value(name)
                && name.contains(char::is_alphabetic)
                && name.contains(|c: char| c.is_ascii_digit())
        });
        // `0,1` is also the most common row of a maze that is two cells wide.
        let is_long_enough =
            own.len() > 2 || has_index || own.len() == 2 && (symbols.costs || !is_numbered);
        if is_long_enough && (is_lettered || is_numbered || is_named) {
            if !has_index && own.iter().copied().all(is_cell) {
                return Err(in_doubt(
                    builder,
                    first,
                    "this line may be a heading or may be cells",
                    HEADER,
                ));
            }
            builder.note("skipped the heading");
            (heading, rows) = (Some(names), below);
        }
    }

    let firsts = || {
        rows.iter().filter(|row| !row.trim().is_empty()).map(|row| {
            row.split([',', ';', '\t', ' '])
                .find(|it| !it.is_empty())
                .unwrap_or("")
                .trim_matches('"')
        })
    };
    let (count, from) = (firsts().count(), counts_from(firsts()).filter(|_| width > 1));
    let is_called_index =
        |names: &Vec<&str>| names.len() < width || INDEX_NAMES.contains(&&*names[0].to_lowercase());
    let may_be_cells = firsts().all(is_cell);
    let either = || {
        in_doubt(builder, rows[0], "the first column may number the rows or may be cells", INDEX)
    };
    let fewest_to_doubt =
        if from == Some(0) { 3 - usize::from(symbols.costs) } else { FEWEST_ROWS_FROM_ONE };
    let has_index = match (options.index, heading.as_ref().map(is_called_index), from) {
        (Some(has_index), ..) => return Ok((rows, has_index)),
        (_, Some(true), _) => true,
        (_, _, None) => false,
        (_, _, Some(from)) if !may_be_cells => count > 2 && (from == 0 || heading.is_some()),
        (_, Some(false), Some(from)) if count > 2 || count == 2 && (from == 1 || symbols.costs) => {
            return Err(either());
        }
        (_, None, _) if count >= fewest_to_doubt => return Err(either()),
        _ => false,
    };
    if has_index {
        builder.note("skipped the first column, which names the rows");
    }
    Ok((rows, has_index))
}

/// 0 or 1, if the `fields` count up from there.
fn counts_from<'a>(fields: impl Iterator<Item = &'a str>) -> Option<usize> {
    let mut numbers = fields.map(|field| field.parse::<usize>().ok());
    let from = numbers.next()?.filter(|&first| first <= 1)?;
    numbers.zip(from + 1..).all(|(number, wanted)| number == Some(wanted)).then_some(from)
}

fn in_doubt(builder: &Builder, line: &str, doubt: &str, option: Setting<ReadOptions>) -> Error {
    builder.error(
        line,
        message!(doubt, ": give ", option.answered(true), " or ", option.answered(false)),
    )
}
