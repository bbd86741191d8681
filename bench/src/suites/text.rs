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
    let digits = |separator: &str| {
        plain.replace('.', &format!("0{separator}")).replace('#', &format!("1{separator}"))
    };
    let forms = [
        ("reading `#` and `.`", plain.clone()),
        ("reading `#` and spaces", plain.replace('.', " ")),
        ("reading CSV", digits(",")),
        ("reading nested lists", format!("[[{}]]", digits(", ").trim_end().replace('\n', "],\n["))),
    ];
    for (name, text) in forms {
        ensure!(text.parse::<Maze>()?.grid() == &grid, "{name} gave another grid");
        table.row(name, &[Amount(text.len() as f64 / best_of_three(|| text.parse::<Maze>()))]);
    }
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
