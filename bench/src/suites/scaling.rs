//! How reading and a search of the whole grid grow with ten times the cells.
//!
//! Each job runs in a fresh process, whose peak memory Linux reports.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use mazeway::{Cell, Diagonal, ReadOptions, Rules, Solver};

use crate::board::Board;
use crate::boards::{perfect_maze, scatter};
use crate::forms;
use crate::table::Figure::Amount;
use crate::table::Table;
use crate::timing::quickest;

/// The second has ten times the cells of the first.
const SIDES: [usize; 2] = [1023, 3235];
const RUNS: usize = 5;

pub fn run() -> Result<()> {
    searching()?;
    reading()
}

fn table(work: &str) -> Table {
    Table::new(
        &format!("{work} at {}² and {}²", SIDES[0], SIDES[1]),
        &["ms", "ms", "times the time", "MB", "MB", "times the memory"],
    )
}

fn searching() -> Result<()> {
    let mut table = table("A full search");
    let scattered: fn(usize) -> Board = |side| scatter(side, 25);
    let jobs = [
        ("walking, 25% scatter", "walk", scattered),
        ("walking, perfect maze", "walk", perfect_maze),
        ("diagonals, 25% scatter", "diagonal", scattered),
        ("terrain with diagonals, 25% scatter", "terrain", scattered),
        ("distances, 25% scatter", "distances", scattered),
    ];
    for (name, job, board) in jobs {
        add_row(&mut table, name, job, SIDES.map(|side| walled_in(board(side))))?;
    }
    Ok(())
}

fn reading() -> Result<()> {
    let mut table = table("Reading a perfect maze");
    let [small, large] = SIDES.map(|side| forms::all(&perfect_maze(side)));
    for ((name, small), (_, large)) in small?.into_iter().zip(large?) {
        add_row(&mut table, name, "read", [small, large])?;
    }
    Ok(())
}

fn add_row(table: &mut Table, name: &str, job: &str, files: [Vec<u8>; 2]) -> Result<()> {
    let [small, large] = files.map(|file| in_a_fresh_process(job, &file));
    let ((small_ms, small_mb), (large_ms, large_mb)) = (small?, large?);
    let figures =
        [small_ms, large_ms, large_ms / small_ms, small_mb, large_mb, large_mb / small_mb];
    table.row(name, &figures.map(Amount));
    Ok(())
}

/// Walls in the top left cell, and opens the middle, so that a search between them visits all else.
fn walled_in(mut board: Board) -> Vec<u8> {
    for (row, col, floor) in [(0, 0, true), (0, 1, false), (1, 0, false)] {
        board.set_floor(Cell::new(row, col), floor);
    }
    let middle = board.rows / 4 * 2;
    (0..16).for_each(|cell| board.set_floor(Cell::new(middle + cell / 4, middle + cell % 4), true));
    board.text().into()
}

fn in_a_fresh_process(job: &str, contents: &[u8]) -> Result<(f64, f64)> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, contents)?;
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
    let contents = fs::read(file)?;
    if job == "read" {
        let read = || ReadOptions::new().read(&contents);
        let rows = read()?.grid().rows();
        let is_expected = |&side: &usize| [side, side + 2, side.div_ceil(2)].contains(&rows);
        ensure!(SIDES.iter().any(is_expected), "{rows} rows were read");
        let best = [(); RUNS].map(|()| quickest(read)).into_iter().fold(f64::INFINITY, f64::min);
        println!("{} {}", best / 1e3, peak_megabytes() - before);
        return Ok(());
    }
    let mut maze = ReadOptions::new().read(contents)?;
    if job == "terrain" {
        let grid = maze.grid_mut();
        for index in 0..grid.rows() * grid.cols() {
            let cell = Cell::new(index / grid.cols(), index % grid.cols());
            if !grid.is_wall(cell) {
                grid.set_cost(cell, 1 + (index * index / 7 % 9) as u16)?;
            }
        }
    }
    let (grid, mut solver) = (maze.grid(), Solver::new());
    let (corner, middle) = (Cell::new(0, 0), Cell::new(grid.rows() / 4 * 2, grid.cols() / 4 * 2));
    let mut best = f64::INFINITY;
    for _ in 0..RUNS {
        let began = Instant::now();
        // The search runs from the goal.
        let is_joined = match job {
            "walk" => solver.solve(grid, corner, &[middle], Rules::walk())?.is_some(),
            "diagonal" | "terrain" => solver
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
