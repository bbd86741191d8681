use std::io::Write;

use anyhow::Result;
use clap::Args;
use mazeway::{BigUint, Solver};

use super::Outcome;
use crate::options::Question;
use crate::output;
use crate::spelling::Spelling;

/// Print exactly how many routes cost least, or list them
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazeway count maze.txt
  mazeway count maze.txt --roll --list 10")]
pub struct Count {
    /// Print the first N routes in tie order instead, one a line
    #[arg(long, value_name = "N")]
    list: Option<usize>,
    /// Print one JSON object: count as a string, and routes with --list
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    spelling: Spelling,
    #[command(flatten)]
    question: Question,
}

impl Count {
    pub fn run(self) -> Result<Outcome> {
        let (maze, ends, rules) = self.question.read()?;
        let (grid, start, goals) = (maze.grid(), ends.start(), ends.goals());
        let mut solver = Solver::new();

        let Some(limit) = self.list else {
            let count = solver.count(grid, start, goals, rules)?;
            output::print(|out| match self.json {
                true => writeln!(out, r#"{{"count":"{count}"}}"#),
                false => writeln!(out, "{count}"),
            })?;
            return Ok((count != BigUint::ZERO).into());
        };

        let count = self.json.then(|| solver.count(grid, start, goals, rules)).transpose()?;
        let mut routes = solver.routes(grid, start, goals, rules)?.peekable();
        let exists = routes.peek().is_some();
        output::print(|out| {
            let Some(count) = count else {
                return routes
                    .take(limit)
                    .try_for_each(|route| writeln!(out, "{}", self.spelling.of(&route)));
            };
            write!(out, r#"{{"count":"{count}","routes":["#)?;
            for (index, route) in routes.take(limit).enumerate() {
                write!(
                    out,
                    "{}\"{}\"",
                    if index == 0 { "" } else { "," },
                    self.spelling.of(&route)
                )?;
            }
            writeln!(out, "]}}")
        })?;
        Ok(exists.into())
    }
}
