//! Sokoban levels in their usual notation, alone or in a collection.

use mazeway_text::lines;

use super::builder::{Builder, too_many};
use super::characters::{indentation, trimmed};
use super::legend;
use super::symbols::{DEFAULTS, Symbols};
use crate::message::message;
use crate::options::reading::LEVEL;
use crate::{Error, ErrorKind, Grid, Maze, ReadOptions, memory};

const FLOOR: &str = " \u{a0}-_";
const PIECES: [(char, &str); 5] = [
    ('@', "start"),
    ('+', "start on target"),
    ('$', "box"),
    ('*', "box on target"),
    ('.', "target"),
];
const PLAYERS: [char; 2] = ['@', '+'];
const BOXES: [char; 2] = ['$', '*'];

enum Line {
    Row,
    /// A blank line, a comment or a title.
    Between,
    /// A legend, or a row with other symbols.
    Foreign,
}

/// `None` if the part of `text` that is `kept` is not Sokoban.
pub(super) fn read(text: &str, kept: &str, options: &ReadOptions) -> Result<Option<Maze>, Error> {
    let levels = if may_be_sokoban(kept, options)? { levels(kept)? } else { Vec::new() };
    let refusal = |words| Err(Error::new(ErrorKind::Options, words));
    let count = levels.len();
    let rows = match (options.level, &levels[..]) {
        (None, []) => return Ok(None),
        (Some(_), []) => {
            return refusal(message!(LEVEL, " is for Sokoban levels, and this is none: drop it"));
        }
        (None, [level]) => level,
        (None, _) => {
            let found = format!("this is a collection of {count} Sokoban levels: pick one with ");
            return refusal(message!(found, LEVEL));
        }
        (Some(number), _) if (1..=count as u64).contains(&number) => &levels[number as usize - 1],
        (Some(number), _) => {
            let lack = format!("there is no level {number}: give ");
            return refusal(message!(lack, LEVEL, format!(" from 1 to {count}")));
        }
    };
    let mut maze = read_level(text, rows)?;
    maze.notes.level_count = Some(count);
    Ok(Some(maze))
}

fn may_be_sokoban(text: &str, options: &ReadOptions) -> Result<bool, Error> {
    let has_any = |symbols: [char; 2]| symbols.into_iter().any(|symbol| text.contains(symbol));
    if !has_any(BOXES) || !has_any(PLAYERS) {
        return Ok(false);
    }
    let symbols = Symbols::for_characters(options, DEFAULTS)?;
    let is_for_tables = options.costs || options.header.is_some() || options.index.is_some();
    let has_own_meanings = symbols.rest().is_some() || all_symbols().any(|it| symbols.is_named(it));
    Ok(!is_for_tables && !has_own_meanings)
}

fn all_symbols() -> impl Iterator<Item = char> {
    FLOOR.chars().chain(PIECES.map(|(symbol, _)| symbol)).chain(['#'])
}

/// The rows of each level, or no levels if the text is something else.
fn levels(text: &str) -> Result<Vec<Vec<&str>>, Error> {
    let (mut levels, mut rows) = (Vec::new(), Vec::<&str>::new());
    for line in lines(text).chain([""]) {
        match classify(line) {
            Line::Foreign => return Ok(Vec::new()),
            Line::Row => memory::push(&mut rows, line)?,
            // A rule of dashes or dots is no level.
            Line::Between if count(&rows, &['#', '@', '+', '$']) == 0 => rows.clear(),
            Line::Between => memory::push(&mut levels, std::mem::take(&mut rows))?,
        }
    }
    // In other mazes `@` and `*` are walls, and then come in numbers.
    let is_level = |rows: &Vec<&str>| match count(rows, &PLAYERS) {
        0 => false,
        1 => count(rows, &BOXES) > 0,
        _ => count(rows, &['$']) > 0,
    };
    Ok(if levels.iter().any(is_level) { levels } else { Vec::new() })
}

fn count(rows: &[&str], symbols: &[char]) -> usize {
    rows.iter().map(|row| row.matches(symbols).count()).sum()
}

fn classify(line: &str) -> Line {
    let line = line.trim();
    if line.is_empty() || line.starts_with(';') {
        return Line::Between;
    } else if line.chars().all(|symbol| all_symbols().any(|known| known == symbol)) {
        return Line::Row;
    }
    let has_a_word =
        line.split(|it: char| !it.is_alphabetic()).any(|word| word.chars().count() > 2);
    let is_numbered = line.contains(|it: char| it.is_numeric());
    let drawn = line.matches(['#', '@', '+', '$', '*', '.', '|']).count();
    let is_title = has_a_word || drawn <= usize::from(is_numbered);
    if is_title && legend::parts(line).is_none() { Line::Between } else { Line::Foreign }
}

fn read_level(text: &str, rows: &[&str]) -> Result<Maze, Error> {
    if let Some(row) = rows.get(Grid::MAX_SIDE) {
        return Err(too_many("rows").at(text, row));
    }
    // Outside walls, spaces are just layout. Without walls they are floor that a player can use.
    let is_walled = |row: &&str| row.trim().starts_with('#') && row.trim().ends_with('#');
    let rows = match rows.iter().all(is_walled) {
        true => {
            let indentation = indentation(rows);
            memory::collect(rows.iter().map(|row| trimmed(row, indentation).trim_end()))?
        }
        false => memory::copy(rows)?,
    };
    if count(&rows, &PLAYERS) == 0 {
        return Err(
            Error::input("this Sokoban level has no player: mark one with @").at(text, rows[0])
        );
    }
    let meanings =
        PIECES.into_iter().fold(ReadOptions::new(), |it, (symbol, kind)| it.tile(symbol, kind));
    let symbols = Symbols::for_characters(&meanings, ["#", FLOOR, "", ""])?;
    let mut builder = Builder::new(text, &symbols);
    let cols = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    Grid::check_size(rows.len(), cols)?;
    for row in rows {
        builder.push_characters(row)?;
        builder.end_padded_row(row, cols)?;
    }
    builder.finish()
}
