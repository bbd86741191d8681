use std::io::Write;
use std::path::Path;

use anyhow::Result;
use clap::Args;
use mazeway_front::json;

use super::Outcome;
use crate::drawing::{Draw, Show};
use crate::input::Input;
use crate::options::RouteOptions;
use crate::{output, progress};

/// Replay a route and say whether it is canonical, optimal, suboptimal or invalid, and why
#[derive(Args)]
#[command(
    allow_missing_positional = true,
    after_help = "\
Examples:
  mazeway check maze.txt ddrr
  mazeway check maze.txt 'down, down, right' --json
  mazeway check maze.txt 'd*2 (rl)*499 r*2' --steps 1002
  python3 solution.py | mazeway check maze.txt - --roll"
)]
pub struct Check {
    /// Print one JSON object: verdict, reason, cost, least_cost, moves, end, remaining, hint, shortfall, any boxes, and past the limit complete
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    draw: Draw,
    #[command(flatten)]
    options: RouteOptions,
    /// The route in letters, words, arrows or cells, or `impossible`; `-` reads it from standard input
    route: String,
}

impl Check {
    pub fn run(self) -> Result<Outcome> {
        let maze = self.options.maze.read_beside("the route", Path::new(&self.route))?;
        let question = self.options.about(&maze)?;
        let route = match self.route.as_str() {
            "-" => Input::open(None)?.text()?,
            _ => self.route,
        };
        let check = progress::searching(|solver| question.check(solver, &route))?;
        let (verdict, reason, picture) =
            (check.verdict(), check.reason(), question.picture().check(&check));
        self.draw.save(picture)?;
        output::print(|out| match self.json {
            true => json::write(out, &json::check(&check)),
            false => writeln!(out, "{verdict}\n{reason}"),
        })?;
        self.show.print(picture, self.json)?;
        Ok(verdict.is_optimal().into())
    }
}
