//! The distance from one start to every cell, with four neighbours.

use std::hint::black_box;

use anyhow::{Result, ensure};
use mazeway::{Cell, Rules, Solver};

use crate::board::Board;
use crate::peers::bfs::{self, UNREACHED};
use crate::table::Table;
use crate::timing::race;

const STARTS: usize = 5;

pub fn table(kind: &str, boards: &[Board]) -> Result<()> {
    let mut table = Table::race(&format!("Distance fields on {kind}: µs a field"), &["tuned BFS"]);
    for board in boards {
        let starts = board.queries.iter().step_by(board.queries.len().div_ceil(STARTS));
        let starts: Vec<Cell> = starts.map(|&(start, _)| start).collect();
        let (grid, blank, mut solver) = (board.grid(), bfs::blank_field(board), Solver::new());
        let mut field =
            |start| solver.distances(&grid, &[start], Rules::walk()).expect("a valid start");
        let [mut queue, mut other_queue] = [(); 2].map(|()| vec![0; board.floor.len()]);
        for &start in &starts {
            let expected = bfs::field::<false>(board, &blank, &mut queue, start);
            ensure!(expected == bfs::field::<true>(board, &blank, &mut queue, start));
            let expected = board.cells().map(|cell| expected[board.index(cell)]);
            let expected =
                expected.map(|steps| (steps < UNREACHED).then(|| u64::from(steps).into()));
            ensure!(field(start).iter().eq(expected), "{} differs from {start}", board.name);
        }
        let [ours, branching, branch_free] = race(
            &starts,
            [
                &mut |start| drop(black_box(field(start))),
                &mut |start| drop(black_box(bfs::field::<false>(board, &blank, &mut queue, start))),
                &mut |start| {
                    drop(black_box(bfs::field::<true>(board, &blank, &mut other_queue, start)))
                },
            ],
        )?;
        table.times(&board.name, ours, &[branching.min(branch_free)]);
    }
    table.means();
    Ok(())
}
