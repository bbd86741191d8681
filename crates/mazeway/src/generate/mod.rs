//! Making mazes from a seed.

mod braid;
mod dice;
mod ice;
mod perfect;
mod random;

use std::ops::ControlFlow;

use self::dice::Dice;
use self::perfect::Rooms;
use crate::{Cell, Error, ErrorKind, Grid, Maze};

/// Makes solvable mazes, each with a start and one goal. The same kind, size and seed give the same
/// maze on every machine and in every release.
///
/// ```
/// use mazeway::{Algorithm, Generator, Rules};
///
/// let maze = Generator::perfect(Algorithm::Wilson).generate(9, 15, 1)?;
/// assert!(maze.solve(Rules::walk())?.is_some());
/// print!("{maze}");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Generator(Kind);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Random { density: f64 },
    Perfect(Algorithm),
    Braid(Algorithm),
    Ice { min_moves: u64 },
}

/// How the corridors of a perfect maze are carved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Depth first: long winding corridors and few junctions.
    #[default]
    Backtracker,
    /// Loop-erased random walks: every perfect maze is equally likely.
    Wilson,
    /// Walls knocked through in random order: many short dead ends.
    Kruskal,
}

impl Generator {
    /// No walls, with the ends in the top left and bottom right corners.
    pub fn open() -> Self {
        Self::random(0.0)
    }

    /// Like [`Generator::open`], but each other cell is a wall with probability `density`. If that
    /// cuts the goal off, a route is cleared through as few walls as it conveniently can.
    pub fn random(density: f64) -> Self {
        Self(Kind::Random { density })
    }

    /// Corridors inside a border, with exactly one way between any two cells. Both sides must be odd.
    pub fn perfect(algorithm: Algorithm) -> Self {
        Self(Kind::Perfect(algorithm))
    }

    /// A perfect maze with walls knocked through until it has no dead ends. Both sides must be odd.
    pub fn braid(algorithm: Algorithm) -> Self {
        Self(Kind::Braid(algorithm))
    }

    /// A level for a rolling ball and a hole. Counting moves, it has exactly one best route, of at
    /// least `min_moves` moves, and no [traps](crate::Analysis::traps).
    pub fn ice(min_moves: u64) -> Self {
        Self(Kind::Ice { min_moves })
    }

    /// The maze of `rows` × `cols` cells for `seed`.
    ///
    /// # Complexity
    ///
    /// About linear in the cells, except for ice levels, which come from a search that gives up after
    /// a fixed amount of work: some seconds.
    ///
    /// # Errors
    ///
    /// The size is past the limits, too small or not odd where it must be; the density is outside 0
    /// to 1; or no ice level was found.
    pub fn generate(self, rows: usize, cols: usize, seed: u64) -> Result<Maze, Error> {
        self.generate_with_progress(rows, cols, seed, |_| ControlFlow::Continue(()))
    }

    /// [`Generator::generate`], telling `progress` now and then what share of its work, from 0 to 1, a
    /// search for an ice level has used. If that breaks, the search gives up.
    ///
    /// # Errors
    ///
    /// Those of [`Generator::generate`].
    pub fn generate_with_progress(
        self,
        rows: usize,
        cols: usize,
        seed: u64,
        mut progress: impl FnMut(f64) -> ControlFlow<()>,
    ) -> Result<Maze, Error> {
        Grid::check_size(rows, cols)?;
        if rows * cols == 1 {
            return Err(impossible(
                "one cell cannot hold both a start and a goal: choose a larger size",
            ));
        }
        let dice = &mut Dice::new(seed);
        match self.0 {
            Kind::Random { density } => random::generate(rows, cols, density, dice),
            Kind::Perfect(algorithm) => Rooms::carve(rows, cols, algorithm, dice)?.into_maze(),
            Kind::Braid(algorithm) => {
                braid::open_dead_ends(Rooms::carve(rows, cols, algorithm, dice)?, dice)?.into_maze()
            }
            Kind::Ice { min_moves } => ice::generate(rows, cols, min_moves, dice, &mut progress),
        }
    }
}

fn impossible(reason: impl Into<String>) -> Error {
    Error::new(ErrorKind::Options, reason)
}

fn marked(grid: Grid, start: Cell, goal: Cell) -> Maze {
    Maze { start: Some(start), goals: vec![goal], ..grid.into() }
}
