//! The kinds of maze that can be generated, and their options.

use super::Effect::{Choice, List, Number, Whole};
use super::settings;
use crate::{Arrive, Edge, Error, Minimize, Rules, Tile};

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
    (
        "boxes",
        "Sokoban: a walled room with boxes, none of which is on a target yet",
        Generator::new(Kind::Boxes),
    ),
];

settings! { GENERATING of Generator:
    /// random and ice: the share of cells that are walls, from 0 to 1 [default for random: 0.25]
    DENSITY("density", "P") = Number("from 0 to 1", Generator::density);
    /// perfect and braid: how corridors are carved [default: backtracker]
    ALGORITHM("algorithm") = Choice(&[
        ("backtracker", |generator| generator.algorithm(Algorithm::Backtracker)),
        ("wilson", |generator| generator.algorithm(Algorithm::Wilson)),
        ("kruskal", |generator| generator.algorithm(Algorithm::Kruskal)),
    ]);
    /// Where the start and the goal are: in opposite corners, or anywhere [default: corners, but random for ice]
    ENDS("ends") = Choice(&[
        ("corners", |generator| generator.ends(Placement::Corners)),
        ("random", |generator| generator.ends(Placement::Random)),
    ]);
    /// The fewest moves that the best route may have [default for ice: half the shorter side, at most 20]
    MIN_MOVES("min_moves", "M") = Whole("from 0 up", Generator::min_moves);
    /// The most moves that the best route may have
    MAX_MOVES("max_moves", "M") = Whole("from 1 up", Generator::max_moves);
    /// boxes: how many boxes and targets there are, from 1 to 12 [default: 4, or fewer in a small room]
    BOXES("boxes", "N") = Whole("from 1 to 12", Generator::box_count);
    /// ice: tiles that must each matter, of ground, pit, coin, gate, portal, arrow and key
    WITH("with_", "KINDS") = List(Generator::with_named);
    /// ice: what lies beyond the grid [default: wall]
    EDGE("edge") = Choice(&[
        ("wall", |generator| generator.edge(Edge::Wall)),
        ("pit", |generator| generator.edge(Edge::Pit)),
        ("wrap", |generator| generator.edge(Edge::Wrap)),
    ]);
    /// ice: whether the goal is a hole that catches the ball, or a cell to rest on [default: touch]
    ARRIVE("arrive") = Choice(&[
        ("touch", |generator| generator.arrive(Arrive::Touch)),
        ("stop", |generator| generator.arrive(Arrive::Stop)),
    ]);
}

/// One of each kind that a level can be asked to have. Their order is part of what a seed gives.
pub(crate) const LEVEL_TILES: [Tile; 7] = [
    Tile::Ground,
    Tile::Pit,
    Tile::Coin,
    Tile::Gate,
    Tile::Portal('T'),
    Tile::Arrow(crate::Direction::Right),
    Tile::Key('k'),
];

/// Makes solvable mazes, each with a start and one goal or with boxes. The same kind, size and seed give the same
/// maze on every machine.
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
#[must_use]
pub struct Generator {
    pub(crate) kind: Kind,
    pub(crate) density: Option<f64>,
    pub(crate) algorithm: Option<Algorithm>,
    pub(crate) ends: Option<Placement>,
    pub(crate) min_moves: Option<u64>,
    pub(crate) max_moves: Option<u64>,
    pub(crate) box_count: Option<u64>,
    /// A bit for each of [`LEVEL_TILES`], and the next one for any other kind.
    pub(crate) tiles: u8,
    pub(crate) edge: Option<Edge>,
    pub(crate) arrive: Option<Arrive>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Open,
    Random,
    Perfect,
    Braid,
    Ice,
    Boxes,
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

/// Where a generator puts the start and the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Placement {
    /// At the top left and the bottom right. Ice levels never have them there on purpose.
    Corners,
    /// On any two cells that a route joins.
    Random,
}

impl Generator {
    const fn new(kind: Kind) -> Self {
        Self {
            kind,
            density: None,
            algorithm: None,
            ends: None,
            min_moves: None,
            max_moves: None,
            box_count: None,
            tiles: 0,
            edge: None,
            arrive: None,
        }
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

    /// A Sokoban level: a walled room with boxes and as many targets. It has no goal.
    pub fn boxes() -> Self {
        Self::new(Kind::Boxes)
    }

    /// Sets how many boxes a Sokoban level has, from 1 to 12. The default is 4, or fewer in a small room.
    pub fn box_count(self, boxes: u64) -> Self {
        Self { box_count: Some(boxes), ..self }
    }

    /// Sets the probability that a cell of a random maze is a wall, by default 0.25, or about what share
    /// of an ice level is.
    pub fn density(self, density: f64) -> Self {
        Self { density: Some(density), ..self }
    }

    /// Sets how a perfect or braid maze is carved.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..self }
    }

    /// Sets where the start and the goal are.
    pub fn ends(self, ends: Placement) -> Self {
        Self { ends: Some(ends), ..self }
    }

    /// Sets the fewest moves that the best route may have. The default for an ice level is half the
    /// shorter side, and at most 20.
    pub fn min_moves(self, min_moves: u64) -> Self {
        Self { min_moves: Some(min_moves), ..self }
    }

    /// Sets the most moves that the best route may have.
    pub fn max_moves(self, max_moves: u64) -> Self {
        Self { max_moves: Some(max_moves), ..self }
    }

    /// Gives an ice level tiles of this kind, without which its best route would differ: ground, pit,
    /// coin, gate, portal, arrow or key. The direction or the letter of `tile` is not used.
    pub fn with(self, tile: Tile) -> Self {
        let place = LEVEL_TILES.iter().take_while(|other| other.kind() != tile.kind()).count();
        Self { tiles: self.tiles | 1 << place, ..self }
    }

    /// The rules under which its mazes keep their promises, and their moves are counted.
    pub fn rules(self) -> Rules {
        match self.kind {
            Kind::Open | Kind::Random | Kind::Perfect | Kind::Braid | Kind::Boxes => Rules::walk(),
            Kind::Ice => Rules::roll()
                .minimize(Minimize::Moves)
                .edge(self.edge.unwrap_or_default())
                .arrive(self.arrive.unwrap_or_default()),
        }
    }

    fn with_named(self, kinds: &str) -> Result<Self, Error> {
        kinds.split(',').map(str::trim).try_fold(self, |generator, kind| {
            let tile =
                LEVEL_TILES.into_iter().find(|tile| tile.kind() == kind).ok_or_else(|| {
                    let (kind, known) =
                        (mazeway_text::abbreviate(kind), LEVEL_TILES.map(Tile::kind).join(", "));
                    Error::input(format!("`{kind}` is not one of {known}"))
                })?;
            Ok(generator.with(tile))
        })
    }

    /// Sets what lies beyond an ice level. It is then fair under the same [`Rules::edge`](crate::Rules::edge).
    pub fn edge(self, edge: Edge) -> Self {
        Self { edge: Some(edge), ..self }
    }

    /// Sets when the ball of an ice level has arrived, as [`Rules::arrive`](crate::Rules::arrive) does.
    pub fn arrive(self, arrive: Arrive) -> Self {
        Self { arrive: Some(arrive), ..self }
    }
}
