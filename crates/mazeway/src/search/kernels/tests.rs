//! One property for every kernel, each forced in turn, whatever the solver would have chosen.

#[path = "../../../tests/suite/support/mod.rs"]
mod support;

use fearless_simd::Level;
use proptest::prelude::*;

use self::support::check;
use self::support::naive::{Motion, Question};
use self::support::questions::*;
use super::block_walk::{BlockWalk, Outcome, Rival};
use super::corridors::CorridorSearch;
use super::jump::landmarks::Landmarks;
use super::jump::{CornerGraph, Corners, JumpSearch, Map};
use super::planes::PlaneSearch;
use super::prepared::{Part, Prepared, Shortcuts};
use super::roll::{MANY_STOPS, RollSearch};
use super::sweep::{SweepSearch, SweptField};
use super::{cut_off, direct, downhill, small};
use crate::search::Starts;
use crate::search::world::{Board, World, WorldSearch};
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

/// Every level of vector instructions that this machine has, down to none.
fn instruction_sets() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_avx2().map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    let mut levels = vec![best];
    levels.extend(lesser.into_iter().flatten().chain([Level::fallback()]));
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

#[test]
fn blocks() {
    for level in instruction_sets() {
        let mut search = BlockWalk::default();
        forced(walking(), |grid, start, goals, rules| {
            match search.solve(level, &Board::of(grid), start, goals, rules.order, false) {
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
fn jumps_by_scanning() {
    for level in instruction_sets() {
        let mut search = JumpSearch::default();
        let questions = questions(any_side(), Just(Motion::Diagonal { walls: 0, sqrt2: true }));
        forced(questions, |grid, start, goals, rules| {
            let is_allowed = rules.order.has_straight_moves_first();
            is_allowed.then(|| search.solve(level, grid, start, goals, rules).unwrap())
        });
    }
}

#[test]
fn jumps_on_a_map() {
    for (level, has_landmarks) in
        instruction_sets().into_iter().flat_map(|level| [(level, false), (level, true)])
    {
        let mut search = JumpSearch::default();
        forced(point_to_point(), |grid, start, goals, rules| {
            let corners = Corners::new(grid).unwrap();
            let graph = CornerGraph::new(grid, &corners, rules).unwrap()?;
            let field = |cell| {
                let distances = Solver::new().distances(grid, &[cell], rules)?;
                Ok(move |cell| distances.get(cell))
            };
            let seed = corners.cells().last().filter(|_| has_landmarks).copied().map(Cell::unpack);
            let landmarks = seed
                .map(|seed| Landmarks::new(&corners, seed, rules.has_diagonals(), field).unwrap());
            let map = Map { grid, corners: &corners, graph: &graph, landmarks: landmarks.as_ref() };
            search.solve_on_map(level, map, start, goals[0], rules).unwrap()
        });
    }
}

/// On both sides of the borders of blocks, which are seven or fifteen cells apart.
fn sweep_questions() -> impl Strategy<Value = Question> {
    let side = prop_oneof![1..=9usize, 14..=16usize, 21..=37usize].boxed();
    let plain = || questions(side.clone(), prop_oneof![1 => Just(Motion::Walk), 3 => diagonal()]);
    prop_oneof![1 => plain(), 2 => with_terrain(plain())]
}

/// The route and the field of a sweep are the naive ones. `None` if it declines.
fn sweep_agrees(search: &mut SweepSearch, level: Level, question: &Question) -> Option<SweptField> {
    let (grid, start, rules) = (question.grid(), cell(question.start), question.rules());
    let goals = question.goal_cells();
    let world = World::new(&grid, &goals, rules).unwrap();
    let route = search.solve(level, &world, start).unwrap()?;
    assert_eq!(route.as_ref().map(answer), question.solve());

    let field = search.field(level, &world, Starts::free(&[start])).unwrap()?;
    let reached = grid
        .cells()
        .filter_map(|cell| Some(((cell.row as i64, cell.col as i64), amount(field.get(cell)?))));
    assert!(reached.eq(question.distances(&[question.start])));
    Some(field)
}

#[test]
fn sweeps() {
    for level in instruction_sets() {
        let (mut search, mut short, mut wide) = (SweepSearch::default(), 0, 0);
        check(1000, sweep_questions(), |question| {
            let field =
                sweep_agrees(&mut search, level, &question).expect("the labels are wide enough");
            short += usize::from(matches!(field, SweptField::Short(_)));
            wide += usize::from(matches!(field, SweptField::Wide(_)));
        });
        assert!(short > 50 && (50..500).contains(&wide), "{short} were short and {wide} wide");
    }
}

#[test]
fn flows_down_a_field() {
    let side = || prop_oneof![1..=9usize, 15..=18usize].boxed();
    let walking = || questions(side(), prop_oneof![Just(Motion::Walk), diagonal()]);
    let thin = with_thin_walls(questions(side(), Just(Motion::Walk)));
    check(250, prop_oneof![walking(), with_terrain(walking()), thin], |question| {
        let (grid, goals, rules) = (question.grid(), question.goal_cells(), question.rules());
        let expected = question.flow();
        for level in instruction_sets() {
            let mut symbols = grid.symbols().unwrap();
            if grid.has_thin_walls() {
                let steps = CorridorSearch::default().field(&grid, &goals).unwrap();
                downhill::point_by_steps(level, &grid, rules, &steps, &mut symbols).unwrap();
            } else {
                let world = World::new(&grid, &goals, rules).unwrap();
                SweepSearch::default().flow(level, &world, &mut symbols).unwrap().unwrap();
            }
            goals.iter().for_each(|&goal| symbols[grid.cell_index(goal)] = b'*');
            assert_eq!(String::from_utf8(symbols).unwrap(), expected);
        }
    });
}

/// The order of visits matters only across many blocks, where the naive reference is too slow. The
/// search over states has been compared with that, and shares no code with these kernels' searches.
#[test]
fn sweeps_and_jumps_on_larger_grids() {
    let (mut sweeps, mut jumps, mut states) =
        (SweepSearch::default(), JumpSearch::default(), state_search());
    let plain = || {
        questions((60..=150usize).boxed(), prop_oneof![1 => Just(Motion::Walk), 3 => diagonal()])
    };
    check(1500, prop_oneof![3 => plain(), 1 => with_terrain(plain())], |question| {
        let (grid, start, rules) = (question.grid(), cell(question.start), question.rules());
        let goals = question.goal_cells();
        let world = World::new(&grid, &goals, rules).unwrap();
        let expected = states.solve(&world, start).unwrap();
        assert_eq!(sweeps.solve(Level::new(), &world, start).unwrap().as_ref(), Some(&expected));
        let may_jump = matches!(question.motion, Motion::Diagonal { walls: 0, sqrt2: true });
        if may_jump && rules.order.has_straight_moves_first() && !grid.has_terrain() {
            assert_eq!(jumps.solve(Level::new(), &grid, start, &goals, rules).unwrap(), expected);
        }
        grid.prepare(rules).unwrap();
        assert_eq!(question.ask(&mut Solver::new(), &grid), expected);
    });
}

/// With √2, narrow labels hold a cost of 47,321. These routes cost a little less, just that, or more.
#[test]
fn sweeps_where_labels_widen() {
    let mut search = SweepSearch::default();
    for (last_cost, first_cost) in (310..=330).flat_map(|last| [(last, 1), (last, 2), (last, 999)])
    {
        let mut costs = vec![1000; 49];
        (costs[0], costs[48]) = (first_cost, last_cost);
        let question = Question {
            walls: vec![vec![false; 49]],
            terrain: Some(vec![costs]),
            thin_walls: None,
            start: (0, 0),
            goals: vec![(0, 48)],
            order: "dlru".into(),
            motion: Motion::Diagonal { walls: 2, sqrt2: true },
        };
        assert!(sweep_agrees(&mut search, Level::new(), &question).is_some());
    }
}

/// Short labels hold a cost of about 32,700. The ends are close, so they are tried, and the way round is long.
#[test]
fn sweeps_where_short_labels_run_out() {
    let mut search = SweepSearch::default();
    for last_cost in (600..800).step_by(7) {
        let mut question = Question {
            walls: vec![vec![false; 16], (0..16).map(|col| col < 15).collect(), vec![false; 16]],
            terrain: Some(vec![vec![1030; 16]; 3]),
            thin_walls: None,
            start: (0, 0),
            goals: vec![(2, 0)],
            order: "dlru".into(),
            motion: Motion::Walk,
        };
        let costs = question.terrain.as_mut().unwrap();
        (costs[0][0], costs[2][0]) = (1, last_cost);
        assert!(sweep_agrees(&mut search, Level::new(), &question).is_some());
    }
}

/// The search over states has been compared with the naive reference, and shares no code with this one.
#[test]
fn planes() {
    for level in instruction_sets() {
        let (mut search, mut with_breaks) = (PlaneSearch::default(), 0);
        check(1000, (walking(), prop_oneof![5 => 0..6u32, 1 => 6..40u32]), |(question, breaks)| {
            let (mut grid, ends) = (question.grid(), [question.start, question.goals[0]].map(cell));
            if grid.rows() > 20 {
                // Thicker walls, so that the breaks run out.
                for cell in grid
                    .cells()
                    .filter(|cell| (cell.row * cell.col) % 5 < 3 && !ends.contains(cell))
                {
                    grid.set_wall(cell, true).unwrap();
                }
            }
            let rules = question.rules().breaks(breaks.into());
            let expected = Solver::new().routes(&grid, ends[0], &ends[1..], rules).unwrap().next();
            let letters =
                search.solve(level, &grid, ends, breaks, rules.order, usize::MAX).unwrap().unwrap();
            assert_eq!(letters, expected.as_ref().map(|route| route.directions().collect()));
            with_breaks += usize::from(expected.is_some_and(|route| route.breaks() > 0));
        });
        assert!(with_breaks > 200, "only {with_breaks} broke walls");
    }
}

#[test]
fn sweeps_with_turns() {
    let turn_costs = prop::sample::select(vec![0, 1, 3, 70, 1_000_000]);
    let plain = || questions(any_side(), prop_oneof![Just(Motion::Walk), diagonal()]);
    let questions = || prop_oneof![plain(), with_terrain(plain())];
    for level in instruction_sets() {
        let mut search = SweepSearch::default();
        check(
            800,
            (questions(), turn_costs.clone(), any::<bool>()),
            |(question, turn_cost, fewest)| {
                let (grid, start, goals) =
                    (question.grid(), cell(question.start), question.goal_cells());
                let rules = question.rules().turn_cost(turn_cost).fewest_turns(fewest);
                let expected = Solver::new().routes(&grid, start, &goals, rules).unwrap().next();
                let world = World::new(&grid, &goals, rules).unwrap();
                match search.solve(level, &world, start).unwrap() {
                    Some(route) => assert_eq!(route, expected),
                    None => assert!(fewest && rules.has_sqrt2(), "only three measures may not fit"),
                }
            },
        );
    }
}

#[test]
fn a_ball_is_cut_off_only_if_it_has_no_route() {
    let mut noticed = 0;
    check(3000, questions(any_side(), rolling()), |question| {
        let (grid, goals) = (question.grid(), question.goal_cells());
        let world = World::new(&grid, &goals, question.rules()).unwrap();
        if !question.goals.contains(&question.start)
            && cut_off::is_cut_off(&world, cell(question.start)).unwrap()
        {
            assert_eq!(question.solve(), None);
            noticed += 1;
        }
    });
    assert!(noticed > 300, "only {noticed} were noticed");
}

#[test]
fn roll() {
    let mut search = RollSearch::default();
    forced(questions(any_side(), rolling()), |grid, start, goals, rules| {
        Some(search.solve(&World::new(grid, goals, rules).unwrap(), start).unwrap())
    });
}

/// Only a long search takes its rolls in batches, and the naive reference is too slow for one.
#[test]
fn roll_on_larger_grids() {
    let (mut search, mut states, mut long) = (RollSearch::default(), state_search(), 0);
    check(300, questions((200..=260usize).boxed(), rolling()), |question| {
        let (grid, start, goals) = (question.grid(), cell(question.start), question.goal_cells());
        let world = World::new(&grid, &goals, question.rules()).unwrap();
        let route = search.solve(&world, start).unwrap();
        assert_eq!(route, states.solve(&world, start).unwrap());
        long += usize::from(search.take_stops() > MANY_STOPS && route.is_some());
    });
    assert!(long > 10, "only {long} routes took a long search");
}

fn state_search() -> WorldSearch {
    let mut search = WorldSearch::default();
    search.most_states = u64::MAX;
    search
}

#[test]
fn states() {
    let mut search = state_search();
    forced(cheapest_route_questions(any_side()), |grid, start, goals, rules| {
        Some(search.solve(&World::new(grid, goals, rules).unwrap(), start).unwrap())
    });
}

#[test]
fn fields_by_corridors() {
    let mut corridors = CorridorSearch::default();
    check(800, walking(), |question| {
        let (grid, start) = (question.grid(), cell(question.start));
        let stride = grid.padded_cols();
        let mut expected = vec![0; grid.rows() * stride];
        for ((row, col), distance) in question.distances(&[question.start]) {
            expected[row as usize * stride + col as usize] = distance.0 as u32 + 1;
        }
        assert_eq!(corridors.field(&grid, &[start]).unwrap(), expected);
    });
}

#[test]
fn a_long_winding_corridor_is_handed_over() {
    let walls: Vec<bool> =
        (0..99 * 40).map(|i| i / 40 % 2 == 1 && i % 40 != i / 80 % 2 * 39).collect();
    let (grid, start, goal) =
        (Grid::from_walls(99, 40, &walls).unwrap(), Cell::new(0, 39), Cell::new(98, 0));
    let outcome = BlockWalk::default().solve(
        Level::new(),
        &Board::of(&grid),
        start,
        &[goal],
        Default::default(),
        true,
    );
    assert!(matches!(outcome, Ok(Outcome::GaveUp(Rival::Corridors))));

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
    let missing = || grid.attach::<Prepared>().missing(rules, Shortcuts::Corners);
    assert_eq!(missing(), Some(Part::Regions));
    assert!((0..1000).all(|_| ask(&mut eager) == Ok(None)));
    assert_eq!(missing(), None);
}

#[test]
fn frequent_edits_keep_a_grid_from_being_prepared() {
    let mut grid = crate::Generator::random().generate(300, 300, 1).unwrap().grid().clone();
    let (mut solver, rules) = (Solver::new().auto_prepare(true), Rules::walk());
    for edit in 0..100 {
        grid.set_wall(Cell::new(150, 150), edit % 2 == 0).unwrap();
        for _ in 0..3 {
            solver.solve(&grid, Cell::new(0, 0), &[Cell::new(299, 299)], rules).unwrap();
        }
        assert!(grid.attachment::<Prepared>().is_none());
    }
}
