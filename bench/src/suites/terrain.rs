//! Walking over terrain with four neighbours.

use anyhow::Result;
use mazeway::Rules;

use super::costs;
use crate::boards::{terrain, with_queries};
use crate::peers::pathfinding;
use crate::table::Table;
use crate::timing::race;

pub fn run(queries: usize) -> Result<()> {
    let board = with_queries(terrain(1024), queries.div_ceil(4), |_, _| true);
    let [ours, generic] = race(
        &board.queries,
        [&mut costs(&board.grid(), Rules::walk()), &mut |query| {
            pathfinding::terrain(&board, query)
        }],
    )?;
    Table::race("Terrain: µs a query", &["`pathfinding`"]).times(&board.name, ours, &[generic]);
    Ok(())
}
