//! Every question about a puzzle, put to both the library and the reference.

use std::collections::{BTreeMap, BTreeSet};

use mazeway::{Cell, Route, Solver};

use super::naive::Answer;
use super::naive_puzzle::{Play, Puzzle};
use super::questions::{amount, answer, cell, point};

pub fn ends(puzzle: &Puzzle) -> (Cell, Vec<Cell>) {
    (cell(puzzle.start), puzzle.goals.iter().copied().map(cell).collect())
}

pub fn as_found(route: &Route) -> (Answer, [u64; 2]) {
    (answer(route), [route.breaks(), route.pushes()])
}

pub fn as_expected(play: &Play) -> (Answer, [u64; 2]) {
    (
        Answer { route: play.letters.clone(), cells: play.cells.clone(), cost: play.score.1 },
        [play.breaks, play.pushes],
    )
}

/// What tells whether a puzzle was a test worth having.
pub struct Figures {
    pub moves: Option<usize>,
    pub best_routes: u128,
    pub has_traps: bool,
}

pub fn assert_all_agree(puzzle: &Puzzle, unblocked: &mut Solver) -> Figures {
    let (grid, (start, goals), rules) = (puzzle.grid(), ends(puzzle), puzzle.rules());
    let blocked = Vec::from_iter(puzzle.blocked.iter().copied().map(cell));
    let mut solver = unblocked.blocked(&blocked).unwrap();
    let positions = puzzle.explore(true);
    let wins = || positions.values().filter(|(play, _)| puzzle.has_won(&play.position));
    let best = wins().map(|(play, _)| play).min();
    let count: u128 = wins()
        .filter(|(play, _)| Some(play.score) == best.map(|best| best.score))
        .map(|win| win.1)
        .sum();
    let route = solver.solve(&grid, start, &goals, rules).unwrap();
    assert_eq!(route.as_ref().map(as_found), best.map(as_expected));

    // Under a tight limit, a search takes up its lower bounds after a few states.
    for bounded in [31, 200].map(|most| rules.max_states(most)) {
        if let Ok(found) = solver.solve(&grid, start, &goals, bounded) {
            assert_eq!(found, route);
        }
        if let Ok(found) = solver.count(&grid, start, &goals, bounded) {
            assert_eq!(found, count.into());
        }
    }

    let listed: Vec<_> = solver.routes(&grid, start, &goals, rules).unwrap().take(30).collect();
    assert_eq!((listed.first(), listed.len()), (route.as_ref(), count.min(30) as usize));
    let rank =
        |route: &Route| route.to_string().chars().map(|c| puzzle.order.find(c)).collect::<Vec<_>>();
    assert!(listed.is_sorted_by(|a, b| rank(a) < rank(b)));
    for other in &listed {
        let check = solver.check(&grid, start, &goals, rules, &other.compact().to_string());
        assert!(check.unwrap().verdict().is_optimal());
    }

    let (analysis, lost) =
        (solver.analyze(&grid, start, &goals, rules).unwrap(), puzzle.lost(&positions));
    let reachable: BTreeSet<_> = positions.keys().map(|position| position.at).collect();
    let traps: BTreeSet<_> = lost.iter().map(|play| cell(play.position.at)).collect();
    assert_eq!((analysis.route(), analysis.route_count()), (route.as_ref(), &count.into()));
    assert_eq!(
        (analysis.reachable_count(), analysis.traps()),
        (reachable.len(), &Vec::from_iter(traps)[..])
    );
    let is_certain = |trap: &&Cell| {
        let on_it = positions.keys().filter(|position| cell(position.at) == **trap).count();
        on_it == lost.iter().filter(|play| cell(play.position.at) == **trap).count()
    };
    assert!(analysis.certain_traps().iter().eq(analysis.traps().iter().filter(is_certain)));
    assert_eq!(analysis.trap_route().map(as_found), lost.iter().copied().min().map(as_expected));

    let mut least = BTreeMap::new();
    // A field has no goals to exempt.
    let blocked =
        Vec::from_iter(blocked.into_iter().filter(|&at| {
            !puzzle.goals.iter().any(|&goal| puzzle.covered(goal).contains(&point(at)))
        }));
    for (play, _) in puzzle.explore(false).into_values() {
        least
            .entry(play.position.at)
            .and_modify(|known| *known = play.score.min(*known))
            .or_insert(play.score);
    }
    drop(solver);
    let field = unblocked.blocked(&blocked).unwrap().distances(&grid, &[start], rules).unwrap();
    assert!(field.iter().flatten().map(amount).eq(least.values().map(|score| score.1)));

    Figures {
        moves: best.map(|best| best.letters.len()),
        best_routes: count,
        has_traps: !lost.is_empty(),
    }
}
