//! How problems lay out their input, and reading it.

mod arguments;
mod words;

use mazeway::{Cell, Grid};
use mazeway_text::{Place, abbreviate};

use self::arguments::Arguments;
use self::words::Words;
use crate::{Case, Error};

/// The shape of a problem's input.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    /// Arguments: rows of 0 and 1 with 1 a wall, then two `[row, col]` counted from 0.
    MazeAndEnds([&'static str; 3]),
    /// Arguments: rows, columns, two cells counted from 1, and a number of steps.
    OpenBoard([&'static str; 7]),
    /// Lines: `rows cols`, then rows of digits with 0 a wall. The ends are the corners.
    DigitRows,
}

impl Layout {
    pub(crate) fn read(self, text: &str) -> Result<Case, Error> {
        let source = Source(text);
        match self {
            Self::MazeAndEnds(names) => {
                let mut arguments = Arguments::new(source, &names);
                let grid = arguments.grid()?;
                let start = source.floor_cell(&grid, arguments.pair()?, 0, names[1])?;
                let goal = source.floor_cell(&grid, arguments.pair()?, 0, names[2])?;
                arguments.finish()?;
                Ok(Case { grid, start, goal, steps: None })
            }
            Self::OpenBoard(names) => {
                let mut arguments = Arguments::new(source, &names);
                let mut pair = || Ok::<_, Error>([arguments.number()?, arguments.number()?]);
                let ([rows, cols], start, goal) = (pair()?, pair()?, pair()?);
                let steps = Some(arguments.number()?.value);
                arguments.finish()?;
                let grid = source.open_grid(rows, cols)?;
                let start = source.floor_cell(&grid, start, 1, "start")?;
                let goal = source.floor_cell(&grid, goal, 1, "goal")?;
                Ok(Case { grid, start, goal, steps })
            }
            Self::DigitRows => {
                let grid = Words::new(source).digit_grid()?;
                let (start, goal) = (Cell::new(0, 0), Cell::new(grid.rows() - 1, grid.cols() - 1));
                if let Some(corner) = [start, goal].into_iter().find(|&cell| grid.is_wall(cell)) {
                    return Err(Error::Request(format!(
                        "the corner {corner} is 0, a wall in this problem: both ends must be 1"
                    )));
                }
                Ok(Case { grid, start, goal, steps: None })
            }
        }
    }
}

/// A whole number and the text that spells it.
#[derive(Clone, Copy)]
struct Number<'a> {
    value: u64,
    at: &'a str,
}

impl Number<'_> {
    fn size(self) -> usize {
        usize::try_from(self.value).unwrap_or(usize::MAX)
    }
}

/// The whole input, for errors that point into it.
#[derive(Clone, Copy)]
struct Source<'a>(&'a str);

impl<'a> Source<'a> {
    fn error(self, at: &str, message: impl ToString) -> Error {
        Error::Input { message: message.to_string(), place: Box::new(Place::of(self.0, at)) }
    }

    fn end(self) -> &'a str {
        &self.0[self.0.trim_end().len()..]
    }

    fn number(self, at: &'a str, name: &str) -> Result<Number<'a>, Error> {
        at.parse().map(|value| Number { value, at }).map_err(|_| {
            let found = abbreviate(at);
            self.error(
                at,
                format!("`{found}` is not a whole number from 0 to 10^18, as {name} must be"),
            )
        })
    }

    fn open_grid(self, rows: Number, cols: Number) -> Result<Grid, Error> {
        Grid::new(rows.size(), cols.size()).map_err(|error| self.error(rows.at, error))
    }

    /// The cell at a row and column that are counted from `base`.
    fn floor_cell(
        self,
        grid: &Grid,
        [row, col]: [Number; 2],
        base: usize,
        name: &str,
    ) -> Result<Cell, Error> {
        let cell = Cell::new(row.size().wrapping_sub(base), col.size().wrapping_sub(base));
        let fault = if !grid.contains(cell) {
            format!("is off the {}×{} grid", grid.rows(), grid.cols())
        } else if grid.is_wall(cell) {
            "is on a wall".into()
        } else {
            return Ok(cell);
        };
        let (at, row, col) = (row.at, row.value, col.value);
        let message = format!("the {name} {row},{col} {fault}: give row, then column, from {base}");
        Err(self.error(at, message))
    }
}
