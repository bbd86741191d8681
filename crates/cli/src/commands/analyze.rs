use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use mazeway::{Analysis, BigUint, Cell, ErrorKind, Route, Solver};
use mazeway_front::{Question, json};

use super::Outcome;
use crate::drawing::{Draw, Show};
use crate::options::RouteOptions;
use crate::{output, progress};

/// The most traps that are named, except in JSON.
const TRAPS_NAMED: usize = 10;

/// Print the figures of a level: how long and how many its best routes are, and where a player gets stuck
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazeway analyze level.txt --roll --minimize moves --show
  mazeway analyze level.txt --roll --draw traps.svg")]
pub struct Analyze {
    /// Print one JSON object: solvable, moves, distance, route_count, reachable_count, traps, trap_route, certain_traps
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    draw: Draw,
    #[command(flatten)]
    options: RouteOptions,
}

impl Analyze {
    pub fn run(self) -> Result<Outcome> {
        let maze = self.options.maze.read()?;
        let question = self.options.about(&maze)?;
        let findings = progress::searching(|solver| Findings::of(&question, solver))?;
        let Findings { route, route_count, analysis } = &findings;
        let (route, analysis) = (route.as_ref(), analysis.as_ref());
        let picture = question.picture().route(route);
        let picture = analysis
            .map_or(picture, |it| picture.traps(it.traps()).certain_traps(it.certain_traps()));
        self.draw.save(picture)?;

        output::print(|out| match self.json {
            true => json::write(out, &json::analysis(route, route_count, analysis)),
            false => findings.describe(out),
        })?;
        self.show.print(picture, self.json)?;
        Ok(route.is_some().into())
    }
}

struct Findings {
    route: Option<Route>,
    route_count: BigUint,
    /// `None` if the traps are past the limit, since they take every state and the best routes do not.
    analysis: Option<Analysis>,
}

impl Findings {
    fn of(question: &Question, solver: &mut Solver) -> Result<Self> {
        match question.analyze(solver) {
            Ok(analysis) => {
                let route = analysis.route().map(Route::try_clone).transpose()?;
                Ok(Self {
                    route,
                    route_count: analysis.route_count().clone(),
                    analysis: Some(analysis),
                })
            }
            Err(limit) if limit.kind() == ErrorKind::Limit => {
                let mut routes = question.routes(solver)?;
                output::note(&limit.to_string());
                Ok(Self { route: routes.try_next()?, route_count: routes.total()?, analysis: None })
            }
            Err(error) => Err(error.into()),
        }
    }

    fn describe(&self, out: &mut impl Write) -> io::Result<()> {
        let route = self.route.as_ref();
        let figure =
            |of: fn(&Route) -> u64| route.map_or("-".into(), |route| of(route).to_string());
        writeln!(out, "solvable:        {}", if route.is_some() { "yes" } else { "no" })?;
        writeln!(out, "moves:           {}", figure(Route::moves))?;
        writeln!(out, "distance:        {}", figure(Route::distance))?;
        writeln!(out, "route count:     {}", self.route_count)?;
        let Some(analysis) = &self.analysis else {
            return writeln!(out, "reachable count: not known\ntraps:           not known");
        };
        writeln!(out, "reachable count: {}", analysis.reachable_count())?;
        write_traps(out, "traps:          ", analysis.traps())?;
        if analysis.certain_traps() != analysis.traps() {
            write_traps(out, "certain traps:  ", analysis.certain_traps())?;
        }
        match analysis.trap_route() {
            Some(route) if route.moves() > 0 => writeln!(out, "trap route:      {route}"),
            _ => Ok(()),
        }
    }
}

fn write_traps(out: &mut impl Write, label: &str, traps: &[Cell]) -> io::Result<()> {
    write!(out, "{label} {}{}", traps.len(), if traps.is_empty() { "" } else { ", at" })?;
    traps.iter().take(TRAPS_NAMED).try_for_each(|trap| write!(out, " {trap}"))?;
    writeln!(out, "{}", if traps.len() > TRAPS_NAMED { " …" } else { "" })
}
