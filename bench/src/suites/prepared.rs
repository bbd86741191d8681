//! Walking with four neighbours, beside the peers that prepare too.

use anyhow::{Context, Result, ensure};
use mazeway::Rules;

use super::{costs, prepared};
use crate::board::Board;
use crate::peers::{grid_pathfinding, l1_path_finder};
use crate::table::Table;
use crate::timing::{quickest, race};

/// On a larger grid the peers would spend minutes preparing, so it is left out.
const MOST_CELLS: usize = 1 << 22;

pub fn table(kind: &str, boards: &[Board]) -> Result<()> {
    let installed = l1_path_finder::install()
        .inspect_err(|error| eprintln!("note: skipping l1-path-finder: {error}"));
    let peers = ["l1-path-finder", "`grid_pathfinding`"];
    let mut table =
        Table::race(&format!("Four neighbours, prepared, on {kind}: µs a query"), &peers);
    let mut preparations = Vec::new();
    for board in boards.iter().filter(|board| board.rows * board.cols <= MOST_CELLS) {
        let (grid, preparation) = prepared(board, Rules::walk())?;
        let [plain, pruning] =
            [false, true].map(|pruning| grid_pathfinding::prepare(board, pruning));
        let mut ours = costs(&grid, Rules::walk());
        let [time, plain_time, pruning_time] = race(
            &board.queries,
            [&mut ours, &mut |query| grid_pathfinding::walk(&plain, query), &mut |query| {
                grid_pathfinding::walk(&pruning, query)
            }],
        )
        .context(board.name.clone())?;

        let (mut l1_query, mut l1_preparation) = (f64::NAN, f64::NAN);
        if installed.is_ok() {
            let l1 = l1_path_finder::time(board)?;
            ensure!(
                board.queries.iter().map(|&query| ours(query)).eq(l1.costs),
                "{} differs",
                board.name
            );
            (l1_query, l1_preparation) = (l1.query_us, l1.preparation_ms);
        }
        table.times(&board.name, time, &[l1_query, plain_time.min(pruning_time)]);
        let theirs = quickest(|| grid_pathfinding::prepare(board, false)) / 1e3;
        preparations.push((&board.name, preparation, [l1_preparation, theirs]));
    }
    table.means();

    let mut table = Table::race(&format!("Preparing {kind}: ms"), &peers);
    preparations.iter().for_each(|(name, ours, theirs)| table.times(name, *ours, theirs));
    table.means();
    Ok(())
}
