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
    Board { name: format!("{percent}% scatter, {side}²"), ..oblong_scatter(side, side, percent) }
}

pub fn oblong_scatter(rows: usize, cols: usize, percent: u32) -> Board {
    let mut rng = rng();
    let name = format!("{percent}% scatter, {rows}×{cols}");
    Board::new(&name, rows, cols, |_| !rng.random_ratio(percent, 100))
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

/// A perfect maze with a tenth of its inner walls knocked through.
pub fn braided_maze(side: usize) -> Board {
    let (mut rng, maze) = (Pcg64::seed_from_u64(3), perfect_maze(side));
    let is_floor = |cell: Cell| {
        maze.is_floor(cell) || (cell.row + cell.col) % 2 == 1 && rng.random_ratio(1, 10)
    };
    Board::new(&format!("braided maze, {side}²"), side, side, is_floor)
}

/// One corridor that winds from the top left to the middle.
pub fn spiral(side: usize) -> Board {
    Board::new(&format!("spiral, {side}²"), side, side, |Cell { row, col }| {
        let ring = row.min(col).min(side - 1 - row).min(side - 1 - col);
        // Just below the diagonal each ring is cut, and joined to the next.
        (ring % 2 == 0) != (row == col + 1 && col == ring)
    })
}

/// Scatter with a wall down the middle, and queries that would have to cross it.
pub fn unreachable(side: usize, count: usize) -> Board {
    let open = scatter(side, 10);
    let is_floor = |cell: Cell| open.is_floor(cell) && cell.col != side / 2;
    let board = Board::new(&format!("unreachable, {side}²"), side, side, is_floor);
    with_queries(board, count, |start, goal| (start.col < side / 2) != (goal.col < side / 2))
}

/// A huge grid on which each start and goal have just one wall between them.
pub fn neighbouring_ends(side: usize, count: usize) -> Board {
    let mut board = with_queries(scatter(side, 10), count, |start, _| start.col + 2 < side);
    board.name = format!("neighbouring ends, {side}²");
    for query in 0..count {
        let Cell { row, col } = board.queries[query].0;
        board.set_floor(Cell::new(row, col + 1), false);
        board.set_floor(Cell::new(row, col + 2), true);
        board.queries[query].1 = Cell::new(row, col + 2);
    }
    board
}

/// Three kinds of terrain, and the first again with a fifth of its cells walls.
pub fn terrains(side: usize, count: usize) -> Vec<Board> {
    let mut rng = Pcg64::seed_from_u64(5);
    let named =
        |name: &str, walls| Board { name: format!("{name}, {side}²"), ..scatter(side, walls) };
    let hills = |Cell { row, col }| {
        let (y, x) = (row as f64, col as f64);
        let height = (x / 37.0).sin() * (y / 53.0).cos() + ((x + 2.0 * y) / 91.0).sin();
        (26.0 + 12.0 * height) as u16
    };
    let patch_costs: Vec<u16> =
        (0..4099).map(|_| [1, 3, 1000, 5000][rng.random_range(0..4)]).collect();
    let patches = |Cell { row, col }| patch_costs[(row / 23 * 61 + col / 23) % patch_costs.len()];
    let boards = [
        named("noise of 1–9", 0).with_costs(|_| rng.random_range(1..=9)),
        named("noise and walls", 20).with_costs(|_| rng.random_range(1..=9)),
        named("hills of 2–50", 0).with_costs(hills),
        named("patches of 1–5000", 0).with_costs(patches),
    ];
    boards.map(|board| with_queries(board, count, |_, _| true)).into()
}

/// Rooms of 15×15 cells, with a door in most of their walls.
pub fn rooms(rows: usize, cols: usize) -> Board {
    let mut rng = rng();
    let doors: Vec<usize> = (0..997).map(|_| rng.random_range(0..18)).collect();
    Board::new(&format!("rooms, {rows}×{cols}"), rows, cols, |Cell { row, col }| {
        let door = |wall: usize| doors[((row / 16 * 131 + col / 16) * 2 + wall) % doors.len()];
        match (row % 16, col % 16) {
            (15, 15) => false,
            (15, along) => along == door(0),
            (along, 15) => along == door(1),
            _ => true,
        }
    })
}

/// Grids that are hard for mazeway, or easy for its peers.
pub fn hard(count: usize) -> Vec<Board> {
    let anywhere =
        [scatter(512, 0), scatter(512, 1), spiral(511), perfect_maze(511), braided_maze(511)];
    let anywhere = anywhere.map(|board| with_queries(board, count, |_, _| true));
    anywhere.into_iter().chain([unreachable(512, count), neighbouring_ends(4096, count)]).collect()
}

/// Adds queries between floor cells picked at random, keeping those that are `wanted`.
pub fn with_queries(
    mut board: Board,
    count: usize,
    mut wanted: impl FnMut(Cell, Cell) -> bool,
) -> Board {
    let mut rng = Pcg64::seed_from_u64(4);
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
