//! A batch on one thread and on two, with every route spelled out and the preparation counted.

use std::ops::ControlFlow;

use anyhow::Result;
use mazeway::{Batch, Rules};

use crate::boards::{braided_maze, perfect_maze, scatter, with_queries};
use crate::table::Figure::{Amount, Ratio};
use crate::table::Table;
use crate::timing::race;

pub fn run(queries: usize) -> Result<()> {
    let count = 100 * queries;
    let mut table = Table::new(
        &format!("A batch of {count} queries: ms"),
        &["one thread", "two threads", "gain"],
    );
    for board in [scatter(512, 10), scatter(512, 25), braided_maze(255), perfect_maze(511)] {
        let board = with_queries(board, count, |_, _| true);
        let fresh = board.grid();
        let letters_on = |threads| {
            let (grid, mut letters) = (fresh.clone(), 0);
            let ending = Batch::new().threads(threads).run(
                &board.queries,
                |solver, &(start, goal)| {
                    let route =
                        solver.solve(&grid, start, &[goal], Rules::walk()).expect("a valid query");
                    route.map_or(String::new(), |route| route.to_string())
                },
                |route| {
                    letters += route.len();
                    ControlFlow::<()>::Continue(())
                },
            );
            (ending, letters)
        };
        let [one, two] = race(&[()], [&mut |()| letters_on(1), &mut |()| letters_on(2)])?;
        table.row(&board.name, &[Amount(one / 1e3), Amount(two / 1e3), Ratio(one / two)]);
    }
    Ok(())
}
