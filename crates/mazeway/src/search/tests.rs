//! One property for every kernel, each forced in turn, whatever the solver would have chosen.

#[path = "../../tests/suite/support/mod.rs"]
mod support;

use fearless_simd::Level;
use proptest::prelude::*;

use self::support::check;
use self::support::naive::{Motion, Question};
use self::support::questions::*;
use super::block_field::BlockField;
use super::block_walk::{BlockWalk, Outcome};
use super::corridors::CorridorSearch;
use super::general::GeneralSearch;
use super::jump::JumpSearch;
use super::moves::Moves;
use super::prepared::{CornerGraph, Prepared, Shortcuts};
use super::roll::RollSearch;
use super::terrain::{self, TerrainSearch};
use super::{Goals, direct, small};
use crate::{Cell, Grid, Route, Rules, Solver};

/// `kernel` may decline a question by returning `None`, but must answer a good share of them.
fn forced(
    questions: impl Strategy<Value = Question>,
    mut kernel: impl FnMut(&Grid, Cell, &[Cell], Rules) -> Option<Option<Route>>,
) {
    let mut answered = 0;
    check(1500, questions, |question| {
        if let Some(route) =
            kernel(&question.grid(), cell(question.start), &question.goal_cells(), question.rules())
        {
            assert_eq!(route.as_ref().map(answer), question.solve());
            answered += 1;
        }
    });
    assert!(answered > 300, "only {answered} were answered");
}

fn walking() -> impl Strategy<Value = Question> {
    questions(any_side(), Just(Motion::Walk))
}

/// To one goal, with four or eight neighbours.
fn point_to_point() -> impl Strategy<Value = Question> {
    let motion = prop_oneof![Just(Motion::Walk), Just(Motion::Diagonal { walls: 0, sqrt2: true })];
    questions(any_side(), motion)
        .prop_map(|question| Question { goals: question.goals[..1].into(), ..question })
        .prop_filter("diagonals must come last", |question| {
            let rules = question.rules();
            !rules.has_diagonals() || rules.order.has_straight_moves_first()
        })
}

/// The widest instructions of this machine, and those that every machine of its kind has.
fn instruction_sets() -> [Level; 2] {
    [Level::new(), Level::baseline()]
}

#[test]
fn blocks() {
    for level in instruction_sets() {
        let mut search = BlockWalk::default();
        forced(walking(), |grid, start, goals, rules| {
            match search.solve(level, grid, start, goals, rules.order, false) {
                Ok(Outcome::Solved(route)) => Some(route),
                _ => panic!("the search gave up"),
            }
        });
    }
}

#[test]
fn small_grids() {
    let side = prop_oneof![small_side(), 28..=32usize].boxed();
    for level in instruction_sets() {
        let questions = questions(side.clone(), Just(Motion::Walk));
        let to_one_goal = questions
            .prop_map(|question| Question { goals: question.goals[..1].into(), ..question });
        forced(to_one_goal, |grid, start, goals, rules| {
            Some(small::solve(level, grid, start, goals[0], rules.order).unwrap())
        });
    }
}

#[test]
fn corridors() {
    let mut search = CorridorSearch::default();
    forced(walking(), |grid, start, goals, rules| {
        Some(search.solve(grid, start, goals, rules.order).unwrap())
    });
}

#[test]
fn direct_routes() {
    forced(point_to_point(), |grid, start, goals, rules| {
        direct::solve(grid, start, goals[0], rules).unwrap().map(Some)
    });
}

#[test]
fn jump() {
    let mut search = JumpSearch::default();
    forced(point_to_point(), |grid, start, goals, rules| {
        let graph = CornerGraph::new(grid, rules, 0..usize::MAX).unwrap().unwrap();
        Some(search.solve(grid, &graph, start, goals[0], rules).unwrap())
    });
}

#[test]
fn terrain() {
    let mut search = TerrainSearch::default();
    forced(with_terrain(walking()), |grid, start, goals, rules| {
        let is_cheap = grid.cost_bounds().1 <= terrain::MOST_COST;
        is_cheap.then(|| search.solve(grid, start, goals, rules.order).unwrap())
    });
}

#[test]
fn roll() {
    let mut search = RollSearch::default();
    forced(questions(any_side(), rolling()), |grid, start, goals, rules| {
        Some(
            search
                .solve(&Moves::new(grid, &Goals::new(goals).unwrap(), rules).unwrap(), start)
                .unwrap(),
        )
    });
}

#[test]
fn general() {
    let mut search = GeneralSearch::default();
    forced(cheapest_route_questions(any_side()), |grid, start, goals, rules| {
        (!rules.rolls).then(|| {
            search
                .solve(&Moves::new(grid, &Goals::new(goals).unwrap(), rules).unwrap(), start)
                .unwrap()
        })
    });
}

#[test]
fn fields() {
    let (mut blocks, mut corridors) = (BlockField::default(), CorridorSearch::default());
    check(800, walking(), |question| {
        let (grid, start) = (question.grid(), cell(question.start));
        let stride = grid.padded_cols();
        let mut expected = vec![0; grid.rows() * stride];
        for ((row, col), distance) in question.distances(&[question.start]) {
            expected[row as usize * stride + col as usize] = distance.0 as u32 + 1;
        }
        assert_eq!(corridors.field(&grid, &[start]).unwrap(), expected);
        for level in instruction_sets() {
            assert_eq!(blocks.field(level, &grid, start, false).unwrap().as_ref(), Some(&expected));
        }
    });
}

#[test]
fn a_long_winding_corridor_is_handed_over() {
    let walls: Vec<bool> =
        (0..99 * 40).map(|i| i / 40 % 2 == 1 && i % 40 != i / 80 % 2 * 39).collect();
    let (grid, start, goal) =
        (Grid::from_walls(99, 40, &walls).unwrap(), Cell::new(0, 39), Cell::new(98, 0));
    let outcome =
        BlockWalk::default().solve(Level::new(), &grid, start, &[goal], Default::default(), true);
    assert!(matches!(outcome, Ok(Outcome::TooNarrow)));
    assert_eq!(BlockField::default().field(Level::new(), &grid, start, true), Ok(None));

    let moves = 49 * 41;
    let route = Solver::new().solve(&grid, start, &[goal], Rules::walk()).unwrap().unwrap();
    let field = Solver::new().distances(&grid, &[start], Rules::walk()).unwrap();
    assert_eq!((route.moves(), field.get(goal)), (moves, Some(moves.into())));
}

#[test]
fn a_grid_is_prepared_only_once_queries_have_paid_for_it() {
    let walls: Vec<bool> = (0..10_000).map(|index| index % 100 == 50).collect();
    let (grid, rules) = (Grid::from_walls(100, 100, &walls).unwrap(), Rules::walk());
    let ask =
        |solver: &mut Solver| solver.solve(&grid, Cell::new(0, 0), &[Cell::new(99, 99)], rules);
    let (mut plain, mut eager) = (Solver::new(), Solver::new().auto_prepare(true));
    assert!((0..1000).all(|_| ask(&mut plain) == Ok(None)) && ask(&mut eager) == Ok(None));
    let is_prepared = || grid.attach::<Prepared>().is_complete(rules, Shortcuts::Corners);
    assert!(!is_prepared());
    assert!((0..1000).all(|_| ask(&mut eager) == Ok(None)));
    assert!(is_prepared());
}
