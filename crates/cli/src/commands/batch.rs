use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use indicatif::ProgressBar;
use mazeway::{Maze, Queries, Query, Route, Rules, Solver};

use super::Outcome;
use crate::input::Input;
use crate::maze_file::MazeFile;
use crate::options::RuleOptions;
use crate::output;
use crate::spelling::{self, Spelling};

/// Routes up to this many moves are spelled by the thread that found them. Longer ones wait their
/// turn as runs, and then stream out.
const SPELLED_AHEAD: u64 = 1 << 16;

/// Answer many queries on all cores: one line of JSON each, in input order
#[derive(Args)]
#[command(
    allow_missing_positional = true,
    after_help = "\
Examples:
  mazeway batch maze.txt queries.csv
  mazeway batch arena.map arena.map.scen --diagonal no-wall > routes.jsonl"
)]
pub struct Batch {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// The output is always JSON
    #[arg(long, hide = true)]
    json: bool,
    #[command(flatten)]
    spelling: Spelling,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    maze: MazeFile,
    /// A Moving AI .scen file, or CSV rows of row,col,row,col; `-` reads standard input
    #[arg(help_heading = None)]
    queries: PathBuf,
}

enum Answer {
    Line(Vec<u8>),
    Long(Route),
    Bad { line: usize, reason: String },
}

impl Batch {
    pub fn run(self) -> Result<Outcome> {
        let input = Input::open(Some(&self.queries))?;
        let maze = self.maze.read_beside("the queries", &self.queries)?;
        let (grid, rules) = (maze.grid(), self.rules.rules());
        rules.validate(grid)?;

        let progress = progress_bar(input.length)?;
        let queries = Queries::new(progress.wrap_read(input.reader), grid);
        let batch = mazeway::Batch::new().threads(self.threads.map_or(0, NonZero::get));
        let (mut total, mut bad, mut first_bad) = (0u64, 0u64, None);
        output::print(|out| {
            let answer = |solver: &mut Solver, (line, query)| {
                let answer = self.answer(solver, &maze, query, rules);
                answer.unwrap_or_else(|error| Answer::Bad {
                    line,
                    reason: format!("line {line}: {error}"),
                })
            };
            let ending = batch.run(queries, answer, |answer| {
                total += 1;
                let written = match answer {
                    Answer::Line(line) => out.write_all(&line),
                    Answer::Long(route) => {
                        spelling::write_json(out, route.start(), Some(self.spelling.of(&route)))
                    }
                    Answer::Bad { line, reason } => {
                        bad += 1;
                        let json = serde_json::json!({ "error": reason, "line": line });
                        first_bad.get_or_insert(reason);
                        writeln!(out, "{json}")
                    }
                };
                written.map_or_else(ControlFlow::Break, ControlFlow::Continue)
            });
            ending.map_err(io::Error::other)?.break_value().map_or(Ok(()), Err)
        })?;
        progress.finish_and_clear();

        match first_bad {
            Some(reason) => {
                bail!("{}: {bad} of {total} queries are bad; the first is on {reason}", input.name)
            }
            None if total == 0 => {
                bail!("{} has no queries: give rows of row,col,row,col", input.name)
            }
            None => Ok(Outcome::Positive),
        }
    }

    fn answer(
        &self,
        solver: &mut Solver,
        maze: &Maze,
        query: Result<Query, mazeway::Error>,
        rules: Rules,
    ) -> Result<Answer> {
        let query = query?;
        let ends = maze.ends(Some(query.start()), &[query.goal()])?;
        let route = solver.solve(maze.grid(), ends.start(), ends.goals(), rules)?;
        self.spelling.check_length(route.as_ref())?;
        match route {
            Some(route) if route.moves() > SPELLED_AHEAD => Ok(Answer::Long(route)),
            route => {
                let mut line =
                    Vec::with_capacity(128 + route.as_ref().map_or(0, Route::moves) as usize);
                spelling::write_json(
                    &mut line,
                    query.start(),
                    route.as_ref().map(|route| self.spelling.of(route)),
                )?;
                Ok(Answer::Line(line))
            }
        }
    }
}

/// A bar over the bytes of the queries. It stays hidden unless standard error is a terminal that the
/// answers are not also going to.
fn progress_bar(length: Option<u64>) -> Result<ProgressBar> {
    match length {
        _ if io::stdout().is_terminal() => Ok(ProgressBar::hidden()),
        Some(_) => output::progress_bar(length, "{wide_bar} {percent:>3}%, {eta} left"),
        None => output::progress_bar(length, "{spinner} {bytes} of queries read"),
    }
}
