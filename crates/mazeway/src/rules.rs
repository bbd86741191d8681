//! How one may move, and what is minimised.

use crate::{Error, ErrorKind, Grid, Order};

/// How one may move through a grid, what is minimised, and how ties are settled.
///
/// ```
/// use mazeway::{Arrive, Diagonal, Minimize, Rules};
///
/// let ice = Rules::roll().arrive(Arrive::Stop).minimize(Minimize::Moves);
/// let octile = Rules::walk().diagonal(Diagonal::NoWall);
/// let stroll = Rules::walk().steps(1_000_000).order("urdl".parse()?);
/// # Ok::<(), mazeway::Error>(())
/// ```
///
/// Options that do not combine are reported by the query that uses them, as
/// [`ErrorKind::Options`]. The default is [`Rules::walk`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) rolls: bool,
    pub(crate) arrive: Option<Arrive>,
    pub(crate) minimize: Option<Minimize>,
    pub(crate) steps: Option<u64>,
    pub(crate) order: Order,
    pub(crate) diagonal: Diagonal,
    pub(crate) diagonal_cost: DiagonalCost,
}

/// When a rolling ball has reached a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Arrive {
    /// The goal is a hole, which catches a ball that touches it.
    #[default]
    Touch,
    /// The ball must come to rest on the goal.
    Stop,
}

/// What a rolling route minimises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Minimize {
    /// The cells entered.
    #[default]
    Distance,
    /// The number of rolls.
    Moves,
}

/// Whether diagonal moves exist, and how many of the two cells beside one may be walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonal {
    /// There are no diagonal moves.
    #[default]
    Never,
    /// Both cells beside the move must be floor.
    NoWall,
    /// One of them may be a wall.
    OneWall,
    /// Both may be walls.
    Always,
}

/// What a diagonal move costs, as a multiple of a straight one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagonalCost {
    /// Its true length, √2.
    #[default]
    Sqrt2,
    /// The same as a straight move.
    One,
}

impl Rules {
    /// The most moves that [`Rules::steps`] may ask for: 10^18.
    pub const MAX_STEPS: u64 = 1_000_000_000_000_000_000;

    /// Each move goes one cell.
    pub fn walk() -> Self {
        Self::default()
    }

    /// Each move goes on until the next wall, and must advance at least one cell.
    pub fn roll() -> Self {
        Self { rolls: true, ..Self::default() }
    }

    /// Sets when a ball has arrived. Rolling only.
    #[must_use]
    pub fn arrive(self, arrive: Arrive) -> Self {
        Self { arrive: Some(arrive), ..self }
    }

    /// Sets what is minimised. Rolling only.
    #[must_use]
    pub fn minimize(self, minimize: Minimize) -> Self {
        Self { minimize: Some(minimize), ..self }
    }

    /// Asks for exactly `steps` moves, up to [`Rules::MAX_STEPS`]. Cells may be revisited, the goal
    /// too. Walking only.
    #[must_use]
    pub fn steps(self, steps: u64) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// Sets the order that settles ties.
    #[must_use]
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Allows diagonal moves. Walking only, and not with [`Rules::steps`].
    #[must_use]
    pub fn diagonal(self, diagonal: Diagonal) -> Self {
        Self { diagonal, ..self }
    }

    /// Sets what a diagonal move costs, where there are any.
    #[must_use]
    pub fn diagonal_cost(self, diagonal_cost: DiagonalCost) -> Self {
        Self { diagonal_cost, ..self }
    }

    pub(crate) fn has_diagonals(self) -> bool {
        self.diagonal != Diagonal::Never
    }

    /// Whether √2 can be part of a [`Cost`](crate::Cost). If not, every cost is an integer.
    pub fn has_sqrt2(self) -> bool {
        self.has_diagonals() && self.diagonal_cost == DiagonalCost::Sqrt2
    }

    /// Whether a canonical route is made of direct ones, each at most two runs, that meet at the
    /// corners of walls. With diagonals that needs the straight moves to come first.
    pub(crate) fn has_direct_routes(self) -> bool {
        let straight_first = || self.order.all()[..4] == self.order.straight();
        !self.rolls
            && (!self.has_diagonals()
                || self.diagonal == Diagonal::NoWall && self.has_sqrt2() && straight_first())
    }

    /// Whether a goal stops a ball that would otherwise roll on.
    pub(crate) fn has_holes(self) -> bool {
        self.rolls && self.arrive.unwrap_or_default() == Arrive::Touch
    }

    /// Whether a roll costs 1, however long it is.
    pub(crate) fn counts_moves(self) -> bool {
        self.minimize == Some(Minimize::Moves)
    }

    /// Checks that the rules combine with each other and with `grid`, as every query does first.
    ///
    /// # Errors
    ///
    /// Rolling or exact steps come with diagonals, with terrain or with each other; thin walls come
    /// with diagonals or terrain; an option of rolling comes without it; or the steps are past [`Rules::MAX_STEPS`].
    pub fn validate(self, grid: &Grid) -> Result<(), Error> {
        let (diagonals, terrain) = (self.has_diagonals(), grid.has_terrain());
        let thin_walls = grid.has_thin_walls();
        let conflicts = [
            (thin_walls && diagonals, "thin walls allow straight moves only: drop --diagonal"),
            (thin_walls && terrain, "thin walls have no terrain: drop --costs"),
            (self.rolls && diagonals, "a ball rolls straight: drop --roll or --diagonal"),
            (self.rolls && terrain, "a ball pays no terrain costs: drop --roll or --costs"),
            (
                self.steps.is_some() && diagonals,
                "--steps counts straight moves only: drop it or --diagonal",
            ),
            (
                self.steps.is_some() && terrain,
                "--steps fixes the moves and minimises no cost: drop it or --costs",
            ),
            (!self.rolls && self.arrive.is_some(), "--arrive is about a rolling ball: add --roll"),
            (
                !self.rolls && self.minimize.is_some(),
                "--minimize is about a rolling ball, whose moves and distance differ: add --roll",
            ),
            (
                self.rolls && self.steps.is_some(),
                "--steps counts steps of one cell, so it does not combine with --roll: drop one",
            ),
        ];
        if let Some((_, reason)) = conflicts.into_iter().find(|(applies, _)| *applies) {
            return Err(Error::new(ErrorKind::Options, reason));
        }
        match self.steps {
            Some(steps) if steps > Self::MAX_STEPS => Err(Error::new(
                ErrorKind::Limit,
                format!("{steps} steps are past the limit: ask for 10^18 at most"),
            )),
            _ => Ok(()),
        }
    }
}
