//! A wall changes every so many queries: preparing never, always, or when the solver sees fit.

use anyhow::{Context, Result};
use mazeway::{Cell, Cost, Grid, Rules, Solver};

use crate::board::Board;
use crate::boards::{oblong_scatter, rooms, with_queries};
use crate::motion::{NoWall, Straight, Walker};
use crate::table::Figure::Ratio;
use crate::table::Table;
use crate::timing::race;

const QUERIES_PER_EDIT: [usize; 4] = [1, 3, 30, 300];

#[derive(Clone, Copy, PartialEq)]
enum Policy {
    Never,
    Always,
    OwnChoice,
}

pub fn run() -> Result<()> {
    let mut table = Table::new(
        "An edit every so many queries: the time with self-preparation, over the better of always and never",
        &["1", "3", "30", "300"],
    );
    for (rows, cols, least_edits) in [(50, 80, 60), (1024, 1024, 6)] {
        for board in [oblong_scatter(rows, cols, 10), rooms(rows, cols)] {
            for (name, rules) in
                [("four neighbours", Straight::rules()), ("`no-wall`", NoWall::rules())]
            {
                let ratios = QUERIES_PER_EDIT.iter().map(|&queries| {
                    let edits = (least_edits * 3 / queries).clamp(1, least_edits);
                    ratio(
                        &with_queries(board.clone(), edits * queries, |_, _| true),
                        rules,
                        queries,
                    )
                    .map(Ratio)
                });
                table.row(&format!("{}, {name}", board.name), &ratios.collect::<Result<Vec<_>>>()?);
            }
        }
    }
    Ok(())
}

fn ratio(board: &Board, rules: Rules, queries_per_edit: usize) -> Result<f64> {
    let is_end = |cell| board.queries.iter().any(|&(start, goal)| cell == start || cell == goal);
    let mut cells = board.cells().skip(board.rows * board.cols / 2);
    let door = cells.find(|&cell| !is_end(cell)).context("every cell is an end")?;
    let rounds: Vec<_> = board.queries.chunks(queries_per_edit).enumerate().collect();
    let [mut never, mut always, mut own] = [Policy::Never, Policy::Always, Policy::OwnChoice]
        .map(|policy| player(board.grid(), door, rules, policy));
    let [never, always, own] = race(&rounds, [&mut never, &mut always, &mut own])?;
    Ok(own / never.min(always))
}

/// A numbered round of queries.
type Round<'a> = (usize, &'a [(Cell, Cell)]);

/// Opens or shuts the `door` before each round.
fn player(
    mut grid: Grid,
    door: Cell,
    rules: Rules,
    policy: Policy,
) -> impl FnMut(Round) -> Vec<Option<Cost>> {
    let mut solver = Solver::new().auto_prepare(policy == Policy::OwnChoice);
    move |(number, queries)| {
        // Both ways, so that there is a change even when the same round is played again.
        for is_shut in [number % 2 == 0, number % 2 == 1] {
            grid.set_wall(door, is_shut).expect("the door is on the grid");
        }
        if policy == Policy::Always {
            grid.prepare(rules).expect("the rules suit the grid");
        }
        let routes =
            queries.iter().map(|&(start, goal)| solver.solve(&grid, start, &[goal], rules));
        routes.map(|route| route.expect("a valid query").map(|route| route.cost())).collect()
    }
}
