//! How a search of the whole grid grows with ten times the cells.
//!
//! Each job runs in a fresh process, whose peak memory Linux reports.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use mazeway::{Cell, Diagonal, Maze, Rules, Solver};

use crate::board::Board;
use crate::boards::{perfect_maze, scatter};
use crate::table::Figure::Amount;
use crate::table::Table;

/// The second has ten times the cells of the first.
const SIDES: [usize; 2] = [1023, 3235];
const RUNS: usize = 5;

pub fn run() -> Result<()> {
    let mut table = Table::new(
        &format!("A full search at {}² and {}²", SIDES[0], SIDES[1]),
        &["ms", "ms", "times the time", "MB", "MB", "times the memory"],
    );
    let scattered: fn(usize) -> Board = |side| scatter(side, 25);
    let jobs = [
        ("walking, 25% scatter", "walk", scattered),
        ("walking, perfect maze", "walk", perfect_maze),
        ("rolling, 25% scatter", "roll", scattered),
        ("diagonals, 25% scatter", "diagonal", scattered),
        ("distances, 25% scatter", "distances", scattered),
    ];
    for (name, job, board) in jobs {
        let [small, large] = SIDES.map(|side| in_a_fresh_process(job, board(side)));
        let ((small_ms, small_mb), (large_ms, large_mb)) = (small?, large?);
        let figures =
            [small_ms, large_ms, large_ms / small_ms, small_mb, large_mb, large_mb / small_mb];
        table.row(name, &figures.map(Amount));
    }
    Ok(())
}

/// Walls in the top left cell, and opens the middle, so that a search between them visits all else.
fn in_a_fresh_process(job: &str, mut board: Board) -> Result<(f64, f64)> {
    for (row, col, floor) in [(0, 0, true), (0, 1, false), (1, 0, false)] {
        board.set_floor(Cell::new(row, col), floor);
    }
    let middle = board.rows / 4 * 2;
    (0..16).for_each(|cell| board.set_floor(Cell::new(middle + cell / 4, middle + cell % 4), true));
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, board.text())?;
    let output =
        Command::new(env::current_exe()?).args(["--scaling-job", job]).arg(file.path()).output()?;
    let text = String::from_utf8(output.stdout)?;
    let (time, memory) = text
        .trim()
        .split_once(' ')
        .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
    Ok((time.parse()?, memory.parse()?))
}

/// Prints the job's best time, and the memory that it took from reading the file on.
pub fn measure(job: &str, file: &str) -> Result<()> {
    let before = peak_megabytes();
    let maze: Maze = fs::read_to_string(file)?.parse()?;
    let (grid, mut solver) = (maze.grid(), Solver::new());
    let (corner, middle) = (Cell::new(0, 0), Cell::new(grid.rows() / 4 * 2, grid.cols() / 4 * 2));
    let mut best = f64::INFINITY;
    for _ in 0..RUNS {
        let began = Instant::now();
        // Walking searches from the goal, and rolling from the start.
        let is_joined = match job {
            "walk" => solver.solve(grid, corner, &[middle], Rules::walk())?.is_some(),
            "roll" => solver.solve(grid, middle, &[corner], Rules::roll())?.is_some(),
            "diagonal" => solver
                .solve(grid, corner, &[middle], Rules::walk().diagonal(Diagonal::NoWall))?
                .is_some(),
            "distances" => solver.distances(grid, &[middle], Rules::walk())?.get(corner).is_some(),
            _ => bail!("no such job: {job}"),
        };
        ensure!(!is_joined, "the corner is walled in");
        best = best.min(began.elapsed().as_secs_f64() * 1e3);
    }
    println!("{best} {}", peak_megabytes() - before);
    Ok(())
}

/// Not a number on other systems than Linux.
fn peak_megabytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    kibibytes.and_then(|number| number.parse().ok()).unwrap_or(f64::NAN) * 1024.0 / 1e6
}
