//! A program written against the first release, which uses all of its public interface.
//!
//! Never edit this file. If it stops compiling or passing, a change has broken someone's program.

#![cfg(all(feature = "pictures", feature = "serde", feature = "threads"))]
#![allow(clippy::all, deprecated)]

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use mazeway::{
    Algorithm, Analysis, Arrive, Batch, BigUint, Cell, Check, Cost, Diagonal, DiagonalCost,
    Direction, Distances, Ends, Error, ErrorKind, Generator, Grid, Maze, Minimize, Order, Picture,
    Queries, Query, ReadOptions, Route, Routes, Rules, Solver, Verdict,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const BALL: &str = ".G...\n##..#\n.....\n.#..#\n.#.S.\n";

/// Compiles only if each type has each of the traits.
macro_rules! implements {
    ([$($traits:tt)+] for $($kind:ty),+) => {{
        fn check<T: $($traits)+>() {}
        $(check::<$kind>();)+
    }};
}

const _: fn() = || {
    implements!([Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static] for
        Algorithm, Analysis, Arrive, Batch, Cell, Check, Cost, Diagonal, DiagonalCost, Direction,
        Distances, Ends, Error, ErrorKind, Generator, Grid, Maze, Minimize, Order, Picture<'static>,
        Query, ReadOptions, Route, Routes, Rules, Solver, Verdict);
    implements!([Copy + Eq + Hash] for Algorithm, Arrive, Cell, Cost, Diagonal, DiagonalCost,
        Direction, ErrorKind, Minimize, Order, Rules, Verdict);
    implements!([Clone + Eq] for Analysis, Ends, Error, Grid, Maze, Query, ReadOptions, Route);
    implements!([Clone] for Check, Distances);
    implements!([Copy] for Batch, Generator, Picture<'static>, Query);
    implements!([PartialEq] for Generator);
    implements!([Ord] for Cell, Cost);
    implements!([Default] for Algorithm, Arrive, Batch, Cell, Cost, Diagonal, DiagonalCost,
        Minimize, Order, ReadOptions, Rules, Solver);
    implements!([Display] for Cell, Cost, Direction, Error, Grid, Maze, Order, Route, Verdict);
    implements!([FromStr<Err = Error>] for Cell, Maze, Order);
    implements!([Serialize + DeserializeOwned] for Cell, Grid, Maze, Route);
    implements!([std::error::Error] for Error);
    implements!([FusedIterator<Item = Route>] for Routes);
    implements!([Iterator<Item = (usize, Result<Query, Error>)> + Debug + Send] for
        Queries<'static>);
};

#[test]
fn cells_directions_and_costs() -> Outcome {
    const CELL: Cell = Cell::new(4, 3);
    let Cell { row, col } = CELL;
    assert_eq!((Cell { row, col }, Cell::from((4, 3))), ("4,3".parse()?, CELL));
    assert_eq!(CELL.to_string(), "4,3");

    const UP: Direction = Direction::Down.opposite();
    const STEP: ((isize, isize), char) = (UP.delta(), UP.letter());
    assert_eq!((STEP, UP.to_string().as_str()), (((-1, 0), 'u'), "u"));
    let place = match UP {
        Direction::Down | Direction::Left | Direction::Right => 0,
        Direction::Up => UP as usize,
        Direction::DownLeft | Direction::DownRight | Direction::UpLeft | Direction::UpRight => 0,
    };
    assert_eq!(place, 3);
    assert_eq!(Order::default().to_string(), "dlru1379");

    let cost = Cost::from(7u64);
    let parts: (u64, u64) = cost.parts();
    assert_eq!((parts, cost.to_integer(), cost.to_f64()), ((7, 0), Some(7u64), 7.0));
    assert_eq!(cost.to_string(), "7");
    Ok(())
}

#[test]
fn grids() -> Outcome {
    assert_eq!([Grid::MAX_CELLS, Grid::MAX_SIDE], [1usize << 30, 1 << 20]);
    let (corner, middle) = (Cell::new(0, 0), Cell::new(0, 1));
    let mut grid = Grid::new(2, 3)?;
    grid.set_wall(middle, true)?;
    assert_eq!(grid, Grid::from_walls(2, 3, &[0u8, 1, 0, 0, 0, 0])?);
    assert_eq!(grid, Grid::from_walls::<bool>(2, 3, &[false, true, false, false, false, false])?);
    assert_eq!((grid.rows(), grid.cols(), grid.to_string().as_str()), (2, 3, ".#.\n...\n"));
    assert!(grid.contains(middle) && grid.is_wall(middle));
    assert!(!grid.has_terrain() && !grid.has_thin_walls());

    let mut thin = grid.clone();
    thin.set_thin_wall(corner, Direction::Down, true)?;
    assert!(thin.has_thin_walls() && thin.is_thin_wall(Cell::new(1, 0), Direction::Up));

    grid.set_cost(corner, 9u16)?;
    assert_eq!(grid, Grid::from_costs(2, 3, &[9u16, 0, 1, 1, 1, 1])?);
    assert_eq!((grid.has_terrain(), grid.cost(corner), grid.cost(middle)), (true, Some(9), None));
    let prepared: Result<(), Error> = grid.prepare(Rules::walk());
    assert_eq!(prepared, Ok(()));
    Ok(())
}

#[test]
fn reading() -> Outcome {
    let options = ReadOptions::new().wall("w").floor("_").start_mark('<').goal_mark(">");
    let mut maze: Maze = options.header(true).costs(false).pixels(false).read("2 3\n<_w\n__>")?;
    assert_eq!(maze.to_string(), "S.#\n..G\n");
    assert_eq!((maze.start(), maze.goals()), (Some(Cell::new(0, 0)), &[Cell::new(1, 2)][..]));
    let notes: &[String] = maze.notes();
    assert!(notes.is_empty());

    let ends: Ends = maze.ends(None, &[Cell::new(1, 0)])?;
    assert_eq!((ends.start(), ends.starts()), (Cell::new(0, 0), &[Cell::new(0, 0)][..]));
    assert_eq!((ends.goals(), ends.note()), (&[Cell::new(1, 0)][..], None::<&str>));
    assert_eq!(maze.starts(&[Cell::new(1, 1)])?.start(), Cell::new(1, 1));

    maze.set_marks(None, &[])?;
    maze.grid_mut().set_wall(Cell::new(0, 2), false)?;
    assert_eq!(maze, Maze::from(Grid::new(2, 3)?));
    assert!(maze.ends(None, &[])?.note().is_some());

    let error = ReadOptions::new().read(b"S.\n.?").unwrap_err();
    assert_eq!((error.kind(), error.position()), (ErrorKind::Input, Some((2usize, 2usize))));
    assert_eq!(Grid::new(1, 1 << 21).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(maze.starts(&[Cell::new(9, 9)]).unwrap_err().kind(), ErrorKind::Cell);
    assert_ne!(error.kind(), ErrorKind::System);

    let (line, query) = Queries::new("0,0,1,2".as_bytes(), maze.grid()).next().unwrap();
    let query: Query = query?;
    assert_eq!((line, query.start(), query.goal()), (1, Cell::new(0, 0), Cell::new(1, 2)));
    Ok(())
}

#[test]
fn rules() -> Outcome {
    let maze: Maze = BALL.parse()?;
    let letters = |rules| maze.solve(rules).unwrap().map(|route| route.to_string());
    let diagonal = |rule| Rules::walk().diagonal(rule);
    for (rules, expected) in [
        (Rules::walk(), "luuuul"),
        (Rules::walk().order("urdl".parse()?), "uuuull"),
        (Rules::walk().steps(8u64), "lrluuuul"),
        (Rules::roll().arrive(Arrive::Touch).minimize(Minimize::Distance), "lul"),
        (Rules::roll().minimize(Minimize::Moves), "ul"),
        (diagonal(Diagonal::Never), "luuuul"),
        (diagonal(Diagonal::NoWall).diagonal_cost(DiagonalCost::Sqrt2), "uuu7l"),
        (diagonal(Diagonal::OneWall), "uu77"),
        (diagonal(Diagonal::Always).diagonal_cost(DiagonalCost::One), "uu77"),
    ] {
        assert_eq!(letters(rules).as_deref(), Some(expected), "{rules:?}");
    }
    assert_eq!(letters(Rules::roll().arrive(Arrive::Stop)), None);
    assert!(diagonal(Diagonal::Always).has_sqrt2() && !Rules::default().has_sqrt2());
    assert_eq!(Rules::walk().steps(Rules::MAX_STEPS).validate(maze.grid()), Ok(()));
    let refusal = Rules::roll().steps(1).validate(maze.grid()).unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Options);
    Ok(())
}

#[test]
fn questions() -> Outcome {
    let maze: Maze = BALL.parse()?;
    let (grid, start, goals, roll) = (maze.grid(), Cell::new(4, 3), maze.goals(), Rules::roll());
    let mut solver = Solver::new().auto_prepare(true);

    let route: Route = solver.solve(grid, start, goals, roll)?.unwrap();
    assert_eq!((route.start(), route.goal()), (start, goals[0]));
    assert_eq!((route.moves(), route.distance(), route.cost()), (3u64, 6u64, Cost::from(6)));
    let directions: Vec<Direction> = route.directions().collect();
    assert_eq!(directions, [Direction::Left, Direction::Up, Direction::Left]);
    assert_eq!(route.cells().nth(1), Some(Cell::new(4, 2)));
    assert_eq!(route.compact().to_string(), "l u l");
    assert_eq!(Route::parse("lul", grid, start, goals, roll)?, route);
    assert_eq!(Route::MAX_PLAIN_MOVES, 1_000_000_000u64);

    assert_eq!(solver.count(grid, start, goals, roll)?, BigUint::from(2u8));
    let routes: Routes = solver.routes(grid, start, goals, roll)?;
    assert_eq!(routes.map(|route| route.to_string()).collect::<Vec<_>>(), ["lul", "ul"]);

    for (text, verdict, word) in [
        ("lul", Verdict::Canonical, "canonical"),
        ("ul", Verdict::Optimal, "optimal"),
        ("rlul", Verdict::Suboptimal, "suboptimal"),
        ("d", Verdict::Invalid, "invalid"),
    ] {
        let check: Check = solver.check(grid, start, goals, roll, text)?;
        assert_eq!((check.verdict(), verdict.to_string().as_str()), (verdict, word));
        assert_eq!(verdict.is_optimal(), text.len() == 2 || text.len() == 3);
        assert!(!str::is_empty(check.reason()));
    }

    let analysis: Analysis = solver.analyze(grid, start, goals, roll)?;
    assert_eq!((analysis.route(), analysis.route_count()), (Some(&route), &BigUint::from(2u8)));
    assert_eq!((analysis.reachable_count(), analysis.traps()), (7usize, &[] as &[Cell]));

    let field: Distances = solver.distances(grid, &[start], Rules::walk())?;
    assert_eq!((field.rows(), field.cols(), field.get(goals[0])), (5, 5, Some(Cost::from(6))));
    let mut filled = [None; 25];
    field.fill(&mut filled, |cost: Option<Cost>| cost);
    assert!(field.iter().eq(filled));
    Ok(())
}

#[test]
fn batches() -> Outcome {
    let (grid, batch) = (Grid::new(2, 2)?, Batch::new().threads(2));
    let queries = [(Cell::new(0, 0), Cell::new(1, 1))];
    let routes: Vec<Option<Route>> = batch.solve(&grid, &queries, Rules::walk())?;
    assert_eq!(routes[0].as_ref().unwrap().to_string(), "dr");

    let ending: ControlFlow<u32> = batch.run(
        0..9u32,
        |_: &mut Solver, number| 2 * number,
        |double| if double > 5 { ControlFlow::Break(double) } else { ControlFlow::Continue(()) },
    )?;
    assert_eq!(ending, ControlFlow::Break(6));
    Ok(())
}

#[test]
fn generating() -> Outcome {
    let perfect = |algorithm| Generator::perfect().algorithm(algorithm);
    for generator in [
        Generator::open(),
        Generator::random().density(0.3f64),
        perfect(Algorithm::Backtracker),
        perfect(Algorithm::Kruskal),
        Generator::braid(),
    ] {
        assert!(generator.generate(7, 9, 1u64)?.solve(Rules::walk())?.is_some());
    }
    let wilson = perfect(Algorithm::Wilson).generate(7, 21, 1)?.to_string();
    assert_eq!(wilson.lines().nth(1), Some("#S#.......#.........#"));

    let mut shares = Vec::<f64>::new();
    let level = Generator::ice().min_moves(9u64).generate_with_progress(7, 12, 3, |share| {
        shares.push(share);
        ControlFlow::Continue(())
    })?;
    assert_eq!((level.to_string().lines().nth(3), shares[0]), (Some("...#.G...#.#"), 0.0));
    Ok(())
}

#[test]
fn drawing_and_storing() -> Outcome {
    let maze: Maze = "S..\n##G".parse()?;
    let (grid, start, goals) = (maze.grid(), Cell::new(0, 0), maze.goals());
    let route = maze.solve(Rules::roll())?;
    let text: String = Picture::from(&maze).route(route.as_ref()).text(80, false);
    assert!(text.contains("S→") && text.contains('G'));

    let field = Solver::new().distances(grid, &[start], Rules::walk())?;
    let check = Solver::new().check(grid, start, goals, Rules::walk(), "d")?;
    let starts = [start];
    let picture = Picture::new(grid).ends(&starts, goals).traps(&[]).distances(&field);
    let (mut svg, mut png) = (Vec::new(), Vec::new());
    let written: std::io::Result<()> = picture.check(&check).write_svg(&mut svg);
    written.and(picture.write_png(&mut png))?;
    assert!(svg.starts_with(b"<svg") && png.starts_with(b"\x89PNG"));

    let stored = serde_json::to_string(&(start, grid, &maze, &route))?;
    let opened: (Cell, Grid, Maze, Option<Route>) = serde_json::from_str(&stored)?;
    assert_eq!(opened, (start, grid.clone(), maze.clone(), route));
    Ok(())
}
