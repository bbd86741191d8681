use std::io::Write;

use anyhow::Result;
use clap::Args;
use mazeway::{Picture, front_end};
use mazeway_front::json;

use super::Outcome;
use crate::drawing::{Draw, Show};
use crate::options::Question;
use crate::spelling::Spelling;
use crate::{output, progress};

/// Print the canonical route through a maze, or `impossible`
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazeway solve maze.txt --show
  mazeway solve maze.txt --roll --from 4,3 --to 0,1
  mazeway solve maze.txt --steps 1000000000000 --compact")]
pub struct Solve {
    /// Print one JSON object: route, moves, distance, cost, start, goal, and breaks where the rules allow any
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    spelling: Spelling,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    draw: Draw,
    #[command(flatten)]
    question: Question,
}

impl Solve {
    pub fn run(self) -> Result<Outcome> {
        let (maze, ends, rules) = self.question.read()?;
        let route = progress::during("searching", || {
            progress::solver().solve(maze.grid(), ends.start(), ends.goals(), rules)
        })?;
        self.spelling.check_length(route.as_ref())?;
        let spelled = route.as_ref().map(|route| self.spelling.of(route));
        let picture = Picture::new(maze.grid())
            .edge(front_end::edge(rules))
            .ends(ends.starts(), ends.goals())
            .route(route.as_ref());
        self.draw.save(picture)?;
        output::print(|out| match (self.json, spelled) {
            (true, _) => json::route(out, ends.start(), rules, spelled),
            (false, Some(route)) => writeln!(out, "{route}"),
            (false, None) => writeln!(out, "impossible"),
        })?;
        self.show.print(picture, self.json)?;
        Ok(route.is_some().into())
    }
}
