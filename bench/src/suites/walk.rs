//! Walking with four neighbours on a grid that nobody has prepared.

use anyhow::{Context, Result};
use mazeway::Rules;

use super::costs;
use crate::board::Board;
use crate::peers::astar::AStar;
use crate::peers::bfs::Bfs;
use crate::peers::pathfinding;
use crate::table::Table;
use crate::timing::race;

pub fn table(kind: &str, boards: &[Board]) -> Result<()> {
    let title = format!("Four neighbours, unprepared, on {kind}: µs a query");
    let mut table = Table::race(&title, &["tuned BFS", "tuned A*", "`pathfinding`"]);
    for board in boards {
        let (grid, mut astar) = (board.grid(), AStar::new(board));
        let (mut branching, mut branch_free) = (Bfs::new(board), Bfs::new(board));
        let [ours, branching, branch_free, astar, generic] = race(
            &board.queries,
            [
                &mut costs(&grid, Rules::walk()),
                &mut |query| branching.solve::<false>(query),
                &mut |query| branch_free.solve::<true>(query),
                &mut |query| astar.solve(query),
                &mut |query| pathfinding::walk(board, query),
            ],
        )
        .context(board.name.clone())?;
        table.times(&board.name, ours, &[branching.min(branch_free), astar, generic]);
    }
    table.means();
    Ok(())
}
