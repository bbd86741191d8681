//! Walking with eight neighbours, cutting no corners.

use anyhow::{Context, Result};
use mazeway::{Diagonal, Grid, Rules};

use super::{prepared, routes};
use crate::board::Board;
use crate::peers::pathfinding::{self, OCTILE};
use crate::table::Figure::{Amount, Ratio};
use crate::table::Table;
use crate::timing::race;

pub fn table(kind: &str, boards: &[Board]) -> Result<()> {
    let mut table = Table::new(
        &format!("Eight neighbours on {kind}: µs a query, and ms to prepare"),
        &[
            "prepared",
            "unprepared",
            "`pathfinding`",
            "prepared vs it",
            "unprepared vs it",
            "preparing",
        ],
    );
    let rules = Rules::walk().diagonal(Diagonal::NoWall);
    for board in boards {
        let (fresh, (ready, preparation)) = (board.grid(), prepared(board, rules)?);
        let weights = |grid| {
            let mut route = routes(grid as &Grid, rules);
            move |query| {
                route(query)
                    .map(|route| route.cost().parts())
                    .map(|(a, b)| a * OCTILE.0 + b * OCTILE.1)
            }
        };
        let [ready, fresh, generic] = race(
            &board.queries,
            [&mut weights(&ready), &mut weights(&fresh), &mut |query| {
                pathfinding::octile(board, query)
            }],
        )
        .context(board.name.clone())?;
        let (times, ratios) =
            ([ready, fresh, generic].map(Amount), [generic / ready, generic / fresh].map(Ratio));
        table.row(&board.name, &[&times[..], &ratios, &[Amount(preparation)]].concat());
    }
    table.means();
    Ok(())
}
