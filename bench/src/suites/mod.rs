//! The benchmarks, one kind of work a file.

mod roll;
mod walk;

use std::hint::black_box;

use anyhow::Result;
use mazeway::{Cell, Grid, Route, Rules, Solver};

use crate::board::Board;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Suite {
    Walk,
    Roll,
}

impl Suite {
    pub fn run(self, maps: &[Board], queries: usize) -> Result<()> {
        match self {
            Self::Walk => walk::run(maps, queries),
            Self::Roll => roll::run(queries),
        }
    }
}

/// mazeway with a solver of its own.
fn routes(grid: &Grid, rules: Rules) -> impl FnMut((Cell, Cell)) -> Option<Route> {
    let mut solver = Solver::new();
    move |(start, goal)| {
        black_box(solver.solve(grid, start, &[goal], rules).expect("a valid query"))
    }
}

/// mazeway as a contestant, where costs are whole.
fn costs(grid: &Grid, rules: Rules) -> impl FnMut((Cell, Cell)) -> Option<u64> {
    let mut route = routes(grid, rules);
    move |query| route(query).and_then(|route| route.cost().to_integer())
}
