//! Nearest cells, bounds on cost, starting costs, flows and waypoints.

use std::collections::BTreeMap;

use mazeway::{Cell, Diagonal, Edge, ErrorKind, Grid, Maze, Minimize, Route, Rules, Solver};
use proptest::prelude::*;

use crate::support::check;
use crate::support::naive::{Amount, Motion, Point, Question};
use crate::support::naive_puzzle::Puzzle;
use crate::support::questions::*;
use crate::support::random_puzzles::puzzles;

fn closest(reachable: impl Iterator<Item = Point> + Clone, goals: &[Point]) -> Vec<Point> {
    let gap =
        |at: Point| goals.iter().map(|goal| (at.0 - goal.0).pow(2) + (at.1 - goal.1).pow(2)).min();
    let least = reachable.clone().map(gap).min();
    reachable.filter(|&at| Some(gap(at)) == least).collect()
}

fn best_of(puzzle: &Puzzle) -> Option<(String, Amount)> {
    let positions = puzzle.explore(true);
    let wins = positions.values().filter(|(play, _)| puzzle.has_won(&play.position));
    wins.map(|(play, _)| play).min().map(|play| (play.letters.clone(), play.score.1))
}

fn letters_and_cost(route: &Route) -> (String, Amount) {
    (route.to_string(), amount(route.cost()))
}

/// The least cost of standing on each cell.
fn field_of(puzzle: &Puzzle) -> BTreeMap<Point, Amount> {
    let mut plays = Vec::from_iter(puzzle.explore(false).into_values().map(|(play, _)| play));
    plays.sort_by(|a, b| b.cmp(a));
    plays.into_iter().map(|play| (play.position.at, play.score.1)).collect()
}

#[test]
fn nearest_ends_as_close_as_it_can() {
    let (mut solver, mut short, mut tied) = (Solver::new(), 0, 0);
    let goals = prop::collection::vec(any::<prop::sample::Index>(), 1..6);
    check(2000, (cheapest_route_questions(small_side()), goals), |(mut question, places)| {
        let all = Vec::from_iter(question.points());
        let walls = Vec::from_iter(question.points().filter(|&at| !question.is_floor(at)));
        let choices = if places.len() > 2 && !walls.is_empty() { &walls } else { &all };
        question.goals = places.iter().map(|place| *place.get(choices)).collect();
        let rules = question.rules().nearest(true);
        let route =
            solver.solve(&question.grid(), cell(question.start), &question.goal_cells(), rules);
        let route = route.unwrap().expect("the start is near enough, if nothing is nearer");

        let direct = question.solve();
        assert_eq!(route.reached(), direct.is_some());
        let expected = direct.unwrap_or_else(|| {
            if let Motion::Roll { holes, .. } = &mut question.motion {
                *holes = false;
            }
            question.goals =
                closest(question.distances(&[question.start]).keys().copied(), &question.goals);
            (short, tied) = (short + 1, tied + usize::from(question.goals.len() > 1));
            question.solve().unwrap()
        });
        assert_eq!(answer(&route), expected);
    });
    assert!(short > 500 && tied > 200, "too tame: {short} {tied}");
}

#[test]
fn nearest_in_a_puzzle() {
    let (mut solver, mut short) = (Solver::new(), 0);
    check(2000, puzzles(), |puzzle| {
        let goals = Vec::from_iter(puzzle.goals.iter().copied().map(cell));
        let route =
            solver.solve(&puzzle.grid(), cell(puzzle.start), &goals, puzzle.rules().nearest(true));
        if !puzzle.all('o').is_empty() || !puzzle.all('t').is_empty() {
            return assert_eq!(route.unwrap_err().kind(), ErrorKind::Options);
        }
        let (route, direct) = (route.unwrap().unwrap(), best_of(&puzzle));
        assert_eq!(route.reached(), direct.is_some());
        short += usize::from(direct.is_none());
        let goals = closest(field_of(&puzzle).keys().copied(), &puzzle.goals);
        let expected = direct.or_else(|| best_of(&Puzzle { goals, must_stop: true, ..puzzle }));
        assert_eq!(Some(letters_and_cost(&route)), expected);
    });
    assert!(short > 200, "too tame: {short}");
}

#[test]
fn dearer_cells_are_unreached() {
    let (mut solver, mut cut) = (Solver::new(), 0);
    let choice = any::<prop::sample::Index>();
    check(
        1500,
        (cheapest_route_questions(any_side()), choice, 0..3u8),
        |(question, choice, kind)| {
            let (grid, start) = (question.grid(), cell(question.start));
            let endless = Question { goals: Vec::new(), ..question.clone() };
            let (field, best) = (endless.distances(&[question.start]), question.solve());
            let mut costs = Vec::from_iter(field.values().copied());
            costs.sort();
            let bound = match (kind, &best) {
                (0, Some(best)) => best.cost,
                (1, _) => *choice.get(&costs),
                _ => costs[choice.index(costs.len().min(30))],
            };
            // Floats that are summed can fall just short of the nearest one.
            let max_cost = bound.value() * (1.0 + 1e-15);
            let rules = question.rules().max_cost(max_cost);

            let route = solver.solve(&grid, start, &question.goal_cells(), rules).unwrap();
            cut += usize::from(best.is_some() && route.is_none());
            assert_eq!(route.as_ref().map(answer), best.filter(|best| best.cost <= bound));

            let expected = Vec::from_iter(field.into_iter().filter(|&(_, cost)| cost <= bound));
            let range = solver.within(&grid, start, max_cost, question.rules()).unwrap();
            assert_eq!(
                Vec::from_iter(range.iter().map(|&(at, cost)| (point(at), amount(cost)))),
                expected
            );
            let distances = solver.distances(&grid, &[start], rules).unwrap();
            assert!(distances.iter().flatten().eq(range.iter().map(|&(_, cost)| cost)));
            let mut filled = vec![Some(7.into()); grid.rows() * grid.cols()];
            distances.fill(&mut filled, |cost| cost);
            assert!(distances.iter().eq(filled));
        },
    );
    assert!(cut > 200, "too tame: {cut}");
}

#[test]
fn a_bound_in_a_puzzle() {
    let mut solver = Solver::new();
    check(2000, (puzzles(), 0..12u32), |(puzzle, bound)| {
        let (grid, start, rules) =
            (puzzle.grid(), cell(puzzle.start), puzzle.rules().max_cost(bound));
        let goals = Vec::from_iter(puzzle.goals.iter().copied().map(cell));
        let route = solver.solve(&grid, start, &goals, rules);
        if puzzle.minimize == "breaks" {
            return assert_eq!(route.unwrap_err().kind(), ErrorKind::Options);
        }
        let is_within = |cost: Amount| cost <= Amount(bound.into(), 0);
        let expected = best_of(&puzzle).filter(|&(_, cost)| is_within(cost));
        assert_eq!(route.unwrap().as_ref().map(letters_and_cost), expected);
        let range = solver.within(&grid, start, bound, rules).unwrap().into_iter();
        let expected = field_of(&puzzle).into_iter().filter(|&(_, cost)| is_within(cost));
        assert!(range.map(|(at, cost)| (point(at), amount(cost))).eq(expected));
    });
}

#[test]
fn a_bound_holds_for_starts_that_are_near_or_far_apart() {
    let mut solver = Solver::new();
    check(600, (cheapest_route_questions(any_side()), 0..5u32), |(question, bound)| {
        let starts = [&question.goals[..], &[question.start]].concat();
        let field = Question { goals: Vec::new(), ..question.clone() }.distances(&starts);
        let expected = field.into_values().filter(|&cost| cost <= Amount(bound.into(), 0));
        let (starts, rules) =
            (Vec::from_iter(starts.into_iter().map(cell)), question.rules().max_cost(bound));
        let distances = solver.distances(&question.grid(), &starts, rules).unwrap();
        assert!(distances.iter().flatten().map(amount).eq(expected));
    });
}

#[test]
fn a_bound_keeps_a_search_from_its_limit_of_states() {
    let (grid, start, goals) =
        (Grid::new(999, 999).unwrap(), Cell::new(0, 0), [Cell::new(998, 998)]);
    let rules = Rules::walk().edge(Edge::Pit).max_states(100);
    assert!(Solver::new().solve(&grid, start, &goals, rules).is_err());
    assert_eq!(Solver::new().solve(&grid, start, &goals, rules.max_cost(9)), Ok(None));
    assert_eq!(Solver::new().within(&grid, start, 9, rules).unwrap().len(), 55);
}

#[test]
fn starts_may_have_costs() {
    let mut solver = Solver::new();
    let costs = prop::collection::vec(prop_oneof![4 => 0..9u32, 1 => 0..=1_000_000_000u32], 6);
    check(
        1500,
        (cheapest_route_questions(any_side()), costs, any::<bool>()),
        |(question, costs, as_puzzle)| {
            let starts =
                Vec::from_iter(question.goals.iter().chain([&question.start]).copied().zip(costs));
            let mut least = BTreeMap::new();
            for &(at, cost) in &starts {
                let known = least.entry(at).or_insert(Amount(cost.into(), 0));
                *known = Amount(cost.into(), 0).min(*known);
            }
            let expected = Question { goals: Vec::new(), ..question.clone() }.distances_from(least);
            let starts =
                Vec::from_iter(starts.into_iter().map(|(at, cost)| (cell(at), cost.into())));
            // Sparing turns changes no cost, but takes the search over states.
            let rules = question.rules().fewest_turns(as_puzzle);
            let distances = solver.distances_with_costs(&question.grid(), &starts, rules).unwrap();
            let reached =
                question.points().filter_map(|at| Some((at, amount(distances.get(cell(at))?))));
            assert!(reached.eq(expected));
        },
    );
    for (cost, words) in
        [(-1.0, "0 or more"), (f64::NAN, "0 or more"), (0.5, "whole"), (2e9, "limit")]
    {
        let refusal = solver.distances_with_costs(
            &Grid::new(1, 1).unwrap(),
            &[(Cell::new(0, 0), cost)],
            Rules::walk(),
        );
        assert!(refusal.unwrap_err().to_string().contains(words));
    }
}

#[test]
fn a_flow_has_the_first_move_from_every_cell() {
    let mut solver = Solver::new();
    check(700, cheapest_route_questions(small_side()), |question| {
        let flow = solver.flow(&question.grid(), &question.goal_cells(), question.rules()).unwrap();
        let expected = question.flow();
        assert_eq!(String::from_iter(flow.lines()), expected);
        let letters = question.points().filter_map(|at| flow.get(cell(at))).map(|way| way.letter());
        assert_eq!(String::from_iter(letters), expected.replace(['#', '.', '*'], ""));
    });
}

#[test]
fn a_flow_through_a_puzzle_that_needs_no_memory() {
    let (mut solver, mut flows) = (Solver::new(), 0);
    check(2500, puzzles(), |puzzle| {
        let (grid, goals) = (puzzle.grid(), Vec::from_iter(puzzle.goals.iter().copied().map(cell)));
        let has_items = !puzzle.boxes.is_empty()
            || "ogabt".chars().any(|symbol| !puzzle.all(symbol).is_empty());
        let has_breaks = puzzle.breaks.is_some() || puzzle.minimize == "breaks";
        let flow = solver.flow(&grid, &goals, puzzle.rules());
        if has_items || has_breaks || puzzle.turn_cost > 0 || puzzle.fewest_turns {
            return assert_eq!(flow.unwrap_err().kind(), ErrorKind::Options);
        }
        flows += 1;
        for (row, line) in (0..).zip(flow.unwrap().lines()) {
            for (col, symbol) in (0..).zip(line.chars()).filter(|&(_, symbol)| symbol != '#') {
                let best = best_of(&Puzzle { start: (row, col), ..puzzle.clone() });
                assert_eq!(
                    symbol,
                    best.map_or('.', |(letters, _)| letters.chars().next().unwrap_or('*'))
                );
            }
        }
    });
    assert!(flows > 200, "too tame: {flows}");
}

#[test]
fn a_flow_whose_costs_pass_the_widest_labels() {
    let grid = Grid::from_costs(2, 30_000, &[65535; 60_000]).unwrap();
    let rules = Rules::walk().diagonal(Diagonal::Always).order("1379dlru".parse().unwrap());
    let flow = Solver::new().flow(&grid, &[Cell::new(0, 0)], rules).unwrap();
    assert_eq!(flow.to_string(), format!("*{}\nu{}\n", "l".repeat(29_999), "7".repeat(29_999)));
}

#[test]
fn waypoints_are_the_ends_and_the_bends() {
    let mut solver = Solver::new();
    let walks =
        (0..30usize).prop_flat_map(|steps| questions(small_side(), Just(Motion::Steps(steps))));
    check(1000, prop_oneof![cheapest_route_questions(any_side()), walks], |question| {
        let Some(route) = question.ask(&mut solver, &question.grid()) else { return };
        let cells = question.solve().unwrap().cells;
        let way =
            |at: usize| Some((cells.get(at)?.0 - cells[at - 1].0, cells[at].1 - cells[at - 1].1));
        let bends = (0..cells.len()).filter(|&at| at == 0 || way(at) != way(at + 1));
        assert!(route.waypoints().map(point).eq(bends.map(|at| cells[at])));
    });
}

#[test]
fn waypoints_show_a_jump_and_skip_a_stop() {
    let columns = |text: &str, rules| {
        let route = text.parse::<Maze>().unwrap().solve(rules).unwrap().unwrap();
        Vec::from_iter(route.waypoints().map(|cell| cell.col))
    };
    assert_eq!(columns("T = portal\nS..T#T.G", Rules::walk()), [0, 2, 5, 7]);
    assert_eq!(columns("_ = ground\nS._.G", Rules::roll()), [0, 4]);
    assert_eq!(columns("S#.G", Rules::walk().edge(Edge::Wrap)), [0, 3]);
}

#[test]
fn what_has_no_meaning_is_refused() {
    let (grid, start, goals) = (Grid::new(3, 3).unwrap(), Cell::new(0, 0), [Cell::new(1, 1)]);
    let (mut solver, walk) = (Solver::new(), Rules::walk());
    for (rules, option) in [(walk.nearest(true), "--nearest"), (walk.max_cost(3), "--max-cost")] {
        for refusal in [
            solver.analyze(&grid, start, &goals, rules).err(),
            solver.flow(&grid, &goals, rules).err(),
            solver.solve(&grid, start, &goals, rules.steps(4)).err(),
        ] {
            assert!(refusal.unwrap().to_string().contains(option));
        }
    }
    assert!(solver.distances(&grid, &[start], walk.nearest(true)).is_err());
    assert!(solver.solve(&grid, start, &[Cell::new(3, 0)], walk.nearest(true)).is_err());
    for rules in
        [walk.max_cost(-1), walk.max_cost(f64::NAN), walk.max_cost(1).minimize(Minimize::Breaks)]
    {
        assert!(rules.validate(&grid).unwrap_err().to_string().contains("--max-cost"));
    }
}

#[test]
fn the_nearest_goal_may_be_a_wall_that_can_be_broken() {
    let (maze, rules) = ("S.#.G".parse::<Maze>().unwrap(), Rules::walk().breaks(1).nearest(true));
    let goals = [Cell::new(0, 2), Cell::new(0, 4)];
    let route = Solver::new().solve(maze.grid(), Cell::new(0, 0), &goals, rules).unwrap().unwrap();
    assert_eq!((route.to_string(), route.reached()), ("rr".into(), true));
}
