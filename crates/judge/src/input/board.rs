//! The symbols of a problem's board, and collecting them into a case.

use mazeway::{Cell, Grid};
use mazeway_text::abbreviate;

use super::Source;
use crate::limits::Ends;
use crate::{Case, Error};

/// How each kind of cell is written. A mark that the problem does not use is empty.
#[derive(Debug)]
pub(crate) struct Legend {
    pub(crate) wall: &'static str,
    pub(crate) floor: &'static str,
    pub(crate) start: &'static str,
    pub(crate) goal: &'static str,
}

impl Legend {
    pub(crate) const ONE_IS_WALL: Self = Self { wall: "1", floor: "0", start: "", goal: "" };
    pub(crate) const ZERO_IS_WALL: Self = Self { wall: "0", floor: "1", start: "", goal: "" };
}

pub(super) struct Board<'a> {
    source: Source<'a>,
    legend: &'a Legend,
    has_many_starts: bool,
    walls: Vec<bool>,
    next: Cell,
    starts: Vec<Cell>,
    goal: Option<Cell>,
}

impl<'a> Board<'a> {
    pub(super) fn new(source: Source<'a>, legend: &'a Legend, ends: Ends) -> Self {
        let (walls, next, starts, goal) = Default::default();
        Self { source, legend, has_many_starts: ends == Ends::Sources, walls, next, starts, goal }
    }

    pub(super) fn cells(&self) -> usize {
        self.walls.len()
    }

    pub(super) fn push_characters(&mut self, row: &str) -> Result<(), Error> {
        row.matches(|_| true).try_for_each(|symbol| self.push(symbol))
    }

    pub(super) fn push(&mut self, symbol: &str) -> Result<(), Error> {
        let Legend { wall, floor, start, goal } = *self.legend;
        let is_repeated = match symbol {
            _ if symbol == wall || symbol == floor => false,
            _ if symbol == start && !start.is_empty() => {
                self.starts.push(self.next);
                self.starts.len() > 1 && !self.has_many_starts
            }
            _ if symbol == goal && !goal.is_empty() => self.goal.replace(self.next).is_some(),
            _ => {
                let meanings = [(wall, "wall"), (floor, "floor"), (start, "start"), (goal, "goal")];
                let used = meanings.iter().filter(|(symbol, _)| !symbol.is_empty());
                let known: Vec<String> =
                    used.map(|(symbol, meaning)| format!("{symbol} ({meaning})")).collect();
                return Err(self.source.error(
                    symbol,
                    format!("`{}` is not {}", abbreviate(symbol), known.join(" or ")),
                ));
            }
        };
        if is_repeated {
            return Err(self
                .source
                .error(symbol, format!("a second `{symbol}`: this problem has just one")));
        }
        self.walls.push(symbol == wall);
        self.next.col += 1;
        Ok(())
    }

    pub(super) fn end_row(&mut self, at: &str) -> Result<(), Error> {
        let Cell { row, col: width } = self.next;
        let first = (self.cells() - width).checked_div(row).unwrap_or(width);
        if width != first {
            return Err(self.source.error(
                at,
                format!("this row is {width} wide but the first is {first}: make all rows equal"),
            ));
        }
        self.next = Cell::new(row + 1, 0);
        Ok(())
    }

    /// Errors about the board as a whole point `at` this place.
    pub(super) fn finish(self, at: &str) -> Result<Case, Error> {
        let (rows, cols) = (self.next.row, self.cells().checked_div(self.next.row).unwrap_or(0));
        let grid = Grid::from_walls(rows, cols, &self.walls)
            .map_err(|error| self.source.error(at, error))?;
        let marks = [
            (self.legend.start, self.has_many_starts || !self.starts.is_empty()),
            (self.legend.goal, self.goal.is_some()),
        ];
        match marks.into_iter().find(|(symbol, is_there)| !symbol.is_empty() && !is_there) {
            Some((symbol, _)) => {
                Err(self.source.error(at, format!("the board has no `{symbol}`: add one")))
            }
            None => Ok(Case { grid, starts: self.starts, goal: self.goal, steps: None }),
        }
    }
}
