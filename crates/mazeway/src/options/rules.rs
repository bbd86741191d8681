//! How one may move, and what is minimised.

use super::Effect::{Choice, Number, Switch, Text, Whole};
use super::choices::{Arrive, Diagonal, DiagonalCost, Edge, Minimize};
use super::{Real, settings};
use crate::{Direction, Error, Frame, Order, Tile};

settings! { RULES of Rules:
    /// Roll on until the next wall, instead of walking one cell a move
    ROLL("roll") = Switch(|rules, rolls| Rules { rolls, ..rules });
    /// Rolling: whether the goal is a hole that catches the ball, or a cell to rest on [default: touch]
    ARRIVE("arrive") = Choice(&[
        ("touch", |rules| rules.arrive(Arrive::Touch)),
        ("stop", |rules| rules.arrive(Arrive::Stop)),
    ]);
    /// What is minimised: for a ball its distance or moves, or first the walls broken [default: distance]
    MINIMIZE("minimize") = Choice(&[
        ("distance", |rules| rules.minimize(Minimize::Distance)),
        ("moves", |rules| rules.minimize(Minimize::Moves)),
        ("breaks", |rules| rules.minimize(Minimize::Breaks)),
    ]);
    /// Walking: take exactly this many moves, up to 10^18; cells may be revisited
    STEPS("steps", "K") = Whole("from 0 to 10^18", Rules::steps);
    /// The order that settles ties: a permutation of dlru, or of dlru1379 [default: dlru1379]
    ORDER("order", "LETTERS") = Text(|rules, letters| Ok(rules.order(letters.parse()?)));
    /// Walking: allow diagonal moves, by how many of the two cells beside one may be walls [default: never]
    DIAGONAL("diagonal", "RULE") = Choice(&[
        ("never", |rules| rules.diagonal(Diagonal::Never)),
        ("no-wall", |rules| rules.diagonal(Diagonal::NoWall)),
        ("one-wall", |rules| rules.diagonal(Diagonal::OneWall)),
        ("always", |rules| rules.diagonal(Diagonal::Always)),
    ]);
    /// What a diagonal move costs [default: sqrt2]
    DIAGONAL_COST("diagonal_cost", "COST") = Choice(&[
        ("sqrt2", |rules| rules.diagonal_cost(DiagonalCost::Sqrt2)),
        ("1", |rules| rules.diagonal_cost(DiagonalCost::One)),
    ]);
    /// If no goal can be reached, go to the cell that is nearest to one in a straight line
    NEAREST("nearest") = Switch(Rules::nearest);
    /// Count whatever costs more than this as unreached, and search no farther
    MAX_COST("max_cost", "C") = Number("from 0 up", Rules::max_cost);
    /// Move a body of N×N cells, which is placed by its top left cell and pays for the dearest that it covers
    AGENT("agent", "N") = Whole("from 1 up", Rules::agent);
    /// Take every cell within so many cells of a wall, or of the cells beyond the grid, for a wall
    CLEARANCE("clearance", "R") = Number("of cells, 0 or from 1 up", Rules::clearance);
    /// Make cells dearer the nearer they are to a wall, from so many cells away
    KEEP_AWAY("keep_away", "R") = Number("of cells, 0 or from 1 up", Rules::keep_away);
    /// Give waypoints with every needless corner of the route cut, and their length
    SMOOTH("smooth") = Switch(Rules::smooth);
    /// On a robot's map: ends are x,y in metres, and so are the clearance, costs, lengths and waypoints
    WORLD("world") = Switch(Rules::world);
    /// The letters of the keys that the player already has
    HOLDING("holding", "KEYS") = Text(Rules::holding);
    /// What lies beyond the grid; wrap comes in again on the opposite side [default: wall]
    EDGE("edge") = Choice(&[
        ("wall", |rules| rules.edge(Edge::Wall)),
        ("pit", |rules| rules.edge(Edge::Pit)),
        ("wrap", |rules| rules.edge(Edge::Wrap)),
    ]);
    /// How often a move may enter a breakable cell, or any plain wall if the maze has no such cell
    BREAKS("breaks", "K") = Whole("from 0 up", Rules::breaks);
    /// What a move costs more if its letter differs from the one before, up to 10^6
    TURN_COST("turn_cost", "N") = Whole("from 0 to 10^6", Rules::turn_cost);
    /// The letter that counts as coming before the first move; without it the first move is no turn
    FACING("facing", "D") = Text(|rules, letter| Ok(rules.facing(Direction::parse(letter)?)));
    /// Among the cheapest routes, take those with the fewest turns
    FEWEST_TURNS("fewest_turns") = Switch(Rules::fewest_turns);
    /// The most states that the search of a puzzle may reach, at up to 60 bytes each [default: 20000000]
    MAX_STATES("max_states", "N") = Whole("from 1 to 10^9", Rules::max_states);
}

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
/// [`ErrorKind::Options`](crate::ErrorKind::Options). The default is [`Rules::walk`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Rules {
    pub(crate) rolls: bool,
    pub(crate) arrive: Option<Arrive>,
    pub(crate) minimize: Option<Minimize>,
    pub(crate) steps: Option<u64>,
    pub(crate) order: Order,
    pub(crate) diagonal: Diagonal,
    pub(crate) diagonal_cost: DiagonalCost,
    pub(crate) nearest: bool,
    pub(crate) max_cost: Option<Real>,
    pub(crate) agent: Option<u32>,
    pub(crate) clearance: Option<Real>,
    pub(crate) keep_away: Option<Real>,
    pub(crate) smooth: bool,
    pub(crate) world: bool,
    /// A bit for each letter from `a`.
    pub(crate) holding: u32,
    pub(crate) edge: Edge,
    pub(crate) breaks: Option<u32>,
    pub(crate) turn_cost: Option<u32>,
    pub(crate) facing: Option<Direction>,
    pub(crate) fewest_turns: bool,
    pub(crate) max_states: Option<u32>,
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
    pub fn arrive(self, arrive: Arrive) -> Self {
        Self { arrive: Some(arrive), ..self }
    }

    /// Sets what is minimised.
    pub fn minimize(self, minimize: Minimize) -> Self {
        Self { minimize: Some(minimize), ..self }
    }

    /// Asks for exactly `steps` moves, up to [`Rules::MAX_STEPS`]. Cells may be revisited, the goal
    /// too. Walking only.
    pub fn steps(self, steps: u64) -> Self {
        Self { steps: Some(steps), ..self }
    }

    /// Sets the order that settles ties.
    pub fn order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    /// Allows diagonal moves. Walking only, and not with [`Rules::steps`].
    pub fn diagonal(self, diagonal: Diagonal) -> Self {
        Self { diagonal, ..self }
    }

    /// Sets what a diagonal move costs. [`DiagonalCost::One`] needs [`Rules::diagonal`].
    pub fn diagonal_cost(self, diagonal_cost: DiagonalCost) -> Self {
        Self { diagonal_cost, ..self }
    }

    /// Where no goal can be reached, has routes, and so their counts and checks, go to the reachable
    /// cells that lie closest to one in a straight line. A goal may then be a wall.
    /// [`Route::reached`](crate::Route::reached) tells which it was. A ball must come to rest there.
    pub fn nearest(self, nearest: bool) -> Self {
        Self { nearest, ..self }
    }

    /// Counts whatever costs more than `max_cost` as unreached. The work of a route or of distances is
    /// then bounded by that, and not by the grid. A cost with a fraction may pass it by a float's error.
    pub fn max_cost(self, max_cost: impl Into<f64>) -> Self {
        let max_cost = max_cost.into();
        Self { max_cost: (max_cost != f64::INFINITY).then_some(Real::new(max_cost)), ..self }
    }

    /// Moves a body of `side` × `side` cells, which is placed by its top left cell. A move pays for the
    /// dearest cell that the body covers afterwards.
    ///
    /// The first query takes linear time to find where it has room, and so does the first after many edits.
    pub fn agent(self, side: u64) -> Self {
        Self { agent: (side != 1).then_some(saturated(side)), ..self }
    }

    /// Makes a wall of each cell whose centre is at most `clearance` from the centre of a wall, or of a
    /// cell beyond the grid. It is in cells, so it must be 0 or at least 1. It takes time as [`Rules::agent`] does.
    pub fn clearance(self, clearance: impl Into<f64>) -> Self {
        let clearance = clearance.into();
        Self { clearance: (clearance != 0.0).then_some(Real::new(clearance)), ..self }
    }

    /// Makes each cell dearer whose centre is at most `radius` from that of a wall, or of a cell beyond the grid:
    /// by 1 at that distance, and by 1 more for each whole cell that it is nearer. It takes time as
    /// [`Rules::agent`] does.
    pub fn keep_away(self, radius: impl Into<f64>) -> Self {
        let radius = radius.into();
        Self { keep_away: (radius != 0.0).then_some(Real::new(radius)), ..self }
    }

    /// Has [`Route::waypoints`](crate::Route::waypoints) leave out each corner of the canonical route whose
    /// neighbours [see](crate::Grid::sees) each other, along a line that costs no more. The moves stay as they are.
    pub fn smooth(self, smooth: bool) -> Self {
        Self { smooth, ..self }
    }

    /// On a grid that has a [`Frame`](crate::Frame), takes the clearance, [`Rules::keep_away`] and
    /// [`Rules::max_cost`] in metres, and gives a route whose cost and length are in metres too.
    pub fn world(self, world: bool) -> Self {
        Self { world, ..self }
    }

    /// Adds keys that the player has from the start, by their letters. They need not be on the grid.
    ///
    /// # Errors
    ///
    /// One is not a letter from `a` to `z`. Commas and spaces are allowed.
    pub fn holding(self, keys: &str) -> Result<Self, Error> {
        let mut letters = keys.chars().filter(|&letter| letter != ',' && !letter.is_whitespace());
        let add = |held, letter| Tile::Key(letter).check().map(|_| held | key_bit(letter));
        Ok(Self { holding: letters.try_fold(self.holding, add)?, ..self })
    }

    #[inline]
    pub(crate) fn is_holding(self, key: char) -> bool {
        self.holding & key_bit(key) != 0
    }

    /// Sets what lies beyond the grid.
    pub fn edge(self, edge: Edge) -> Self {
        Self { edge, ..self }
    }

    /// Lets up to `breaks` moves enter a [breakable](crate::Tile::Breakable) cell, or any plain wall if
    /// the grid has no such cell. Only the first cell of a move can be broken, and a ball stops on it.
    /// Each entry counts, and costs what plain floor does.
    pub fn breaks(self, breaks: u64) -> Self {
        Self { breaks: Some(saturated(breaks)), ..self }
    }

    /// Sets what a move costs more if its letter differs from the one before: up to 10^6.
    pub fn turn_cost(self, turn_cost: u64) -> Self {
        Self { turn_cost: Some(saturated(turn_cost)), ..self }
    }

    /// Sets the direction that counts as coming before the first move, which is otherwise no turn. It
    /// needs [`Rules::turn_cost`] or [`Rules::fewest_turns`].
    pub fn facing(self, facing: Direction) -> Self {
        Self { facing: Some(facing), ..self }
    }

    /// Prefers, among the cheapest routes, those with the fewest turns.
    pub fn fewest_turns(self, fewest_turns: bool) -> Self {
        Self { fewest_turns, ..self }
    }

    /// Sets how many states the search of a puzzle may reach before it fails with
    /// [`ErrorKind::Limit`](crate::ErrorKind::Limit): from 1 to 10^9, and by default 20 million.
    pub fn max_states(self, max_states: u64) -> Self {
        Self { max_states: Some(saturated(max_states)), ..self }
    }

    /// With each length that was in metres in cells. Under one cell, a radius reaches no other cell's centre.
    pub(crate) fn in_cells(self, frame: Frame) -> Self {
        let cells =
            |metres: Option<Real>| metres.map(|metres| Real::new(frame.in_cells(metres.get())));
        let radius = |metres| cells(metres).filter(|cells| !(0.0..1.0).contains(&cells.get()));
        let (clearance, keep_away) = (radius(self.clearance), radius(self.keep_away));
        Self { clearance, keep_away, max_cost: cells(self.max_cost), ..self }
    }

    #[inline]
    pub(crate) fn has_body(self) -> bool {
        self.agent.is_some() || self.clearance.is_some() || self.keep_away.is_some()
    }

    pub(crate) fn minimizes_breaks(self) -> bool {
        self.minimize == Some(Minimize::Breaks)
    }

    /// What [`Rules::edge`] has set.
    pub fn get_edge(self) -> Edge {
        self.edge
    }

    /// What [`Rules::max_cost`] has set.
    pub fn get_max_cost(self) -> Option<f64> {
        self.max_cost.map(Real::get)
    }

    /// What [`Rules::nearest`] has set.
    pub fn get_nearest(self) -> bool {
        self.nearest
    }

    /// What [`Rules::smooth`] has set.
    pub fn get_smooth(self) -> bool {
        self.smooth
    }

    /// What [`Rules::world`] has set.
    pub fn get_world(self) -> bool {
        self.world
    }

    /// Whether a route may break walls.
    pub fn has_breaks(self) -> bool {
        self.breaks.is_some() || self.minimizes_breaks()
    }

    /// Whether turns make a difference.
    pub(crate) fn heeds_turns(self) -> bool {
        self.fewest_turns || self.turn_cost.is_some_and(|cost| cost > 0)
    }

    pub(crate) fn has_diagonals(self) -> bool {
        self.diagonal != Diagonal::Never
    }

    /// Whether √2 can be part of a cost. If not, every cost is a whole number of steps.
    pub fn has_sqrt2(self) -> bool {
        self.has_diagonals() && self.diagonal_cost == DiagonalCost::Sqrt2
    }

    /// Whether a goal stops a ball that would otherwise roll on.
    pub(crate) fn has_holes(self) -> bool {
        self.rolls && self.arrive.unwrap_or_default() == Arrive::Touch
    }

    /// Whether a roll costs 1, however long it is.
    pub(crate) fn counts_moves(self) -> bool {
        self.minimize == Some(Minimize::Moves)
    }
}

fn key_bit(letter: char) -> u32 {
    1 << (letter as u32 - 'a' as u32)
}

/// Any more than this is past a limit, or more than a search could use.
fn saturated(number: u64) -> u32 {
    number.try_into().unwrap_or(u32::MAX)
}
