//! Walking with eight neighbours.

use anyhow::{Context, Result};
use mazeway::Rules;

use super::{prepared, weights};
use crate::board::Board;
use crate::motion::{Always, AlwaysAtOne, NoWall, NoWallAtOne, OneWall, Walker};
use crate::peers::pathfinding;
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
    let rules = NoWall::rules();
    for board in boards {
        let (fresh, (ready, preparation)) = (board.grid(), prepared(board, rules)?);
        let [ready, fresh, generic] = race(
            &board.queries,
            [
                &mut weights::<NoWall>(&ready, rules),
                &mut weights::<NoWall>(&fresh, rules),
                &mut |query| pathfinding::octile::<NoWall>(board, |_| 1, 1, query),
            ],
        )
        .context(board.name.clone())?;
        let (times, ratios) =
            ([ready, fresh, generic].map(Amount), [generic / ready, generic / fresh].map(Ratio));
        table.row(&board.name, &[&times[..], &ratios, &[Amount(preparation)]].concat());
    }
    table.means();
    Ok(())
}

pub fn other_rules(maps: &[Board], queries: usize) -> Result<()> {
    let mut table = Table::new(
        "Other diagonal rules on Moving AI maps, unprepared: times faster than `pathfinding`",
        &["`one-wall`", "`always`", "`no-wall` at 1", "`always` at 1", "order `3d1l9r7u`"],
    );
    for map in maps {
        let mut board = map.clone();
        board.queries = map.queries.iter().copied().step_by(queries.div_ceil(25)).collect();
        let leads = [
            lead::<OneWall>(&board, OneWall::rules()),
            lead::<Always>(&board, Always::rules()),
            lead::<NoWallAtOne>(&board, NoWallAtOne::rules()),
            lead::<AlwaysAtOne>(&board, AlwaysAtOne::rules()),
            lead::<NoWall>(&board, NoWall::rules().order("3d1l9r7u".parse()?)),
        ];
        table.row(
            &board.name,
            &leads.into_iter().map(|lead| lead.map(Ratio)).collect::<Result<Vec<_>>>()?,
        );
    }
    table.means();
    Ok(())
}

fn lead<W: Walker>(board: &Board, rules: Rules) -> Result<f64> {
    let mut generic = |query| pathfinding::octile::<W>(board, |_| 1, 1, query);
    let [ours, generic] =
        race(&board.queries, [&mut weights::<W>(&board.grid(), rules), &mut generic])
            .context(board.name.clone())?;
    Ok(generic / ours)
}
