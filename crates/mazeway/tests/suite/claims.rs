//! What a check and a count claim is true under any rules, by the naive reference.

use std::collections::BTreeSet;

use mazeway::{Cell, ErrorKind, Maze, Minimize, Rules, Solver, Verdict};
use proptest::prelude::*;

use crate::support::check;
use crate::support::naive::Amount;
use crate::support::naive_puzzle::{Play, Puzzle, Score};
use crate::support::puzzle_answers::ends;
use crate::support::questions::cell;
use crate::support::random_puzzles::puzzles;

fn is_within(score: Score, max_cost: Option<u32>) -> bool {
    max_cost.is_none_or(|most| score.1 <= Amount(most.into(), 0))
}

/// The best win that begins with `first`, and how many are as good.
fn best_from(puzzle: &Puzzle, first: Play, max_cost: Option<u32>) -> Option<(Play, u128)> {
    let plays = puzzle.explore_from(first, true).into_values();
    let wins = Vec::from_iter(
        plays.filter(|(play, _)| puzzle.has_won(&play.position) && is_within(play.score, max_cost)),
    );
    let best = wins.iter().map(|(play, _)| play).min()?;
    let ties = wins.iter().filter(|(play, _)| play.score == best.score);
    Some((best.clone(), ties.map(|(_, ways)| ways).sum()))
}

/// The same puzzle with the cells that are nearest to its goals in place of those.
fn toward_nearest(puzzle: &Puzzle, max_cost: Option<u32>) -> Puzzle {
    let plays = puzzle.explore(false).into_values().map(|(play, _)| play);
    let cells = BTreeSet::from_iter(
        plays.filter(|play| is_within(play.score, max_cost)).map(|play| play.position.at),
    );
    let gap = |&(row, col): &(i64, i64)| {
        puzzle.goals.iter().map(|goal| (goal.0 - row).pow(2) + (goal.1 - col).pow(2)).min()
    };
    let least = cells.iter().map(gap).min().unwrap();
    let goals = cells.into_iter().filter(|cell| gap(cell) == least).collect();
    Puzzle { goals, must_stop: true, ..puzzle.clone() }
}

/// How a shortfall must begin and end.
fn shortfall(own: Score, best: Score) -> Option<(String, &'static str)> {
    let counted = |count, [one, many]: [&'static str; 2]| {
        (format!("has {count} more"), if count == 1 { one } else { many })
    };
    match own.1.0.checked_sub(best.1.0).filter(|_| own.1.1 == best.1.1) {
        _ if own == best => None,
        _ if own.0 > best.0 => Some(counted(own.0 - best.0, ["break", "breaks"])),
        Some(0) => Some(counted(own.2 - best.2, ["turn", "turns"])),
        Some(excess) => Some((format!("costs {excess} "), "more")),
        None => Some(("costs ".into(), "more")),
    }
}

#[test]
fn counts_verdicts_and_shortfalls_follow_the_ranking_and_the_bounds() {
    let (mut solver, mut kinds_seen) = (Solver::new(), BTreeSet::new());
    let choices = prop::collection::vec(0..8usize, 0..4);
    let cases = (puzzles(), choices, prop::option::of(0..9u32), any::<bool>(), any::<bool>());
    check(1500, cases, |(mut puzzle, choices, max_cost, nearest, finishes)| {
        puzzle.blocked.clear();
        // Few random routes fall short by their turns alone, so that rule is made more common.
        puzzle.fewest_turns |= choices.len() % 2 == 0;
        let max_cost = max_cost.filter(|_| puzzle.minimize != "breaks");
        let nearest = nearest && puzzle.all('o').is_empty() && puzzle.all('t').is_empty();
        let (grid, (start, goals)) = (puzzle.grid(), ends(&puzzle));
        let rules =
            puzzle.rules().nearest(nearest).max_cost(max_cost.map_or(f64::INFINITY, f64::from));
        let falls_short = nearest && best_from(&puzzle, puzzle.beginning(), max_cost).is_none();
        let puzzle = if falls_short { toward_nearest(&puzzle, max_cost) } else { puzzle };
        let best = best_from(&puzzle, puzzle.beginning(), max_cost);

        let count = solver.count(&grid, start, &goals, rules).unwrap();
        assert_eq!(count, best.as_ref().map_or(0, |best| best.1).into());
        let first = solver.routes(&grid, start, &goals, rules).unwrap().next();
        assert_eq!(first, solver.solve(&grid, start, &goals, rules).unwrap());

        let mut play = puzzle.beginning();
        for choice in choices {
            let legal = puzzle.order.chars().filter_map(|letter| puzzle.after(&play, letter, true));
            let legal = Vec::from_iter(legal.filter(|_| !puzzle.has_won(&play.position)));
            play = legal.get(choice % legal.len().max(1)).cloned().unwrap_or(play);
        }
        let onward = best_from(&puzzle, play.clone(), max_cost).map(|(play, _)| play);
        let play = onward.clone().filter(|_| finishes).unwrap_or(play);
        let found = solver.check(&grid, start, &goals, rules, &play.letters).unwrap();
        assert_eq!(found.remaining().is_some(), onward.is_some());
        let scores =
            onward.as_ref().zip(best.as_ref()).map(|(own, best)| (own.score, best.0.score));
        match (found.shortfall(), scores.and_then(|(own, best)| shortfall(own, best))) {
            (Some(words), Some((begins, ends))) => {
                assert!(words.starts_with(&begins) && words.ends_with(ends), "{words}");
                kinds_seen.insert(ends.trim_end_matches('s'));
            }
            (words, expected) => assert_eq!((words, expected), (None, None)),
        }

        let wins = puzzle.has_won(&play.position) && is_within(play.score, max_cost);
        let verdict = match best.filter(|_| wins) {
            None => Verdict::Invalid,
            Some((best, _)) if best.letters == play.letters => Verdict::Canonical,
            Some((best, _)) if best.score == play.score => Verdict::Optimal,
            Some(_) => Verdict::Suboptimal,
        };
        assert_eq!(found.verdict(), verdict, "{}", found.reason());
        assert_eq!(found.reason().contains("no goal can be reached"), falls_short);
        if !falls_short {
            let replayed = solver.replay(&grid, start, &goals, rules, &play.letters).unwrap();
            assert_eq!(replayed.verdict() == Verdict::Valid, wins);
            assert_eq!((replayed.end(), replayed.cost()), (cell(play.position.at), found.cost()));
        }
    });
    assert_eq!(Vec::from_iter(kinds_seen), ["break", "more", "turn"]);
}

#[test]
fn a_reason_names_every_figure_that_ranks_routes() {
    let reason = |maze: &str, rules, route| {
        let maze: Maze = maze.parse().unwrap();
        let check = Solver::new().check(maze.grid(), Cell::new(0, 0), maze.goals(), rules, route);
        check.unwrap().reason().to_owned()
    };
    let sparing = Rules::walk().minimize(Minimize::Breaks).breaks(1);
    assert_eq!(sparing.ranking(), Some("breaks, then cost"));
    assert_eq!(
        reason("S#G\n.#.\n...", sparing, "ddrruu"),
        "the route has 0 breaks, which is the fewest, and costs 6, which is the least with so few \
         breaks, and comes first in the order dlru"
    );
    assert_eq!(
        reason("S..\n...\n#.G", Rules::walk().fewest_turns(true), "rrdd"),
        "the route costs 4, which is the least, and has 1 turn, which is the fewest at that cost, \
         and comes first in the order dlru"
    );
    assert_eq!(
        reason("S...G", Rules::walk().max_cost(2), "rrrr"),
        "the route costs 4, which is over --max-cost; in fact there is no route within --max-cost"
    );
}

#[test]
fn past_the_limit_nearest_gives_only_the_verdicts_that_are_certain() {
    let maze: Maze = "g = gate\nSggg\ngggg\ngggG".parse().unwrap();
    let rules = Rules::walk().nearest(true).max_states(2);
    let verdict = |route| {
        let check = Solver::new().check(maze.grid(), Cell::new(0, 0), maze.goals(), rules, route);
        check.map(|check| check.verdict()).map_err(|error| error.kind())
    };
    assert_eq!(verdict("ddrrr"), Ok(Verdict::Valid));
    assert_eq!(verdict("u"), Ok(Verdict::Invalid));
    assert_eq!(verdict("dd"), Err(ErrorKind::Limit));
}

#[test]
fn a_remedy_is_given_once() {
    let message = "hello there".parse::<Maze>().unwrap_err().to_string();
    assert_eq!(message.matches("--skip 1").count(), 1, "{message}");
}
