//! A case as the problem's input. Arguments are one JSON value a line.

use std::collections::HashSet;

use mazeway::Cell;

use super::{Layout, Legend};
use crate::{Case, Problem};

impl Problem {
    /// The input for `case`, ending in a newline.
    pub fn write(&self, case: &Case) -> String {
        let (rows, cols) = (case.grid.rows(), case.grid.cols());
        let mut lines = Vec::new();
        match &self.layout {
            Layout::Call(function, legend) => {
                let are_numbers = legend.wall.parse::<i64>().is_ok();
                let row = |row: Vec<&str>| {
                    if are_numbers {
                        format!("[{}]", row.join(","))
                    } else {
                        format!("\"{}\"", row.concat())
                    }
                };
                lines.push(format!(
                    "[{}]",
                    symbols(case, legend).map(row).collect::<Vec<_>>().join(",")
                ));
                lines.extend(
                    case.ends().take(function.parameters.len() - 1).map(|end| format!("[{end}]")),
                );
            }
            Layout::OpenBoard(_) => {
                let ends = case.ends().flat_map(|end| [end.row + 1, end.col + 1]);
                lines.extend([rows, cols].into_iter().chain(ends).map(|number| number.to_string()));
                lines.extend(case.steps.map(|steps| steps.to_string()));
            }
            Layout::Lines { cols_first, is_spaced, legend } => {
                let [first, second] = if *cols_first { [cols, rows] } else { [rows, cols] };
                let steps = case.steps.map_or(String::new(), |steps| format!(" {steps}"));
                lines.push(format!("{first} {second}{steps}"));
                lines.extend(
                    symbols(case, legend).map(|row| row.join(if *is_spaced { " " } else { "" })),
                );
            }
        }
        lines.join("\n") + "\n"
    }
}

fn symbols(case: &Case, legend: &Legend) -> impl Iterator<Item = Vec<&'static str>> {
    let starts: HashSet<Cell> = case.starts.iter().copied().collect();
    let symbol = move |cell: Cell| match cell {
        _ if case.grid.is_wall(cell) => legend.wall,
        _ if !legend.start.is_empty() && starts.contains(&cell) => legend.start,
        _ if !legend.goal.is_empty() && case.goal == Some(cell) => legend.goal,
        _ => legend.floor,
    };
    (0..case.grid.rows())
        .map(move |row| (0..case.grid.cols()).map(|col| symbol(Cell::new(row, col))).collect())
}
