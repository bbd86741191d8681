//! Character grids whose symbols are not ours: Berkeley's Pac-Man layouts, and the framed grids that
//! python-pathfinding prints.

use super::builder::Builder;
use super::characters::{indentation, is_blank, trimmed, without_ends};
use super::symbols::Symbols;
use crate::message::message;
use crate::options::GOAL;
use crate::options::reading::TILES;
use crate::{Error, ReadOptions};

/// In a frame, `x` is the route that was found.
const FRAMED: [&str; 4] = ["#", " .x", "SAP", "GEBF"];

pub(super) struct Dialect<'a> {
    rows: Vec<&'a str>,
    /// The default symbols of walls, floor, the start and goals.
    defaults: [&'static str; 4],
    note: crate::message::Message,
}

impl<'a> Dialect<'a> {
    pub(super) fn of(rows: &[&'a str], symbols: &Symbols) -> Option<Self> {
        let (rows, indentation) = (without_ends(rows, is_blank), indentation(rows));
        let first = trimmed(rows.first()?, indentation);
        let is_all = |row: &str, symbol: char| row.len() > 2 && row.chars().all(|it| it == symbol);
        let is_frame = |row: &str| {
            row.strip_prefix('+')
                .and_then(|it| it.strip_suffix('+'))
                .is_some_and(|it| it.chars().all(|c| c == '-'))
        };
        let rows = || Vec::from_iter(rows.iter().map(|row| trimmed(row, indentation)));
        match first {
            _ if is_all(first, '%') => Self::pac_man(rows(), symbols),
            _ if is_frame(first) && !"+-|".chars().any(|symbol| symbols.is_named(symbol)) => {
                Self::framed(&rows())
            }
            _ => None,
        }
    }

    /// Spaces are floor, so a dot is food and not floor as it is in our grids. The numbers are ghosts too.
    fn pac_man(rows: Vec<&'a str>, symbols: &Symbols) -> Option<Self> {
        let count =
            |symbol: char| rows.iter().map(|row| row.matches(symbol).count()).sum::<usize>();
        let is_layout = rows.iter().all(|row| {
            row.starts_with('%')
                && row.ends_with('%')
                && row.chars().all(|c| "%. oPG1234".contains(c))
        });
        let has_food =
            count('.') > 0 && (count(' ') > 0 || count('o') > 0 && !symbols.is_named('o'));
        if !is_layout || !has_food || count('P') != 1 || symbols.costs || symbols.is_named('G') {
            return None;
        }
        let found = "read a Pac-Man layout, in which ghosts are floor";
        let (defaults, note) = match count('.') {
            1 => (["%", " oG1234", "P", "."], message!(found, " and the dot is the goal")),
            _ => (
                ["%", " .oG1234", "P", ""],
                message!(
                    found,
                    ": give ",
                    GOAL,
                    ", or ",
                    TILES.set_to(".=coin"),
                    " to eat all the food"
                ),
            ),
        };
        Some(Self { rows, defaults, note })
    }

    fn framed(rows: &[&'a str]) -> Option<Self> {
        let [top, inside @ .., bottom] = rows else { return None };
        let unframed = |row: &&'a str| {
            let cells = row.strip_prefix('|')?.strip_suffix('|')?;
            (row.chars().count() == top.len() && !cells.contains(['|', '-'])).then_some(cells)
        };
        // One short row is a single cell between thin walls.
        let is_grid = top == bottom && (inside.len() > 1 || inside.len() == 1 && top.len() > 5);
        let rows = inside.iter().map(unframed).collect::<Option<_>>().filter(|_| is_grid)?;
        Some(Self { rows, defaults: FRAMED, note: "read the cells inside the frame".into() })
    }

    pub(super) fn symbols(&self, options: &ReadOptions) -> Result<Symbols, Error> {
        Symbols::for_characters(options, self.defaults)
    }

    pub(super) fn read(self, builder: &mut Builder) -> Result<(), Error> {
        builder.note(self.note);
        self.rows.into_iter().try_for_each(|row| builder.push_row(row))
    }
}
