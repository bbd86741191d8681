//! Whole routes, compared with the naive reference.

use crate::support::check;
use crate::support::naive::{Motion, Question};
use crate::support::questions::{
    answer, any_side, cell, diagonal, orders, questions, rolling, small_side, with_terrain,
    with_thin_walls,
};
use mazeway::{Cell, Diagonal, Grid, Maze, Rules, Solver};
use proptest::prelude::*;

/// One solver answers every question, so each also follows queries on other grids.
fn agrees(cases: u32, questions: impl Strategy<Value = Question>) {
    let mut solver = Solver::new();
    let (mut none, mut empty, mut long) = (0, 0, 0);
    check(cases, questions, |question| {
        let grid = question.grid();
        let unprepared = question.ask(&mut solver, &grid);
        grid.prepare(question.rules()).unwrap();
        let expected = question.assert_solved(&mut solver, &grid);
        assert_eq!(unprepared.as_ref().map(answer), expected);
        match expected {
            None => none += 1,
            Some(answer) if answer.route.is_empty() => empty += 1,
            Some(answer) => long += usize::from(answer.route.len() > 5),
        }
    });
    assert!(none > 0 && empty > 0 && long > 0, "too tame: {none} {empty} {long}");
}

fn any_motion() -> impl Strategy<Value = Motion> {
    prop_oneof![Just(Motion::Walk), rolling(), diagonal(), (0..40usize).prop_map(Motion::Steps)]
}

#[test]
fn walking() {
    agrees(3000, questions(any_side(), Just(Motion::Walk)));
}

#[test]
fn rolling_under_each_rule() {
    agrees(6000, questions(any_side(), rolling()));
}

#[test]
fn diagonals() {
    agrees(3000, questions(any_side(), diagonal()));
}

#[test]
fn terrain() {
    agrees(3000, with_terrain(questions(any_side(), prop_oneof![Just(Motion::Walk), diagonal()])));
}

#[test]
fn thin_walls() {
    agrees(
        3000,
        with_thin_walls(questions(any_side(), prop_oneof![Just(Motion::Walk), rolling()])),
    );
    agrees(1500, with_thin_walls(questions(small_side(), (0..50usize).prop_map(Motion::Steps))));
}

#[test]
fn terrain_changed_between_queries() {
    let changes = prop::collection::vec((0..100usize, 0..100usize, 0..4u16), 1..12);
    let walking = prop_oneof![Just(Motion::Walk), diagonal()];
    check(
        400,
        (with_terrain(questions(small_side(), walking)), changes),
        |(mut question, changes)| {
            let (mut grid, mut solver) = (question.grid(), Solver::new());
            for (row, col, cost) in changes {
                let (row, col) = (row % grid.rows(), col % grid.cols());
                let point = (row as i64, col as i64);
                if cost > 0 || point != question.start && !question.goals.contains(&point) {
                    question.walls[row][col] = cost == 0;
                    question.terrain.as_mut().unwrap()[row][col] = cost;
                    grid.set_cost(cell(point), cost).unwrap();
                    question.assert_solved(&mut solver, &grid);
                }
            }
            assert_eq!(grid, question.grid());
        },
    );
}

#[test]
fn the_costliest_terrain_overflows_nothing() {
    let grid = Grid::from_costs(300, 400, &[u16::MAX; 120_000]).unwrap();
    let (start, goal, rules) =
        (Cell::new(0, 0), Cell::new(299, 399), Rules::walk().diagonal(Diagonal::NoWall));
    let route = Solver::new().solve(&grid, start, &[goal], rules).unwrap().unwrap();
    assert_eq!(route.compact().to_string(), "r*100 3*299");
    assert_eq!(route.cost().parts(), (100 * 65535, 299 * 65535));
    assert_eq!(
        Solver::new().distances(&grid, &[start], rules).unwrap().get(goal),
        Some(route.cost())
    );
}

#[test]
fn exact_steps() {
    agrees(3000, questions(small_side(), (0..50usize).prop_map(Motion::Steps)));
}

#[test]
fn all_24_orders() {
    assert_eq!(orders().len(), 24);
    check(150, questions(small_side(), any_motion()), |mut question| {
        let prepared = question.grid();
        for order in orders() {
            question.order = order;
            question.assert_solved(&mut Solver::new(), &question.grid());
            prepared.prepare(question.rules()).unwrap();
            question.assert_solved(&mut Solver::new(), &prepared);
        }
    });
}

#[test]
fn a_wall_changed_between_queries() {
    let changes = prop::collection::vec((0..100usize, 0..100usize), 1..8);
    check(600, (questions(small_side(), any_motion()), changes), |(mut question, changes)| {
        let (mut grid, mut solver) = (question.grid(), Solver::new());
        for (row, col) in changes {
            grid.prepare(question.rules()).unwrap();
            let on_route = question.assert_solved(&mut solver, &grid).map(|answer| answer.cells);
            let anywhere = ((row % grid.rows()) as i64, (col % grid.cols()) as i64);
            let point = on_route.filter(|_| row % 2 == 0).map_or(anywhere, |on| on[col % on.len()]);
            if point != question.start && !question.goals.contains(&point) {
                let wall = question.is_floor(point);
                question.walls[point.0 as usize][point.1 as usize] = wall;
                grid.set_wall(cell(point), wall).unwrap();
                question.assert_solved(&mut solver, &grid);
            }
        }
    });
}

#[test]
fn preparation_for_other_rules_changes_no_answer() {
    check(1000, (questions(small_side(), any_motion()), any_motion()), |(mut question, motion)| {
        let grid = question.grid();
        grid.prepare(question.rules()).unwrap();
        question.motion = motion;
        question.assert_solved(&mut Solver::new(), &grid);
    });
}

#[test]
fn a_huge_step_count_only_lengthens_the_back_and_forth() {
    check(300, questions(small_side(), (120..122usize).prop_map(Motion::Steps)), |mut question| {
        let (grid, mut solver) = (question.grid(), Solver::new());
        let Some(modest) = question.ask(&mut solver, &grid) else { return };
        let extra = 999_999_999_999_999_000;
        question.motion = Motion::Steps(modest.moves() as usize + extra);
        let huge = question.ask(&mut solver, &grid).unwrap();
        let lengthen = |run: &str| match run.split_once(")*") {
            Some((pair, trips)) => {
                format!("{pair})*{}", trips.parse::<usize>().unwrap() + extra / 2)
            }
            None => run.to_string(),
        };
        let expected: Vec<_> = modest.compact().to_string().split(' ').map(lengthen).collect();
        assert_eq!(huge.compact().to_string(), expected.join(" "));
        assert_eq!(huge.to_string(), expected.join(" "));
    });
}

#[test]
fn compact_spelling() {
    let compact = |maze: &str, rules| {
        maze.parse::<Maze>().unwrap().solve(rules).unwrap().unwrap().compact().to_string()
    };
    let steps = |steps| Rules::walk().steps(steps);
    assert_eq!(compact("..S\n...\n...\n.G.", steps(1004)), "d*3 l*2 (rl)*499 r");
    assert_eq!(compact("G..\nS..", steps(7)), "(rl)*3 u");
    assert_eq!(compact(".S.\n.G.", steps(7)), "d (lr)*3");
    assert_eq!(compact("G..\nS..", steps(3)), "r l u");
    assert_eq!(compact("S...\n###G", Rules::walk()), "r*3 d");
    assert_eq!(compact("S...\n###G", Rules::roll()), "r d");
}

#[test]
fn the_longest_rows_and_columns() {
    let side = Grid::MAX_SIDE;
    for (rows, cols, letter) in [(1, side, "r"), (side, 1, "d")] {
        let (grid, goals) = (Grid::new(rows, cols).unwrap(), [Cell::new(rows - 1, cols - 1)]);
        let solve =
            |rules| Solver::new().solve(&grid, Cell::new(0, 0), &goals, rules).unwrap().unwrap();
        assert_eq!(solve(Rules::walk()).compact().to_string(), format!("{letter}*{}", side - 1));
        assert_eq!(solve(Rules::walk()).to_string(), letter.repeat(side - 1));
        assert_eq!(solve(Rules::roll()).to_string(), letter);
        assert_eq!(solve(Rules::roll()).distance(), side as u64 - 1);
    }
}
