//! Rolling into a hole over the least distance.

use anyhow::{Result, ensure};
use mazeway::Rules;

use super::{costs, routes};
use crate::boards::{scatter, with_queries};
use crate::peers::{pathfinding, string_dijkstra};
use crate::table::Figure::{Amount, Ratio};
use crate::table::Table;
use crate::timing::race;

pub fn run(queries: usize) -> Result<()> {
    let mut table = Table::new(
        "Rolling, µs a query",
        &["mazeway", "Dijkstra with strings", "`pathfinding`", "vs Dijkstra", "vs `pathfinding`"],
    );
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
        let times = [ours, dijkstra, astar].map(Amount);
        table.row(
            &board.name,
            &[&times[..], &[Ratio(dijkstra / ours), Ratio(astar / ours)]].concat(),
        );
    }
    Ok(())
}
