//! Rolling into a hole over the least distance.

use anyhow::{Result, ensure};
use mazeway::Rules;

use super::{costs, routes};
use crate::board::Board;
use crate::boards::{scatter, with_queries};
use crate::peers::{pathfinding, string_dijkstra};
use crate::table::Table;
use crate::timing::race;

pub fn run(queries: usize) -> Result<()> {
    let boards = [2, 10, 25]
        .map(|percent| with_queries(scatter(1024, percent), queries.div_ceil(4), |_, _| true));
    table("Rolling between random cells", &boards)?;
    let solvable = boards.map(|board| {
        let has_route = |query: &_| pathfinding::roll(&board, *query).is_some();
        Board { queries: board.queries.iter().copied().filter(has_route).collect(), ..board }
    });
    table("Rolling, only the queries that have a route", &solvable)
}

fn table(title: &str, boards: &[Board]) -> Result<()> {
    let mut table =
        Table::race(&format!("{title}: µs a query"), &["Dijkstra with strings", "`pathfinding`"]);
    for board in boards {
        let grid = board.grid();
        let mut route = routes(&grid, Rules::roll());
        for &query in &board.queries {
            let expected = string_dijkstra::roll(board, query).map(|(_, route)| route);
            ensure!(route(query).map(|route| route.to_string()) == expected, "{query:?} differs");
        }
        let [ours, dijkstra, astar] = race(
            &board.queries,
            [
                &mut costs(&grid, Rules::roll()),
                &mut |query| string_dijkstra::roll(board, query).map(|(distance, _)| distance),
                &mut |query| pathfinding::roll(board, query),
            ],
        )?;
        table.times(&board.name, ours, &[dijkstra, astar]);
    }
    table.means();
    Ok(())
}
