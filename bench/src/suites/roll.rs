//! Rolling into a hole over the least distance.

use anyhow::{Result, ensure};
use mazeway::Rules;

use super::{costs, routes};
use crate::boards::{scatter, with_queries};
use crate::peers::{pathfinding, string_dijkstra};
use crate::table::Table;
use crate::timing::race;

pub fn run(queries: usize) -> Result<()> {
    let mut table = Table::race("Rolling: µs a query", &["Dijkstra with strings", "`pathfinding`"]);
    for percent in [2, 10, 25] {
        let board = with_queries(scatter(1024, percent), queries.div_ceil(4), |_, _| true);
        let grid = board.grid();
        let mut route = routes(&grid, Rules::roll());
        for &query in &board.queries {
            let expected = string_dijkstra::roll(&board, query).map(|(_, route)| route);
            ensure!(route(query).map(|route| route.to_string()) == expected, "{query:?} differs");
        }
        let [ours, dijkstra, astar] = race(
            &board.queries,
            [
                &mut costs(&grid, Rules::roll()),
                &mut |query| string_dijkstra::roll(&board, query).map(|(distance, _)| distance),
                &mut |query| pathfinding::roll(&board, query),
            ],
        )?;
        table.times(&board.name, ours, &[dijkstra, astar]);
    }
    Ok(())
}
