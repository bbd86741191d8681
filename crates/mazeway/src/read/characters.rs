//! A grid with one character a cell.

use super::builder::Builder;
use super::meaning::{Meaning, Value};
use crate::message::message;
use crate::options::reading::FLOOR;
use crate::{Error, Grid};

const BLANKS: [char; 2] = [' ', '\t'];

pub(super) fn read(rows: &[&str], builder: &mut Builder) -> Result<(), Error> {
    let symbols = builder.symbols;
    if symbols.is_named(' ') {
        return read_padded(rows, builder);
    }
    if !symbols.has_only_blank_floor(rows) {
        return read_trimmed(rows, builder);
    }
    let floor_is_named = symbols.names_a(Meaning::Floor);
    let filled = without_ends(rows, is_blank);
    match (is_spaced_out(filled), filled) {
        (true, _) if floor_is_named || filled.iter().any(|row| row.contains('1')) => {
            read_spaced_out(filled, builder)
        }
        (true, [first, _, ..]) => Err(builder.error(
            first,
            message!(
                "every other column is blank, so the spaces may be floor or may only separate cells: give ",
                FLOOR.set_to(" "),
                " if they are all floor, or ",
                FLOOR.set_to("."),
                " if they separate"
            ),
        )),
        _ if floor_is_named => read_trimmed(rows, builder),
        _ => read_padded(rows, builder),
    }
}

pub(super) fn is_blank(row: &str) -> bool {
    row.trim_end_matches(BLANKS).is_empty()
}

/// The blanks that all rows begin with.
pub(super) fn indentation(rows: &[&str]) -> usize {
    let indent = |row: &&str| row.len() - row.trim_start_matches(BLANKS).len();
    rows.iter().filter(|row| !is_blank(row)).map(indent).min().unwrap_or(0)
}

/// `row` without the blanks around the maze.
pub(super) fn trimmed(row: &str, indentation: usize) -> &str {
    let row = row.trim_end_matches(BLANKS);
    &row[indentation.min(row.len())..]
}

/// Whether the rows look like `" ".join(cells)`.
fn is_spaced_out(rows: &[&str]) -> bool {
    let indentation = indentation(rows);
    let gaps = || rows.iter().flat_map(|row| trimmed(row, indentation).chars().skip(1).step_by(2));
    gaps().next().is_some() && gaps().all(|gap| gap == ' ')
}

fn read_spaced_out(rows: &[&str], builder: &mut Builder) -> Result<(), Error> {
    let indentation = indentation(rows);
    let cells = |row| trimmed(row, indentation).matches(|_| true).step_by(2);
    let cols = rows.iter().map(|row| cells(row).count()).max().unwrap_or(0);
    Grid::check_size(rows.len(), cols)?;
    for row in rows {
        cells(row).try_for_each(|cell| builder.push_characters(cell))?;
        builder.end_padded_row(row, cols)?;
    }
    Ok(())
}

/// Where the floor is visible, the blanks around the maze are not part of it.
fn read_trimmed(rows: &[&str], builder: &mut Builder) -> Result<(), Error> {
    let rows = without_ends(rows, is_blank);
    let indentation = indentation(rows);
    let has_digits = builder.symbols.costs || rows.iter().any(|row| row.contains('0'));
    for row in rows {
        let row = trimmed(row, indentation);
        if has_digits && let Some(space) = row.find(' ') {
            let message = message!(
                "a space among digits: put one between all cells or between none, or give ",
                FLOOR.set_to(" "),
                " if it is floor"
            );
            return Err(builder.error(&row[space..], message));
        }
        builder.push_row(row)?;
    }
    Ok(())
}

/// Where space is the floor, every space counts, and short lines have lost theirs.
fn read_padded(rows: &[&str], builder: &mut Builder) -> Result<(), Error> {
    let width = |row: &&str| row.chars().count();
    let Some(cols) = rows.iter().filter(|row| !is_blank(row)).map(width).max() else {
        return Ok(());
    };
    // A line of spaces exactly as wide as the maze is a row of floor.
    let rows = without_ends(rows, |row| is_blank(row) && row.len() != cols);
    Grid::check_size(rows.len(), cols)?;
    if rows.iter().any(|row| is_blank(row)) {
        builder.note("space is floor here, so a blank line is read as a row of floor");
    }
    if margin_is_reachable(rows, cols, builder) {
        builder.note("space is floor here, so a route may use the spaces beside the maze: delete any that are not cells");
    }
    for row in rows {
        let row = if is_blank(row) { &row[..0] } else { row };
        builder.push_characters(row)?;
        builder.end_padded_row(row, cols)?;
    }
    Ok(())
}

/// Whether there are blank columns on either side, and a gap in the wall that leads to them.
fn margin_is_reachable(rows: &[&str], cols: usize, builder: &Builder) -> bool {
    let end = rows.iter().map(|row| row.trim_end().chars().count()).max().unwrap_or(cols);
    let is_open = |col: usize| {
        let symbol = |row: &&str| Value::Symbol(row.chars().nth(col).unwrap_or(' '));
        rows.iter().any(|row| builder.symbols.meaning(symbol(row)) != Some(Meaning::Wall))
    };
    let first = indentation(rows);
    first > 0 && is_open(first) || end < cols && is_open(end.saturating_sub(1))
}

/// `rows` without those at the top and the bottom that are `unwanted`.
pub(super) fn without_ends<'a, 'b>(
    rows: &'a [&'b str],
    unwanted: impl Fn(&str) -> bool,
) -> &'a [&'b str] {
    let first = rows.iter().position(|row| !unwanted(row)).unwrap_or(0);
    let end = rows.iter().rposition(|row| !unwanted(row)).map_or(0, |last| last + 1);
    &rows[first..end]
}
