use std::io::{self, Write};
use std::iter;

use anyhow::Result;
use clap::Args;
use mazeway::{BigUint, front_end};
use mazeway_front::json;

use super::Outcome;
use crate::options::Question;
use crate::spelling::Spelling;
use crate::{output, progress};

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
        let mut solver = progress::solver();
        let mut count = || progress::during("counting", || solver.count(grid, start, goals, rules));

        let Some(limit) = self.list else {
            let count = count()?;
            output::print(|out| {
                if self.json { json::count(out, &count) } else { writeln!(out, "{count}") }
            })?;
            return Ok((count != BigUint::ZERO).into());
        };

        let count = self.json.then(count).transpose()?;
        let mut routes =
            progress::during("searching", || solver.routes(grid, start, goals, rules))?;
        let next = || front_end::next_route(&mut routes).map_err(io::Error::other).transpose();
        let mut routes = iter::from_fn(next).peekable();
        let exists = routes.peek().is_some();
        let mut routes = routes.take(limit);
        output::print(|out| match count {
            Some(count) => json::routes(out, &count, routes, self.spelling.compact),
            None => routes.try_for_each(|route| writeln!(out, "{}", self.spelling.of(&route?))),
        })?;
        Ok(exists.into())
    }
}
