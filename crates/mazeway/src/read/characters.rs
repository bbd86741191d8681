//! A grid with one character a cell.

use super::builder::Builder;
use crate::{Error, ErrorKind, Grid};

const BLANKS: [char; 2] = [' ', '\t'];

pub(super) fn read(rows: &[&str], builder: &mut Builder) -> Result<(), Error> {
    if builder.symbols.costs && builder.symbols.names_a_number() {
        let message = "each digit of this maze is a cell, but an option names a longer number: \
                       write its digits with a letter between them, as in --wall 8x9";
        return Err(Error::new(ErrorKind::Options, message));
    }
    if builder.symbols.spaces_are_cells(rows) {
        read_padded(rows, builder)
    } else {
        read_trimmed(rows, builder)
    }
}

/// Where the floor is visible, the blanks around the maze are not part of it.
fn read_trimmed(rows: &[&str], builder: &mut Builder) -> Result<(), Error> {
    let rows = without_ends(rows, |row| row.trim_end_matches(BLANKS).is_empty());
    let indent = |row: &&str| row.len() - row.trim_start_matches(BLANKS).len();
    let common = rows.iter().filter(|row| !row.trim_end().is_empty()).map(indent).min();
    let has_digits = builder.symbols.costs || rows.iter().any(|row| row.contains('0'));
    for row in rows {
        let row = row.trim_end_matches(BLANKS);
        let row = &row[common.unwrap_or(0).min(row.len())..];
        if has_digits && let Some(space) = row.find(' ') {
            let message = "a space among digits: put one between all cells or between none, or \
                           give --floor ' ' if it is floor";
            return Err(builder.error(&row[space..], message));
        }
        builder.push_characters(row)?;
        builder.end_row(&row[row.len()..])?;
    }
    Ok(())
}

/// Where space is the floor, every space counts, and short lines have lost theirs.
fn read_padded(rows: &[&str], builder: &mut Builder) -> Result<(), Error> {
    let is_blank = |row: &str| row.trim_end_matches(BLANKS).is_empty();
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
    let margin_left = rows.iter().all(|row| row.starts_with(' ') || row.is_empty());
    if margin_left || rows.iter().all(|row| width(&row.trim_end()) < cols) {
        builder.note("space is floor here, so the spaces beside the maze are read as cells");
    }
    for row in rows {
        let row = if is_blank(row) { &row[..0] } else { row };
        builder.push_characters(row)?;
        builder.pad(cols, &row[row.len()..])?;
        builder.end_row(&row[row.len()..])?;
    }
    Ok(())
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
