//! Verdicts on routes, and the reasons given for them.

use std::collections::HashSet;

use crate::support::check;
use crate::support::naive::{Motion, Question};
use crate::support::questions::{answer, cell, cheapest_route_questions, questions, small_side};
use mazeway::{Arrive, Cell, Diagonal, Grid, Maze, ReadOptions, Route, Rules, Solver, Verdict};
use proptest::prelude::*;

/// Some possible moves, perhaps a back-and-forth and a random letter, then a best route onward.
/// Returns the route plain and compact.
fn attempt(question: &Question, choices: &[usize], slip: usize) -> (String, String) {
    let mut rest = question.clone();
    let (mut plain, mut compact) = (String::new(), String::new());
    for &choice in choices {
        let moves = rest.moves(rest.start);
        let Some(&(letter, end, _)) = moves.get(choice % moves.len().max(1)) else { break };
        let back = rest.moves(end).into_iter().find(|&(_, to, _)| to == rest.start);
        if let Some((back, ..)) = back.filter(|_| choice % 5 == 0) {
            plain += &format!("{letter}{back}").repeat(choice % 4);
            compact += &format!("({letter}{back})*{} ", choice % 4);
        } else {
            rest.start = end;
            plain.push(letter);
            compact += &format!("{}*1 ", letter.to_ascii_uppercase());
        }
    }
    if let Motion::Steps(steps) = &mut rest.motion {
        *steps = steps.saturating_sub(plain.len());
    }
    let ending = String::from_iter(question.letters().get(slip))
        + &rest.solve().map_or(String::new(), |best| best.route);
    (plain + &ending, compact + &ending)
}

#[test]
fn verdicts_follow_the_definitions() {
    let any_question = prop_oneof![
        4 => cheapest_route_questions(small_side()),
        1 => questions(small_side(), (0..30usize).prop_map(Motion::Steps)),
    ];
    let (mut solver, mut seen) = (Solver::new(), HashSet::new());
    check(
        4000,
        (any_question, prop::collection::vec(0..100usize, 0..4), 0..40usize),
        |(question, choices, slip)| {
            let (grid, start, goals, rules) =
                (question.grid(), cell(question.start), question.goal_cells(), question.rules());
            let (plain, compact) = attempt(&question, &choices, slip);
            let (played, best) = (question.play(&plain), question.solve());
            let right_length =
                !matches!(question.motion, Motion::Steps(steps) if steps != plain.len());
            let valid = played
                .as_ref()
                .filter(|p| right_length && question.goals.contains(p.cells.last().unwrap()));
            let expected = match valid.zip(best.as_ref()) {
                None => Verdict::Invalid,
                Some((given, best)) if given == best => Verdict::Canonical,
                Some((given, best)) if given.cost == best.cost => Verdict::Optimal,
                Some(_) => Verdict::Suboptimal,
            };
            seen.insert(expected);

            let checks = [&plain, &compact]
                .map(|text| solver.check(&grid, start, &goals, rules, text).unwrap());
            assert_eq!(
                (checks[0].verdict(), checks[1].verdict()),
                (expected, expected),
                "{compact}"
            );
            assert_eq!(checks[0].reason(), checks[1].reason());
            let parting = valid.zip(best).and_then(|(given, best)| {
                given.route.chars().zip(best.route.chars()).position(|(a, b)| a != b)
            });
            if let Some(shared) = parting {
                let (row, col) = question.play(&plain[..shared]).unwrap().cells.pop().unwrap();
                let words = format!(
                    "at move {}, going {} from {row},{col} ",
                    shared + 1,
                    &plain[shared..=shared]
                );
                assert!(checks[0].reason().contains(&words), "{words}: {checks:?}");
            }

            let parsed =
                [&plain, &compact].map(|text| Route::parse(text, &grid, start, &goals, rules).ok());
            assert_eq!(parsed[1].as_ref().map(answer), played);
            assert_eq!(parsed[0], parsed[1]);
        },
    );
    assert_eq!(seen.len(), 4);
}

fn graded(maze: &Maze, rules: Rules, route: &str) -> String {
    let check = Solver::new().check(maze.grid(), maze.start().unwrap(), maze.goals(), rules, route);
    check.map_or_else(
        |error| error.to_string(),
        |check| format!("{}: {}", check.verdict(), check.reason()),
    )
}

#[test]
fn reasons_say_what_to_fix() {
    let maze: Maze = "S.#.\n..G.\n#...".parse().unwrap();
    let (walk, roll) = (Rules::walk(), Rules::roll());
    for (rules, route, expected) in [
        (
            walk,
            "drr",
            "canonical: the route costs 3, which is the least, and comes first in the order dlru",
        ),
        (
            walk,
            "rdr",
            "optimal: the route costs 3, which is the least, but is not first in the order dlru: it leaves the canonical route at move 1, going r from 0,0 instead of d",
        ),
        (
            walk,
            "drdru",
            "suboptimal: the route costs 5, which is 2 more than the least, 3; it leaves the canonical route at move 3, going d from 1,1 instead of r",
        ),
        (
            walk,
            "drrrl",
            "suboptimal: the route costs 5, which is 2 more than the least, 3; it is at 1,2 after 3 moves, and should stop there",
        ),
        (walk, "rr", "invalid: move 2 (r) from 0,1 hits the wall at 0,2"),
        (walk, "", "invalid: the route ends at 0,0, not at the goal 1,2"),
        (walk, "3r", "invalid: move 1 (3) from 0,0 is diagonal, which needs --diagonal"),
        (walk, "impossible", "invalid: there is a route, of cost 3"),
        (
            walk.diagonal(Diagonal::NoWall),
            "r3",
            "invalid: move 2 (3) from 0,1 cuts the corner of the wall at 0,2",
        ),
        (walk.steps(5), "drr", "invalid: the route has 3 moves, but must have exactly 5"),
        (walk.steps(4), "impossible", "canonical: there is indeed no route"),
        (roll, "drl", "invalid: move 3 (l) comes after the ball has dropped into the hole at 1,2"),
        (
            roll,
            "u",
            "invalid: move 1 (u) from 0,0 hits the edge of the grid, and a roll must advance at least one cell",
        ),
        (
            roll.arrive(Arrive::Stop),
            "dr",
            "invalid: the route ends at 1,3, not at the goal 1,2; move 2 gets to 1,2, but the route does not stop there; in fact there is no route",
        ),
    ] {
        assert_eq!(graded(&maze, rules, route), expected);
    }
}

#[test]
fn text_that_is_no_route_is_an_error() {
    let maze: Maze = "S.G".parse().unwrap();
    for (route, words) in [
        ("uux", "column 3: the route has `x`"),
        ("r*", "a number must follow"),
        ("(rlr)*2", "exactly two"),
        ("(r", "the end"),
        ("r*99999999999999999999999", "2^63"),
    ] {
        assert!(graded(&maze, Rules::walk(), route).contains(words), "{route}");
    }
}

#[test]
fn huge_routes_are_not_expanded() {
    let maze: Maze = "S.G".parse().unwrap();
    let rules = Rules::walk().steps(Rules::MAX_STEPS);
    assert!(graded(&maze, rules, "(rl)*499999999999999999 r*2").starts_with("canonical"));
    assert!(graded(&maze, rules, "r (lr)*499999999999999999 r").starts_with("canonical"));
    assert!(
        graded(&maze, rules, "r (lr)*499999999999999998 rlr").contains("move 999999999999999998,")
    );
    assert!(graded(&maze, rules, "r*1000000000000000000").contains("move 3 (r)"));
    assert!(graded(&maze, rules, "(rr)*500000000000000000").contains("move 3 (r)"));

    let terrain = ReadOptions::new().costs(true).read("S 65535 G").unwrap();
    let route = "(rl)*500000000000000000 rr";
    assert!(graded(&terrain, Rules::walk(), route).contains("32768000000000000000000 more"));
    assert!(Route::parse(route, terrain.grid(), Cell::new(0, 0), &[], Rules::walk()).is_err());
    let wide = Grid::new(1, 1000).unwrap();
    assert!(
        Route::parse("(rl)*500000000000000000", &wide, Cell::new(0, 0), &[], Rules::roll())
            .is_err()
    );
}
