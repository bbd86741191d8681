use std::io::{self, IsTerminal, Write};
use std::iter;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use indicatif::ProgressBar;
use mazeway::{Cell, Maze, Queries, Query, Route, Rules, Solver, memory};
use mazeway_front::{Given, json, locate};

use super::Outcome;
use crate::input::Input;
use crate::maze_file::MazeFile;
use crate::options::Conditions;
use crate::spelling::Spelling;
use crate::{output, progress};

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
    conditions: Conditions,
    #[command(flatten)]
    maze: MazeFile,
    /// A Moving AI .scen file, or CSV rows of row,col,row,col; `-` reads standard input
    #[arg(help_heading = None)]
    queries: PathBuf,
}

struct Request {
    line: usize,
    query: Result<Query, mazeway::Error>,
    /// The next one has not arrived, and its sender may be waiting for this answer.
    precedes_pause: bool,
}

fn requests(mut queries: Queries) -> impl Iterator<Item = Request> + Send {
    iter::from_fn(move || {
        let (line, query) = queries.next()?;
        Some(Request { line, query, precedes_pause: !queries.is_next_ready() })
    })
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
        let (grid, Given { blocked, rules, .. }) = (maze.grid(), self.conditions.given()?);
        ensure!(!rules.get_world(), "--world is not for batch, whose queries are rows and columns");
        rules.validate(grid)?;
        let blocked = locate(grid, &blocked, rules)?;
        blocked.iter().try_for_each(|&cell| grid.check_contains("blocked cell", cell))?;

        let progress = progress_bar(input.length)?;
        let queries = Queries::new(progress.wrap_read(input.reader), grid);
        let batch = mazeway::Batch::new().threads(self.threads.map_or(0, NonZero::get));
        let (mut total, mut bad, mut first_bad) = (0u64, 0u64, None);
        output::print(|out| {
            let answer = |solver: &mut Solver, Request { line, query, precedes_pause }| {
                let bad = |error| Answer::Bad { line, reason: format!("line {line}: {error}") };
                (
                    self.answer(solver, &maze, query, &blocked, rules).unwrap_or_else(bad),
                    precedes_pause,
                )
            };
            let mut write = |answer, precedes_pause| {
                total += 1;
                match answer {
                    Answer::Line(line) => out.write_all(&line)?,
                    Answer::Long(route) => json::write(
                        out,
                        &json::route(
                            grid,
                            route.start(),
                            rules,
                            Some(self.spelling.of(&route)),
                            false,
                        ),
                    )?,
                    Answer::Bad { line, reason } => {
                        json::write(out, &json::bad_query(line, &reason))?;
                        bad += 1;
                        first_bad.get_or_insert(reason);
                    }
                }
                if precedes_pause { out.flush() } else { Ok(()) }
            };
            let deliver = |(answer, precedes_pause)| {
                write(answer, precedes_pause).map_or_else(ControlFlow::Break, ControlFlow::Continue)
            };
            let pauses = |request: &Request| request.precedes_pause;
            let ending = batch.run_with(Solver::new, requests(queries), pauses, answer, deliver);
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
        blocked: &[Cell],
        rules: Rules,
    ) -> Result<Answer> {
        let query = query?;
        let route =
            solver.blocked(blocked)?.solve(maze.grid(), query.start(), &[query.goal()], rules)?;
        self.spelling.check_length(route.as_ref())?;
        match route {
            Some(route) if route.moves() > SPELLED_AHEAD => Ok(Answer::Long(route)),
            route => {
                let mut line =
                    memory::with_capacity(128 + route.as_ref().map_or(0, Route::moves) as usize)?;
                let spelled = route.as_ref().map(|route| self.spelling.of(route));
                json::write(
                    &mut line,
                    &json::route(maze.grid(), query.start(), rules, spelled, false),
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
        Some(_) => progress::bar(length, "{wide_bar} {percent:>3}%, {eta} left"),
        None => progress::bar(length, "{spinner} {bytes} of queries read"),
    }
}
