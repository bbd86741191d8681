//! Reading mazes and printing routes.

use anyhow::{Context, Result, ensure};
use mazeway::{Maze, Rules};

use crate::boards::{perfect_maze, scatter};
use crate::table::Figure::Amount;
use crate::table::Table;
use crate::timing::quickest;

pub fn run() -> Result<()> {
    let mut table = Table::new("Text: MB a second", &["mazeway"]);
    let board = scatter(2048, 25);
    let (grid, plain) = (board.grid(), board.text());
    ensure!(plain.parse::<Maze>()?.grid() == &grid, "reading gave another grid");
    let speed = plain.len() as f64 / best_of_three(|| plain.parse::<Maze>());
    table.row("reading `#` and `.`", &[Amount(speed)]);
    let route = Maze::from(perfect_maze(2047).grid()).solve(Rules::walk())?.context("no route")?;
    table.row(
        "printing a winding route",
        &[Amount(route.moves() as f64 / best_of_three(|| route.to_string()))],
    );
    Ok(())
}

fn best_of_three<T>(work: impl Fn() -> T) -> f64 {
    [(); 3].map(|()| quickest(&work)).into_iter().fold(f64::INFINITY, f64::min)
}
