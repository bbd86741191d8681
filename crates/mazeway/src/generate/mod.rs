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
/// let maze = Generator::perfect().algorithm(Algorithm::Wilson).generate(9, 15, 1)?;
/// assert!(maze.solve(Rules::walk())?.is_some());
/// print!("{maze}");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Generator {
    kind: Kind,
    density: Option<f64>,
    algorithm: Option<Algorithm>,
    min_moves: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Open,
    Random,
    Perfect,
    Braid,
    Ice,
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
    fn new(kind: Kind) -> Self {
        Self { kind, density: None, algorithm: None, min_moves: None }
    }

    /// No walls, with the ends in the top left and bottom right corners.
    pub fn open() -> Self {
        Self::new(Kind::Open)
    }

    /// Like [`Generator::open`], but with scattered walls. If they cut the goal off, a route is
    /// cleared through as few as it conveniently can.
    pub fn random() -> Self {
        Self::new(Kind::Random)
    }

    /// Corridors inside a border, with exactly one way between any two cells. Both sides must be odd.
    pub fn perfect() -> Self {
        Self::new(Kind::Perfect)
    }

    /// A perfect maze with walls knocked through until it has no dead ends. Both sides must be odd.
    pub fn braid() -> Self {
        Self::new(Kind::Braid)
    }

    /// A level for a rolling ball and a hole. Counting moves, it has exactly one best route and no
    /// [traps](crate::Analysis::traps).
    pub fn ice() -> Self {
        Self::new(Kind::Ice)
    }

    /// Sets the probability that a cell of a random maze is a wall. The default is 0.25.
    #[must_use]
    pub fn density(self, density: f64) -> Self {
        Self { density: Some(density), ..self }
    }

    /// Sets how a perfect or braid maze is carved.
    #[must_use]
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..self }
    }

    /// Sets the fewest moves that the best route of an ice level may have. The default is half the
    /// shorter side, and at most 20.
    #[must_use]
    pub fn min_moves(self, min_moves: u64) -> Self {
        Self { min_moves: Some(min_moves), ..self }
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
    /// to 1; an option is for another kind; or no ice level was found.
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
        self.check_options()?;
        Grid::check_size(rows, cols)?;
        if rows * cols == 1 {
            return Err(impossible(
                "one cell cannot hold both a start and a goal: choose a larger size",
            ));
        }
        let (dice, algorithm) = (&mut Dice::new(seed), self.algorithm.unwrap_or_default());
        match self.kind {
            Kind::Open => random::generate(rows, cols, 0.0, dice),
            Kind::Random => random::generate(rows, cols, self.density.unwrap_or(0.25), dice),
            Kind::Perfect => Rooms::carve(rows, cols, algorithm, dice)?.into_maze(),
            Kind::Braid => {
                braid::open_dead_ends(Rooms::carve(rows, cols, algorithm, dice)?, dice)?.into_maze()
            }
            Kind::Ice => {
                let min_moves = self.min_moves.unwrap_or(rows.min(cols).min(40) as u64 / 2);
                ice::generate(rows, cols, min_moves, dice, &mut progress)
            }
        }
    }

    fn check_options(self) -> Result<(), Error> {
        let has_corridors = matches!(self.kind, Kind::Perfect | Kind::Braid);
        let misfits = [
            (self.density.is_some() && self.kind != Kind::Random, "--density is only for `random`"),
            (
                self.algorithm.is_some() && !has_corridors,
                "--algorithm is only for `perfect` and `braid`",
            ),
            (self.min_moves.is_some() && self.kind != Kind::Ice, "--min-moves is only for `ice`"),
        ];
        misfits
            .into_iter()
            .find(|(applies, _)| *applies)
            .map_or(Ok(()), |(_, why)| Err(impossible(why)))
    }
}

fn impossible(reason: impl Into<String>) -> Error {
    Error::new(ErrorKind::Options, reason)
}

fn marked(grid: Grid, start: Cell, goal: Cell) -> Maze {
    Maze { start: Some(start), goals: vec![goal], ..grid.into() }
}
