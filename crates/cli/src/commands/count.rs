use std::io::{self, Write};
use std::iter;

use anyhow::Result;
use clap::Args;
use mazeway::BigUint;
use mazeway_front::json;

use super::Outcome;
use crate::options::RouteOptions;
use crate::spelling::Spelling;
use crate::{output, progress};

/// Print exactly how many routes are best, or list them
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
    options: RouteOptions,
}

impl Count {
    pub fn run(self) -> Result<Outcome> {
        let maze = self.options.maze.read()?;
        let question = self.options.about(&maze)?;
        let Some(limit) = self.list else {
            let count = progress::searching(|solver| question.count(solver))?;
            output::print(|out| {
                if self.json {
                    json::write(out, &json::count(&count))
                } else {
                    writeln!(out, "{count}")
                }
            })?;
            return Ok((count != BigUint::ZERO).into());
        };

        let mut routes = progress::searching(|solver| question.routes(solver))?;
        let count = self.json.then(|| routes.total()).transpose()?;
        let mut routes = iter::from_fn(|| routes.try_next().transpose()).peekable();
        let exists = routes.peek().is_some();
        let mut routes = routes.take(limit).map(|route| route.map(|route| self.spelling.of(route)));
        output::print(|out| match count {
            Some(count) => json::write(out, &json::routes(&count, routes)),
            None => {
                routes.try_for_each(|route| writeln!(out, "{}", route.map_err(io::Error::other)?))
            }
        })?;
        Ok(exists.into())
    }
}
