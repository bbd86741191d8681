//! Walking with four neighbours.

use anyhow::{Context, Result};
use mazeway::Rules;

use super::costs;
use crate::board::Board;
use crate::boards::{perfect_maze, scatter, with_queries};
use crate::peers::bfs::Bfs;
use crate::peers::pathfinding;
use crate::table::Figure::{Amount, Ratio};
use crate::table::Table;
use crate::timing::race;

pub fn run(maps: &[Board], queries: usize) -> Result<()> {
    if !maps.is_empty() {
        table("Moving AI maps", maps)?;
    }
    let made = [scatter(512, 0), scatter(512, 1), scatter(512, 25), perfect_maze(511)];
    table("generated grids", &made.map(|board| with_queries(board, queries, |_, _| true)))
}

fn table(kind: &str, boards: &[Board]) -> Result<()> {
    let mut table = Table::new(
        &format!("Walking on {kind}, µs a query"),
        &["mazeway", "tuned BFS", "`pathfinding`", "vs BFS", "vs `pathfinding`"],
    );
    for board in boards {
        let (grid, mut branching, mut branch_free) =
            (board.grid(), Bfs::new(board), Bfs::new(board));
        let [ours, branching, branch_free, astar] = race(
            &board.queries,
            [
                &mut costs(&grid, Rules::walk()),
                &mut |query| branching.solve::<false>(query),
                &mut |query| branch_free.solve::<true>(query),
                &mut |query| pathfinding::walk(board, query),
            ],
        )
        .context(board.name.clone())?;
        let bfs = branching.min(branch_free);
        let times = [ours, bfs, astar].map(Amount);
        table.row(&board.name, &[&times[..], &[Ratio(bfs / ours), Ratio(astar / ours)]].concat());
    }
    table.means();
    Ok(())
}
