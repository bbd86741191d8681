//! The kinds of maze that can be generated, and their options.

use super::Effect::{Choice, Number, Whole};
use super::settings;

/// The name of each kind, a line of help, and its generator.
pub const KINDS: &[(&str, &str, Generator)] = &[
    ("open", "No walls", Generator::new(Kind::Open)),
    ("random", "Scattered walls", Generator::new(Kind::Random)),
    (
        "perfect",
        "One route between any two cells; the size must be odd",
        Generator::new(Kind::Perfect),
    ),
    ("braid", "No dead ends; the size must be odd", Generator::new(Kind::Braid)),
    (
        "ice",
        "For a rolling ball, counting its moves: exactly one best route, and no traps",
        Generator::new(Kind::Ice),
    ),
];

settings! { GENERATING of Generator:
    /// random: the share of cells that are walls, from 0 to 1 [default: 0.25]
    DENSITY("density", "P") = Number("from 0 to 1", Generator::density);
    /// perfect and braid: how corridors are carved [default: backtracker]
    ALGORITHM("algorithm") = Choice(&[
        ("backtracker", |generator| generator.algorithm(Algorithm::Backtracker)),
        ("wilson", |generator| generator.algorithm(Algorithm::Wilson)),
        ("kruskal", |generator| generator.algorithm(Algorithm::Kruskal)),
    ]);
    /// ice: the fewest moves that the best route may have [default: half the shorter side, at most 20]
    MIN_MOVES("min_moves", "M") = Whole("from 0 up", Generator::min_moves);
}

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
    pub(crate) kind: Kind,
    pub(crate) density: Option<f64>,
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) min_moves: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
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
    const fn new(kind: Kind) -> Self {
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
}
