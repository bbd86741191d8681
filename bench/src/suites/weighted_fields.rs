//! Distance fields with terrain or diagonals.

use std::collections::BinaryHeap;
use std::hint::black_box;

use anyhow::{Result, ensure};
use mazeway::Solver;

use crate::board::Board;
use crate::boards::terrains;
use crate::motion::{AlwaysAtOne, NoWall, Straight, Walker};
use crate::peers::dijkstra::{self, UNREACHED};
use crate::table::Figure::{self, Amount, Ratio};
use crate::table::Table;
use crate::timing::race;

const STARTS: usize = 2;
const COLUMNS: [&str; 6] =
    ["`no-wall`", "lead", "`always` at 1", "lead", "four neighbours", "lead"];

pub fn run(maps: &[Board]) -> Result<()> {
    let title =
        |kind| format!("Distance fields {kind}: µs a field, and times faster than Dijkstra");
    let mut table = Table::new(&title("with diagonals on Moving AI maps"), &COLUMNS[..4]);
    for map in maps {
        table.row(
            &map.name,
            &[time::<NoWall>(map, |_| 1)?, time::<AlwaysAtOne>(map, |_| 1)?].concat(),
        );
    }
    table.means();

    let mut table = Table::new(&title("on terrain"), &COLUMNS);
    for board in &terrains(1024, STARTS) {
        let cost = |index: usize| board.costs[index].into();
        let figures = [
            time::<NoWall>(board, cost)?,
            time::<AlwaysAtOne>(board, cost)?,
            time::<Straight>(board, cost)?,
        ];
        table.row(&board.name, figures.as_flattened());
    }
    table.means();
    Ok(())
}

fn time<W: Walker>(board: &Board, cost: impl Fn(usize) -> u64 + Copy) -> Result<[Figure; 2]> {
    let queries = board.queries.iter().step_by(board.queries.len().div_ceil(STARTS));
    let starts: Vec<_> = queries.map(|&(start, _)| start).collect();
    let (grid, mut solver, mut heap) = (board.grid(), Solver::new(), BinaryHeap::new());
    let mut ours = |start| solver.distances(&grid, &[start], W::rules()).expect("a valid start");
    let mut theirs = |start| dijkstra::field::<W>(board, cost, &mut heap, start);
    for &start in &starts {
        let (field, expected) = (ours(start), theirs(start));
        let weights = field.iter().map(|cost| cost.map_or(UNREACHED, W::weigh));
        ensure!(
            weights.eq(board.cells().map(|cell| expected[board.index(cell)])),
            "{} differs",
            board.name
        );
    }
    let [ours, theirs] = race(
        &starts,
        [&mut |start| drop(black_box(ours(start))), &mut |start| drop(black_box(theirs(start)))],
    )?;
    Ok([Amount(ours), Ratio(theirs / ours)])
}
