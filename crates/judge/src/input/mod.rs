//! How problems lay out their input, and reading and writing it.

mod arguments;
mod board;
mod words;
mod write;

use mazeway::{Cell, Grid};
use mazeway_text::{Place, abbreviate};

use self::arguments::Arguments;
use self::board::Board;
pub(crate) use self::board::Legend;
use self::words::Words;
use crate::case::corners;
use crate::limits::Ends;
use crate::{Case, Error, Problem};

/// The shape of a problem's input.
#[derive(Debug)]
pub(crate) enum Layout {
    /// Arguments: a list of rows, then any ends as `[row, col]` counted from 0. Rows are lists of
    /// numbers, or strings if the symbols are not numbers.
    Call(Function, Legend),
    /// Arguments: rows, columns, two cells counted from 1, and a number of steps.
    OpenBoard(Function),
    /// Lines: the size and any number of steps, then the rows.
    Lines { cols_first: bool, is_spaced: bool, legend: Legend },
}

/// What a solution of a function problem must define.
#[derive(Debug)]
pub(crate) struct Function {
    pub(crate) name: &'static str,
    pub(crate) parameters: &'static [&'static str],
    /// It is in `class Solution` in every language that has classes, and not only in Java.
    pub(crate) is_method: bool,
}

impl Function {
    pub(crate) const fn leetcode(name: &'static str, parameters: &'static [&'static str]) -> Self {
        Self { name, parameters, is_method: true }
    }

    pub(crate) const fn programmers(parameters: &'static [&'static str]) -> Self {
        Self { name: "solution", parameters, is_method: false }
    }
}

impl Layout {
    pub(crate) fn function(&self) -> Option<&Function> {
        match self {
            Self::Call(function, _) | Self::OpenBoard(function) => Some(function),
            Self::Lines { .. } => None,
        }
    }
}

impl Problem {
    /// Reads a case in any spelling that people paste. Sizes may exceed the problem's own limits.
    pub fn read(&self, input: &[u8]) -> Result<Case, Error> {
        let text = mazeway_text::decode(input);
        let (source, ends) = (Source(&text), self.limits.ends);
        let mut case = match &self.layout {
            Layout::Call(Function { parameters, .. }, legend) => {
                let mut arguments = Arguments::new(source, parameters);
                let mut case = arguments.board(Board::new(source, legend, ends))?;
                if let [_, start, goal] = parameters {
                    case.starts =
                        vec![source.floor_cell(&case.grid, arguments.pair()?, 0, start)?];
                    case.goal = Some(source.floor_cell(&case.grid, arguments.pair()?, 0, goal)?);
                }
                arguments.finish()?;
                case
            }
            Layout::OpenBoard(Function { parameters, .. }) => {
                let mut arguments = Arguments::new(source, parameters);
                let mut pair = || Ok::<_, Error>([arguments.number()?, arguments.number()?]);
                let ([rows, cols], start, goal) = (pair()?, pair()?, pair()?);
                let steps = Some(arguments.number()?.value);
                arguments.finish()?;
                let grid = source.open_grid(rows, cols)?;
                let starts = vec![source.floor_cell(&grid, start, 1, "start")?];
                let goal = Some(source.floor_cell(&grid, goal, 1, "goal")?);
                Case { grid, starts, goal, steps }
            }
            Layout::Lines { cols_first, is_spaced, legend } => {
                let (mut words, mut size) = (Words::new(source), [0; 2]);
                for axis in if *cols_first { [1, 0] } else { [0, 1] } {
                    size[axis] =
                        words.number(["the number of rows", "the number of columns"][axis])?.size();
                }
                let steps = self.limits.most_steps.map(|_| words.number("k")).transpose()?;
                let case = words.board(Board::new(source, legend, ends), size, *is_spaced)?;
                Case { steps: steps.map(|steps| steps.value), ..case }
            }
        };
        if ends.are_corners() {
            let (start, goal) = corners(&case.grid);
            (case.starts, case.goal) = (vec![start], Some(goal));
        } else if ends == Ends::RoundTrip {
            case.goal = case.starts.first().copied();
        }
        if let Some(corner) =
            case.ends().find(|&end| ends == Ends::JoinedCorners && case.grid.is_wall(end))
        {
            return Err(Error::Request(format!(
                "the corner {corner} is 0, a wall in this problem: both ends must be 1"
            )));
        }
        Ok(case)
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
