//! The one place that decides whether rules suit a grid, and which kernels may then serve them.
//!
//! Every field of [`Rules`] is named here and every pair of a motion and a ground has its arm, with
//! no catch-all. So a new rule or kind of grid does not compile until it has been placed, and a fast
//! path is taken only where an arm allows it.

use crate::grid::Ground;
use crate::message::{Message, message};
use crate::options::reading::COSTS;
use crate::options::rules::{ARRIVE, DIAGONAL, MINIMIZE, ROLL, STEPS};
use crate::search::prepared::Shortcuts;
use crate::{Diagonal, DiagonalCost, Error, ErrorKind, Grid, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Plan {
    pub(super) kernel: Kernel,
    pub(super) shortcuts: Shortcuts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kernel {
    /// Floods whole blocks of bits, and hands over to corridors if the maze is narrow.
    Blocks,
    Corridors,
    Jumps,
    /// Hands over to the general search if costs pass what its widest labels hold.
    Sweeps,
    Roll,
}

/// What a move is, under rules that agree with each other.
#[derive(Clone, Copy)]
enum Motion {
    Walk,
    /// A walk of exact length, which is made of shortest walks.
    Steps,
    Diagonal {
        /// What holds for these moves where all floor costs the same.
        shortcuts: Shortcuts,
    },
    Roll,
}

impl Plan {
    #[inline]
    pub(super) fn new(grid: &Grid, rules: Rules) -> Result<Self, Error> {
        let plan = |kernel, shortcuts| Ok(Self { kernel, shortcuts });
        match (Motion::of(rules)?, grid.ground()) {
            (Motion::Walk | Motion::Steps, Ground::Plain) | (Motion::Walk, Ground::FlatTerrain) => {
                plan(Kernel::Blocks, Shortcuts::Corners)
            }
            (Motion::Walk | Motion::Steps, Ground::ThinWalls) => {
                plan(Kernel::Corridors, Shortcuts::Direct)
            }
            (Motion::Walk, Ground::Terrain) => plan(Kernel::Sweeps, Shortcuts::Regions),
            (Motion::Steps, Ground::Terrain | Ground::FlatTerrain) => conflict(message!(
                STEPS,
                " fixes the moves and minimises no cost: drop it or ",
                COSTS
            )),

            (Motion::Diagonal { shortcuts }, Ground::Plain | Ground::FlatTerrain) => {
                plan(for_diagonals(grid, shortcuts), shortcuts)
            }
            (Motion::Diagonal { shortcuts }, Ground::Terrain) => {
                plan(Kernel::Sweeps, shortcuts.min(Shortcuts::Regions))
            }
            (Motion::Diagonal { .. }, Ground::ThinWalls) => {
                conflict(message!("thin walls allow straight moves only: drop ", DIAGONAL))
            }

            (Motion::Roll, Ground::Plain | Ground::ThinWalls) => {
                plan(Kernel::Roll, Shortcuts::Regions)
            }
            (Motion::Roll, Ground::Terrain | Ground::FlatTerrain) => {
                conflict(message!("a ball pays no terrain costs: drop ", ROLL.on(), " or ", COSTS))
            }
        }
    }
}

/// On floor that all costs the same.
fn for_diagonals(grid: &Grid, shortcuts: Shortcuts) -> Kernel {
    // These rules cut no corners, so a diagonal move needs 2×2 cells of floor.
    if shortcuts >= Shortcuts::DeadEnds && grid.census().open_squares == 0 {
        Kernel::Blocks
    } else if shortcuts >= Shortcuts::Corners && grid.census().suits_jumps() {
        Kernel::Jumps
    } else {
        Kernel::Sweeps
    }
}

impl Motion {
    #[inline]
    fn of(rules: Rules) -> Result<Self, Error> {
        use Diagonal::{Always, Never, NoWall, OneWall};
        let Rules { rolls, arrive, minimize, steps, order, diagonal, diagonal_cost } = rules;
        let diagonal_with = |shortcuts| Ok(Self::Diagonal { shortcuts });
        match (rolls, steps, diagonal) {
            (true, None, Never) => Ok(Self::Roll),
            (true, _, NoWall | OneWall | Always) => {
                conflict(message!("a ball rolls straight: drop ", ROLL.on(), " or ", DIAGONAL))
            }
            (true, Some(_), Never) => conflict(message!(
                STEPS,
                " counts steps of one cell, so it does not combine with ",
                ROLL.on(),
                ": drop one"
            )),
            (false, _, _) if arrive.is_some() => {
                conflict(message!(ARRIVE, " is about a rolling ball: add ", ROLL.on()))
            }
            (false, _, _) if minimize.is_some() => conflict(message!(
                MINIMIZE,
                " is about a rolling ball, whose moves and distance differ: add ",
                ROLL.on()
            )),

            (false, Some(..=Rules::MAX_STEPS), Never) => Ok(Self::Steps),
            (false, Some(steps), Never) => Err(Error::new(
                ErrorKind::Limit,
                format!("{steps} steps are past the limit: ask for 10^18 at most"),
            )),
            (false, Some(_), NoWall | OneWall | Always) => {
                conflict(message!(STEPS, " counts straight moves only: drop it or ", DIAGONAL))
            }

            (false, None, Never) => Ok(Self::Walk),
            (false, None, NoWall) => diagonal_with(match diagonal_cost {
                DiagonalCost::Sqrt2 if order.has_straight_moves_first() => Shortcuts::Corners,
                DiagonalCost::Sqrt2 | DiagonalCost::One => Shortcuts::DeadEnds,
            }),
            // A cut corner leads out of a dead end, and a move between two walls joins regions.
            (false, None, OneWall) => diagonal_with(Shortcuts::Regions),
            (false, None, Always) => diagonal_with(Shortcuts::None),
        }
    }
}

#[cold]
fn conflict<T>(reason: Message) -> Result<T, Error> {
    Err(Error::new(ErrorKind::Options, reason))
}

impl Rules {
    /// Checks that the rules combine with each other and with `grid`, as every query does first.
    ///
    /// # Errors
    ///
    /// Rolling or exact steps come with diagonals, with terrain or with each other; thin walls come
    /// with diagonals; an option of rolling comes without it; or the steps are past
    /// [`Rules::MAX_STEPS`].
    pub fn validate(self, grid: &Grid) -> Result<(), Error> {
        Plan::new(grid, self).map(drop)
    }
}
