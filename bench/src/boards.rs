//! The workloads: grids made from a fixed seed, and Moving AI maps.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mazeway::Cell;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::board::Board;

/// Smaller maps are for checking answers. They are not part of the benchmark set.
const SMALLEST_MAP: usize = 1 << 16;

fn rng() -> Pcg64 {
    Pcg64::seed_from_u64(2)
}

pub fn scatter(side: usize, percent: u32) -> Board {
    let mut rng = rng();
    let name = format!("{percent}% scatter, {side}²");
    Board::new(&name, side, side, |_| !rng.random_ratio(percent, 100))
}

/// Corridors one cell wide, carved depth first.
pub fn perfect_maze(side: usize) -> Board {
    let mut rng = rng();
    let mut board = Board::new(&format!("perfect maze, {side}²"), side, side, |_| false);
    let mut trail = vec![Cell::new(0, 0)];
    board.set_floor(trail[0], true);
    while let Some(&Cell { row, col }) = trail.last() {
        let around = [
            (row + 2, col),
            (row, col + 2),
            (row.wrapping_sub(2), col),
            (row, col.wrapping_sub(2)),
        ];
        let is_new = |cell: &Cell| cell.row < side && cell.col < side && !board.is_floor(*cell);
        let new: Vec<Cell> = around.into_iter().map(Cell::from).filter(is_new).collect();
        if new.is_empty() {
            trail.pop();
            continue;
        }
        let next = new[rng.random_range(0..new.len())];
        board.set_floor(Cell::new(row.midpoint(next.row), col.midpoint(next.col)), true);
        board.set_floor(next, true);
        trail.push(next);
    }
    board
}

/// Adds queries between floor cells picked at random, keeping those that are `wanted`.
pub fn with_queries(
    mut board: Board,
    count: usize,
    mut wanted: impl FnMut(Cell, Cell) -> bool,
) -> Board {
    let mut rng = rng();
    let floor: Vec<Cell> = board.cells().filter(|&cell| board.is_floor(cell)).collect();
    let mut pick = || floor[rng.random_range(0..floor.len())];
    let pairs = std::iter::repeat_with(|| (pick(), pick()));
    board.queries = pairs.filter(|&(start, goal)| wanted(start, goal)).take(count).collect();
    board
}

/// Every map in `folder`, with `count` evenly spaced queries of its scenario.
pub fn moving_ai(folder: &Path, count: usize) -> Result<Vec<Board>> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
    paths.sort_by_key(|path| path.to_string_lossy().to_lowercase());
    let read = |path: &Path| read_map(path, count).with_context(|| path.display().to_string());
    let mut boards = paths.iter().map(|path| read(path)).collect::<Result<Vec<_>>>()?;
    boards.retain(|board| board.rows * board.cols >= SMALLEST_MAP);
    ensure!(!boards.is_empty(), "{} has no .map of 256×256 cells or more", folder.display());
    Ok(boards)
}

fn read_map(path: &Path, count: usize) -> Result<Board> {
    let text = fs::read_to_string(path)?;
    let rows: Vec<&[u8]> = text.lines().skip(4).map(str::as_bytes).collect();
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_floor = |cell: Cell| b".GS".contains(&rows[cell.row][cell.col]);
    let mut board = Board::new(&name, rows.len(), rows[0].len(), is_floor);
    let scenario = fs::read_to_string(path.with_extension("map.scen"))?;
    let lines: Vec<&str> = scenario.lines().skip(1).collect();
    for line in (0..count).map(|n| lines[(2 * n + 1) * lines.len() / (2 * count)]) {
        let n: Vec<usize> =
            line.split_whitespace().skip(4).take(4).map(str::parse).collect::<Result<_, _>>()?;
        board.queries.push((Cell::new(n[1], n[0]), Cell::new(n[3], n[2])));
    }
    Ok(board)
}
