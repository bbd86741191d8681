//! Kinds of board.

use mazeway::{Algorithm, Cell, Generator, Grid};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::Problem;
use crate::case::{corners, grid};
use crate::limits::Ends;

#[derive(Clone, Copy)]
pub(super) enum Style {
    Open,
    /// With this share of walls.
    Scatter(f64),
    /// One corridor that passes along every other row.
    Snake,
    Maze,
    /// One crooked corridor between the corners.
    Corridor,
}

impl Style {
    pub(super) fn grid(self, rows: usize, cols: usize, problem: &Problem, rng: &mut Pcg64) -> Grid {
        let generated = |generator: Generator, rows, cols, rng: &mut Pcg64| {
            generator.generate(rows, cols, rng.random()).ok().map(|maze| maze.grid().clone())
        };
        // With an even side, the last row or column repeats the one before it, so that the corners are joined.
        let odd = |Cell { row, col }| Cell::new(row.min((rows - 1) & !1), col.min((cols - 1) & !1));
        let made = match self {
            Self::Open => None,
            Self::Scatter(density) if problem.limits.ends == Ends::JoinedCorners => {
                generated(Generator::random().density(density), rows, cols, rng)
            }
            Self::Scatter(density) => Some(grid(rows, cols, |_| rng.random_bool(density))),
            Self::Snake => Some(grid(rows, cols, |cell| {
                odd(cell).row % 2 == 1 && cell.col != [cols - 1, 0][cell.row / 2 % 2]
            })),
            Self::Maze => {
                let maze = generated(
                    Generator::perfect().algorithm(Algorithm::Backtracker),
                    ((rows - 1) & !1) + 3,
                    ((cols - 1) & !1) + 3,
                    rng,
                );
                maze.map(|maze| {
                    grid(rows, cols, |cell| {
                        maze.is_wall(Cell::new(odd(cell).row + 1, odd(cell).col + 1))
                    })
                })
            }
            Self::Corridor => {
                (0..50).find_map(|_| corridor(rows, cols, problem.has_diagonals(), rng))
            }
        };
        made.unwrap_or_else(|| grid(rows, cols, |_| false))
    }
}

/// A random walk that never touches its own trail, so that every move of it is needed. `None` if it
/// gets stuck.
fn corridor(rows: usize, cols: usize, has_diagonals: bool, rng: &mut Pcg64) -> Option<Grid> {
    const AROUND: [(isize, isize); 8] =
        [(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)];
    let around = |cell: Cell| {
        let steps = AROUND[..if has_diagonals { 8 } else { 4 }].iter();
        steps.map(move |&(down, right)| {
            Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
        })
    };
    let mut board = grid(rows, cols, |_| true);
    let (mut cell, goal) = corners(&board);
    loop {
        board.set_wall(cell, false).ok()?;
        if cell == goal {
            return Some(board);
        }
        let is_fresh = |&next: &Cell| {
            board.contains(next)
                && board.is_wall(next)
                && around(next).all(|other| other == cell || board.is_wall(other))
        };
        let options: Vec<Cell> = around(cell).filter(is_fresh).collect();
        cell = if options.contains(&goal) { goal } else { *options.choose(rng)? };
    }
}
