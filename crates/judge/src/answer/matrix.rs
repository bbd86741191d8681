//! The distance of every cell.

use std::fmt;

use mazeway::Cell;
use mazeway_text::abbreviate;

use super::{Answer, Form, Grade, is_integer, unreadable, words};
use crate::Error;
use crate::ask::field::Field;
use crate::board::Board;

/// How a site writes a matrix, and the cells in it that have no distance.
pub(crate) struct Style {
    /// As a list of lists, and not as lines of numbers.
    pub(crate) is_nested: bool,
    pub(crate) wall: i64,
    pub(crate) unreached: i64,
}

struct Matrix(Field, Style);

impl Matrix {
    /// With the reason for it.
    fn value(&self, cell: Cell) -> (i64, &'static str) {
        let Self(field, style) = self;
        match field.get(cell) {
            Some(distance) => (distance as i64, "that far from the nearest source"),
            None if field.grid.is_wall(cell) => (style.wall, "a wall"),
            None => (style.unreached, "floor that is never reached"),
        }
    }

    /// The numbers of an output in reading order, if it has the matrix's shape.
    fn numbers<'a>(&self, output: &'a str) -> Option<Vec<&'a str>> {
        let (rows, cols) = (self.0.grid.rows(), self.0.grid.cols());
        let mut numbers = Vec::new();
        if self.1.is_nested && output.contains('[') {
            for row in output.split(']') {
                let before = numbers.len();
                numbers.extend(row.split(['[', ',']).flat_map(str::split_whitespace));
                if ![0, cols].contains(&(numbers.len() - before)) {
                    return None;
                }
            }
        } else {
            numbers = words(output);
        }
        (numbers.len() == rows * cols && numbers.iter().all(|word| is_integer(word)))
            .then_some(numbers)
    }
}

impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [open, between_cells, between_rows, close] =
            if self.1.is_nested { ["[[", ",", "],[", "]]"] } else { ["", " ", "\n", ""] };
        for cell in self.0.cells() {
            let before = match (cell.row, cell.col) {
                (0, 0) => open,
                (_, 0) => between_rows,
                _ => between_cells,
            };
            write!(f, "{before}{}", self.value(cell).0)?;
        }
        f.write_str(close)
    }
}

impl Form for Matrix {
    fn grade(&self, output: &str) -> Grade {
        let Some(numbers) = self.numbers(output) else {
            let grid = &self.0.grid;
            return unreadable(output, &format!("{} rows of {} numbers", grid.rows(), grid.cols()));
        };
        let mut pairs = self.0.cells().zip(numbers);
        match pairs.find(|&(cell, given)| given.parse() != Ok(self.value(cell).0)) {
            Some((cell, given)) => {
                let (right, why) = self.value(cell);
                Grade::Wrong(format!(
                    "cell {cell} must be {right}, not {}: it is {why}",
                    abbreviate(given)
                ))
            }
            None => Grade::Accepted,
        }
    }

    fn missing_type(&self, value: &str) -> Option<&'static str> {
        (!value.starts_with("[[") || value.contains('"')).then_some("a list of rows of integers")
    }
}

pub(crate) fn distances(board: &Board, style: Style) -> Result<Answer, Error> {
    let field = Field::of(board)?;
    let farthest = field.farthest().map_or(0, |(distance, _)| distance);
    Ok(Answer::new(Matrix(field, style), farthest))
}
