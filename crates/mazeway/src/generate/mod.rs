//! Making mazes from a seed.

mod braid;
mod course;
mod dice;
mod ice;
mod perfect;
mod random;

use std::ops::ControlFlow;

use self::dice::Dice;
use self::perfect::Rooms;
use crate::message::{Message, message};
use crate::options::generating::{ALGORITHM, DENSITY, Kind, MIN_MOVES};
use crate::{Cell, Error, ErrorKind, Generator, Grid, Maze};

impl Generator {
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
        let (option, kinds) = if self.density.is_some() && self.kind != Kind::Random {
            (DENSITY, "`random`")
        } else if self.algorithm.is_some() && !has_corridors {
            (ALGORITHM, "`perfect` and `braid`")
        } else if self.min_moves.is_some() && self.kind != Kind::Ice {
            (MIN_MOVES, "`ice`")
        } else {
            return Ok(());
        };
        Err(impossible(message!(option, " is only for ", kinds)))
    }
}

fn impossible(reason: impl Into<Message>) -> Error {
    Error::new(ErrorKind::Options, reason)
}

fn marked(grid: Grid, start: Cell, goal: Cell) -> Maze {
    Maze { start: Some(start), goals: vec![goal], ..grid.into() }
}
