use std::io::Write;

use anyhow::Result;
use clap::Args;
use mazeway::{Picture, Route, Solver};

use super::Outcome;
use crate::drawing::{Draw, Show};
use crate::options::Question;
use crate::output;

/// The most traps that are named, except in JSON.
const TRAPS_NAMED: usize = 10;

/// Print the figures of a level: its best route, how many there are, and where a player gets stuck
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazeway analyze level.txt --roll --minimize moves --show
  mazeway analyze level.txt --roll --draw traps.svg")]
pub struct Analyze {
    /// Print one JSON object: solvable, moves, distance, route_count, reachable_count, traps
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    draw: Draw,
    #[command(flatten)]
    question: Question,
}

impl Analyze {
    pub fn run(self) -> Result<Outcome> {
        let (maze, ends, rules) = self.question.read()?;
        let analysis = Solver::new().analyze(maze.grid(), ends.start(), ends.goals(), rules)?;
        let (route, traps) = (analysis.route(), analysis.traps());
        let picture =
            Picture::new(maze.grid()).ends(ends.starts(), ends.goals()).route(route).traps(traps);
        self.draw.save(picture, self.question.maze.path())?;

        let absent = if self.json { "null" } else { "-" };
        let figure =
            |of: fn(&Route) -> u64| route.map_or(absent.into(), |route| of(route).to_string());
        let (solvable, moves, distance) =
            (route.is_some(), figure(Route::moves), figure(Route::distance));
        let (count, reachable) = (analysis.route_count(), analysis.reachable_count());
        output::print(|out| {
            if self.json {
                write!(
                    out,
                    r#"{{"solvable":{solvable},"moves":{moves},"distance":{distance},"route_count":"{count}","reachable_count":{reachable},"traps":["#
                )?;
                for (index, trap) in traps.iter().enumerate() {
                    write!(out, "{}[{trap}]", if index == 0 { "" } else { "," })?;
                }
                return writeln!(out, "]}}");
            }
            writeln!(out, "solvable:        {}", if solvable { "yes" } else { "no" })?;
            writeln!(out, "moves:           {moves}\ndistance:        {distance}")?;
            writeln!(out, "route count:     {count}\nreachable count: {reachable}")?;
            write!(
                out,
                "traps:           {}{}",
                traps.len(),
                if traps.is_empty() { "" } else { ", at" }
            )?;
            traps.iter().take(TRAPS_NAMED).try_for_each(|trap| write!(out, " {trap}"))?;
            writeln!(out, "{}", if traps.len() > TRAPS_NAMED { " …" } else { "" })
        })?;
        self.show.print(picture, self.json)?;
        Ok(solvable.into())
    }
}
