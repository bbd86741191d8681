//! Tiles, edges, breaks and turns.

use std::ops::ControlFlow;

use mazeway::{
    Arrive, Cell, Diagonal, Direction, Edge, ErrorKind, Generator, Grid, Maze, Minimize, Picture,
    ReadOptions, Route, Rules, Solver, Tile, Verdict,
};
use proptest::prelude::*;

use crate::support::puzzle_answers::{Figures, as_expected, as_found, assert_all_agree, ends};
use crate::support::random_puzzles::puzzles;
use crate::support::{Outcome, check};

#[test]
fn every_question_about_random_mixes() {
    let (mut solver, mut long, mut tied, mut unfair) = (Solver::new(), 0, 0, 0);
    check(4000, puzzles(), |puzzle| {
        let Figures { moves, best_routes, has_traps } = assert_all_agree(&puzzle, &mut solver);
        long += usize::from(moves > Some(5));
        tied += usize::from(best_routes > 1);
        unfair += usize::from(moves.is_some() && has_traps);
    });
    assert!(long > 100 && tied > 100 && unfair > 100, "too tame: {long} {tied} {unfair}");
}

#[test]
fn any_letters_are_graded_stored_and_drawn() {
    let mut irregular = 0;
    check(3000, (puzzles(), prop::collection::vec(0..8usize, 0..12)), |(puzzle, choices)| {
        let (grid, (start, goals), rules) = (puzzle.grid(), ends(&puzzle), puzzle.rules());
        let (mut play, mut solver) = (puzzle.beginning(), Solver::new());
        for choice in choices {
            let letter = puzzle.order.chars().cycle().nth(choice).unwrap();
            let is_over = puzzle.rolls && !puzzle.must_stop && puzzle.has_won(&play.position);
            match puzzle.after(&play, letter, true).filter(|_| !is_over) {
                Some(next) => play = next,
                None => assert!(
                    Route::parse(&format!("{}{letter}", play.letters), &grid, start, &goals, rules)
                        .is_err()
                ),
            }
        }
        let route = Route::parse(&play.letters, &grid, start, &goals, rules).unwrap();
        assert_eq!(as_found(&route), as_expected(&play));

        let positions = puzzle.explore(true);
        let best = positions
            .values()
            .map(|(play, _)| play)
            .filter(|play| puzzle.has_won(&play.position))
            .min();
        let verdict = match best.filter(|_| puzzle.has_won(&play.position)) {
            None => Verdict::Invalid,
            Some(best) if best.letters == play.letters => Verdict::Canonical,
            Some(best) if best.score == play.score => Verdict::Optimal,
            Some(_) => Verdict::Suboptimal,
        };
        let check = solver.check(&grid, start, &goals, rules, &play.letters).unwrap();
        assert_eq!(check.verdict(), verdict, "{}", check.reason());

        let stored = postcard::to_stdvec(&(&route, &grid)).unwrap();
        let (opened, opened_grid): (Route, Grid) = postcard::from_bytes(&stored).unwrap();
        assert_eq!((as_found(&opened), &opened, &opened_grid), (as_found(&route), &route, &grid));
        let cells = Vec::from_iter(route.cells());
        let jumps = |pair: &[Cell]| {
            pair[0].row.abs_diff(pair[1].row).max(pair[0].col.abs_diff(pair[1].col)) != 1
        };
        irregular += usize::from(route.breaks() > 0 || cells.windows(2).any(jumps));
        if grid.has_tiles() {
            let mut maze = Maze::from(grid.clone());
            maze.set_marks(Some(start), &goals).unwrap();
            assert_eq!(maze.to_string().parse::<Maze>().unwrap(), maze, "{maze}");
        }
        let (picture, mut svg) = (Picture::new(&grid).check(&check), Vec::new());
        picture.write_svg(&mut svg).unwrap();
        roxmltree::Document::parse(str::from_utf8(&svg).unwrap()).unwrap();
        assert!(picture.text(40, false).lines().all(|line| line.chars().count() <= 40));
    });
    assert!(irregular > 200, "only {irregular} were irregular");
}

fn ask(maze: &str, rules: Rules, route: &str) -> String {
    let maze: Maze = maze.parse().unwrap();
    let ends = maze.ends(None, &[]).unwrap();
    match Solver::new().check(maze.grid(), ends.start(), ends.goals(), rules, route) {
        Ok(check) => check.reason().into(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_check_says_what_ended_a_move() {
    let (roll, walk) = (Rules::roll(), Rules::walk());
    for (maze, rules, route, words) in [
        ("x = pit\nS.xG", roll, "r", "falls into the pit at 0,2"),
        ("< = spike-l\nS.<G", roll, "r", "hits the spike at 0,2"),
        ("a = key\nSAG.a", walk, "r", "door at 0,1, which is locked"),
        ("g = gate\nSg.G", walk, "rrl", "gate at 0,1, which has shut"),
        ("S..\n#G#", roll.edge(Edge::Wrap), "r", "for ever"),
        ("o = coin\nooSG", walk, "r", "2 coins, the first at 0,0, still missing"),
        ("> = arrow-r\nS>.\n.G.", walk, "rd", "must go r"),
        ("S##G", walk.breaks(1), "rr", "no breaks are left"),
        ("S#G\n...", walk.minimize(Minimize::Breaks), "rr", "1 break, and the fewest is 0"),
        ("S..\n..G", walk.fewest_turns(true), "rdr", "2 turns, and the fewest is 1"),
        ("S.G", walk.edge(Edge::Wrap), "r*999999999999", "too long to play"),
    ] {
        let reason = ask(maze, rules, route);
        assert!(reason.contains(words), "{reason}");
    }
}

#[test]
fn mistakes_name_their_place() {
    for (maze, words) in [
        ("T = portal\nS.T.G", "portal at 0,2 has no twin"),
        ("T = portal\nSTTTG", "portal at 0,3 is a third"),
        ("o = coin\no = pit\nSoG", "line 2, column 1: the legend names `o` twice"),
        ("o = coins\nSoG", "line 1, column 1: `coins` is no kind"),
        ("x = one way-r\nSxG", "`one way-r` is no kind"),
        ("~ = 2.5\nS~G", "`2.5` is not a cost"),
        ("K = key\nSKG", "a key is a letter from a to z"),
        ("~ = 0\nS~G", "`0` is not a cost"),
        ("SoG\no = coin", "a legend goes above the maze"),
        (&format!("o = coin\nS{}", "o".repeat(129)), "0,129 is past the limit of 128"),
    ] {
        let error = maze.parse::<Maze>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let (tiles, thin) = ("o = coin\nSoG", "+-+-+\n|S G|\n+-+-+");
    let octile = Rules::walk().diagonal(Diagonal::NoWall);
    for (maze, rules, words) in [
        ("$ = box\nS$.G", octile, "--diagonal"),
        (tiles, Rules::walk().steps(2), "--steps"),
        ("S.G", Rules::walk().steps(2).turn_cost(0), "--turn-cost"),
        ("S.G", octile.edge(Edge::Pit), "--edge"),
        (thin, Rules::walk().breaks(1), "thin walls do not break"),
        ("S.G", Rules::walk().turn_cost(u64::MAX), "limit of 10^6"),
    ] {
        let error = maze.parse::<Maze>().unwrap().solve(rules).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_legend_reads_as_people_save_it() {
    let clean: Maze = "o = coin\n~ = 3\nSo~\n..G".parse().unwrap();
    for text in [
        "\u{feff}My first level\r\n\r\no=coin  \r\n  ~ = 3\r\n2 3\r\nSo~\r\n..G\r\n",
        "o = Coin,,\n~ = 3,,\nS,o,~\n.,.,G",
        "2, 7 = coin\nw ~ = 3\nS,7,w\n0,0,G",
        "level = 3\n12 = coin\n-1 = 3\n[['S', 12, -1], [0, 0, 'G']]",
    ] {
        assert_eq!(text.parse::<Maze>().unwrap(), clean, "{text}");
    }
    let overridden = ReadOptions::new().tile("o", "coin").read("o = pit\n~ = 3\nSo~\n..G");
    assert_eq!(overridden.unwrap(), clean);
    let walled = ReadOptions::new().wall("=").read(".=11\n....").unwrap();
    assert_eq!(walled.grid().to_string(), ".###\n....\n");
    // The doors take the usual marks' letters.
    let clashing: Maze = "sg = key\n@ = start\n! = goal\n@sSgG!".parse().unwrap();
    assert_eq!(clashing.to_string().parse::<Maze>().unwrap(), clashing);
}

#[test]
fn states_of_more_than_one_word() {
    for coins in [55, 70, 128] {
        let maze: Maze = format!("o = coin\n{}S.G", "o".repeat(coins)).parse().unwrap();
        for rules in [Rules::walk(), Rules::walk().turn_cost(1)] {
            let route = maze.solve(rules).unwrap().unwrap();
            assert_eq!(route.compact().to_string(), format!("l*{coins} r*{}", coins + 2));
        }
    }
}

#[test]
fn a_long_search_ends_at_its_limit_or_when_it_is_stopped() {
    let maze = crate::support::endless_level();
    for rules in [Rules::walk(), Rules::walk().turn_cost(1)] {
        let error = maze.solve(rules.max_states(1000)).unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("--max-states"));
        let mut impatient = Solver::new().on_progress(|_| ControlFlow::Break(()));
        let error = impatient.solve(maze.grid(), Cell::new(0, 0), maze.goals(), rules).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Stopped);
    }
    let walled_in = "o = pit\nS#.#o\n###oG".parse::<Maze>().unwrap();
    assert_eq!(walled_in.solve(Rules::walk().breaks(u64::MAX / 2).turn_cost(1)), Ok(None));
}

#[test]
fn a_floor_of_coins_on_terrain_ends_at_the_limit() {
    let text = ". = coin\nT = portal\n#.T.#..G\n#..S....\n#.._..T.\n_._#.8..\n.#.#....";
    let maze = ReadOptions::new().costs(true).tile("_", "ground").read(text).unwrap();
    let error = maze.solve(Rules::walk().max_states(10_000)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}

#[test]
fn generated_levels_are_fair_and_each_kind_matters() {
    let kinds = ["ground", "pit", "coin", "gate", "portal", "arrow-r", "key"]
        .map(|name| name.parse::<Tile>().unwrap());
    let edges = prop::sample::select(vec![Edge::Wall, Edge::Wrap]);
    let arrivals = prop::sample::select(vec![Arrive::Touch, Arrive::Stop]);
    let kind =
        |tile: Tile| tile.to_string().replace("door", "key").split('-').next().unwrap().to_owned();
    check(
        25,
        (prop::sample::subsequence(kinds.to_vec(), 0..=3), edges, arrivals, any::<u64>()),
        |(tiles, edge, arrive, seed)| {
            let generator =
                Generator::ice().edge(edge).arrive(arrive).density(0.2).min_moves(5).max_moves(9);
            let level = tiles
                .iter()
                .copied()
                .fold(generator, Generator::with)
                .generate(8, 10, seed)
                .unwrap();
            let (grid, rules) =
                (level.grid(), Rules::roll().minimize(Minimize::Moves).edge(edge).arrive(arrive));
            let analysis =
                Solver::new().analyze(grid, level.start().unwrap(), level.goals(), rules).unwrap();
            let route = analysis.route().unwrap();
            assert!((5..=9).contains(&route.moves()) && analysis.traps().is_empty());
            assert_eq!(*analysis.route_count(), 1u8.into());
            let cells = || (0..80).map(|index| Cell::new(index / 10, index % 10));
            assert_eq!(cells().filter(|&cell| grid.is_wall(cell)).count(), 16);
            for asked in tiles {
                let mut without = level.clone();
                for cell in cells().filter(|&cell| grid.tile(cell).map(kind) == Some(kind(asked))) {
                    without.grid_mut().remove_tile(cell).unwrap();
                }
                assert_ne!(
                    without.solve(rules).unwrap().map(|other| other.to_string()),
                    Some(route.to_string())
                );
            }
        },
    );
}

#[test]
fn each_rule_on_a_small_maze() -> Outcome {
    let walk = Rules::walk();
    for (text, rules, route) in [
        ("S#G", walk.edge(Edge::Wall), None),
        ("S#G", walk.edge(Edge::Pit), None),
        ("S#G", walk.edge(Edge::Wrap), Some("l")),
        ("S#G", walk.breaks(1u64).max_states(100u64), Some("rr")),
        ("S#G\n...", walk.minimize(Minimize::Breaks), Some("drru")),
        ("S.\n.G", walk.turn_cost(2u64).facing(Direction::Right), Some("rd")),
        ("S..\n...\n#.G", walk.fewest_turns(true), Some("rrdd")),
        ("S.#G", walk.nearest(true), Some("r")),
        ("S.G", walk.max_cost(1), None),
        ("S.G.\n.#..", walk.agent(1u64).clearance(0.0), Some("rr")),
    ] {
        assert_eq!(
            text.parse::<Maze>()?.solve(rules)?.map(|it| it.to_string()).as_deref(),
            route,
            "{rules:?}"
        );
    }
    let route = "S#.#G".parse::<Maze>()?.solve(walk.breaks(1).nearest(true))?.unwrap();
    assert_eq!((route.breaks(), route.reached()), (1u64, false));
    assert_eq!(Vec::from_iter(route.waypoints()), [Cell::new(0, 0), Cell::new(0, 2)]);
    Ok(())
}
