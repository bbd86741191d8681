//! Routes and distances on any grid under any rules are those of the naive reference, prepared or not.
#![no_main]

#[path = "../../crates/mazeway/tests/suite/support/mod.rs"]
mod support;

use mazeway::Solver;
use support::naive::{Motion, Question};
use support::questions::{amount, answer, cell, orders};

fn question(header: [u8; 11], cells: &[u8]) -> Question {
    let [rows, cols, kind, detail, order, ends @ ..] = header.map(usize::from);
    let (rows, cols) = (rows % 50 + 1, cols % 50 + 1);
    let points =
        || (0..rows as i64).flat_map(move |row| (0..cols as i64).map(move |col| (row, col)));
    // Few bytes repeat, which makes regular patterns with many ties.
    let bits = |(row, col): (i64, i64)| {
        cells.get((row as usize * cols + col as usize) % cells.len().max(1)).copied().unwrap_or(0)
    };
    let table = |value: &dyn Fn(u8) -> u16| -> Vec<Vec<u16>> {
        points().map(|at| value(bits(at))).collect::<Vec<_>>().chunks(cols).map(Vec::from).collect()
    };
    let motion = match kind % 4 {
        0 => Motion::Walk,
        1 => Motion::Steps(detail % 48),
        2 => Motion::Roll { holes: detail & 1 != 0, count_moves: detail & 2 != 0 },
        _ => Motion::Diagonal { walls: detail % 3, sqrt2: detail & 4 != 0 },
    };
    let has_terrain = kind & 4 != 0 && matches!(motion, Motion::Walk | Motion::Diagonal { .. });
    let has_thin_walls = kind & 8 != 0 && !has_terrain && kind % 4 != 3;
    let thin_walls = points()
        .flat_map(|at| [(4, [at, (at.0 + 1, at.1)]), (8, [at, (at.0, at.1 + 1)])])
        .filter(|&(bit, [at, to])| bits(at) & bit != 0 && to.0 < rows as i64 && to.1 < cols as i64);
    let ends: Vec<_> =
        ends.chunks(2).map(|end| ((end[0] % rows) as i64, (end[1] % cols) as i64)).collect();
    let is_wall = |at| bits(at) & 3 == 3 && !ends.contains(&at);
    Question {
        walls: points().map(is_wall).collect::<Vec<_>>().chunks(cols).map(Vec::from).collect(),
        terrain: has_terrain
            .then(|| table(&|bits| 1 + u16::from(bits >> 4).pow(1 + 3 * (detail as u32 >> 7)))),
        thin_walls: has_thin_walls.then(|| thin_walls.map(|(_, pair)| pair).collect()),
        start: ends[0],
        goals: ends[1..2 + (kind >> 7)].into(),
        order: orders().swap_remove(order % 24) + if order < 128 { "" } else { "9731" },
        motion,
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&header, cells)) = data.split_first_chunk() else { return };
    let (mut question, mut solver) = (question(header, cells), Solver::new());
    let (grid, rules) = (question.grid(), question.rules());
    let expected = question.assert_solved(&mut solver, &grid);
    grid.prepare(rules).unwrap();
    assert_eq!(question.ask(&mut solver, &grid).as_ref().map(answer), expected, "{question:?}");
    if let Ok(field) = solver.distances(&grid, &[cell(question.start)], rules) {
        question.goals.clear();
        let expected = question.distances(&[question.start]);
        assert_eq!(field.iter().flatten().count(), expected.len());
        assert!(
            expected.into_iter().all(|(at, cost)| field.get(cell(at)).map(amount) == Some(cost))
        );
    }
});
