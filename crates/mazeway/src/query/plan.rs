//! The one place that decides how a question is answered: its scope, its kernel and its shortcuts.
//!
//! Every field of [`Rules`] is named here, and a kernel is chosen only by an arm that lists what it serves.
//! All else goes to the search over states. So a new rule does not compile until it has been placed, and a
//! new tile is right at once.

use super::Question;
use crate::grid::Ground;
use crate::search::Starts;
use crate::search::kernels::prepared::Shortcuts;
use crate::search::kernels::small;
use crate::search::space::Meter;
use crate::search::world::Board;
use crate::{Diagonal, DiagonalCost, Edge, Error, Grid, Minimize, Rules};

/// What a question asks for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ask {
    Route,
    Check,
    Replay,
    /// To count them or to list them.
    BestRoutes,
    Analysis,
    Distances,
    Flow,
    Preparation,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Plan {
    pub(super) scope: Scope,
    pub(super) kernel: Kernel,
    pub(super) shortcuts: Shortcuts,
    /// Whether the rules have a mechanic that can make more states than cells, or routes without end.
    pub(super) is_puzzle: bool,
}

/// How a question is broken into the searches that answer it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scope {
    /// One search.
    Whole,
    /// A walk of this many moves, which is made of shortest walks.
    Steps(u64),
    /// A walk within this cost stays near its start, so a copy of just that area is searched.
    Cropped(f64),
    /// A route to the goals, or failing that to the cells that are closest to them.
    Nearest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kernel {
    /// Holds the whole grid in registers.
    Small,
    /// Floods whole blocks of bits, and hands over to corridors or sweeps if the maze is narrow or winding.
    Blocks,
    Corridors,
    Jumps,
    /// Hands over to the search over states if costs pass what its widest labels hold.
    Sweeps,
    Roll,
    /// Hands over likewise if it takes long enough to need watching.
    Planes,
    /// Hands over likewise unless the room is small.
    Sokoban,
    /// The search over states, which takes any rules.
    States,
}

/// What a move is, as far as any kernel knows.
#[derive(Clone, Copy)]
enum Motion {
    Walk,
    /// With the shortcuts that hold where all floor costs the same.
    Diagonal(Shortcuts),
    Roll,
    /// A walk with a limit on breaks, and no other mechanic.
    Breaking,
    /// A walk that heeds turns and faces no way at first, with no other mechanic.
    Turning,
    /// Any other mix with an edge, breaks or turns, or a roll within a cost.
    Puzzle,
}

impl Plan {
    /// Of a question that has not been planned yet.
    pub(super) const NONE: Self = Self {
        scope: Scope::Whole,
        kernel: Kernel::States,
        shortcuts: Shortcuts::None,
        is_puzzle: true,
    };

    /// For rules that have passed [`refusals::check`](super::refusals::check).
    #[inline]
    pub(super) fn new(ask: Ask, question: &Question) -> Result<Self, Error> {
        let &Question { board: Board { grid, tiled, blocked, .. }, starts, goals, rules, .. } =
            question;
        let (motion, ground) =
            (Motion::of(rules), if tiled.has_tiles() { Ground::Tiles } else { grid.ground() });
        let (fastest, shortcuts) = fastest_for_routes(motion, ground, grid);
        let has_mechanics = matches!(fastest, Kernel::States | Kernel::Sokoban)
            || matches!(motion, Motion::Breaking | Motion::Turning);
        // A flow is refused wherever a state is more than a cell.
        let is_puzzle = has_mechanics && ask != Ask::Flow;
        tiled.layout()?;
        let (has_goal_costs, is_bare) =
            (!question.goal_costs.is_empty(), blocked.is_empty() && question.goal_costs.is_empty());
        let shortcuts = if has_goal_costs { shortcuts.min(Shortcuts::Regions) } else { shortcuts };
        let fastest = match fastest {
            _ if is_bare => fastest,
            Kernel::Blocks if !has_goal_costs => fastest,
            Kernel::Blocks | Kernel::Jumps | Kernel::Sweeps => Kernel::Sweeps,
            _ => Kernel::States,
        };
        let scope = match (rules.steps, rules.max_cost) {
            _ if rules.nearest => Scope::Nearest,
            (Some(steps), _) => Scope::Steps(steps),
            (_, Some(cost))
                if is_bare && !is_puzzle && !are_scattered(grid, starts, cost.get()) =>
            {
                Scope::Cropped(cost.get())
            }
            _ => Scope::Whole,
        };
        let kernel = match (ask, fastest, goals) {
            (Ask::BestRoutes | Ask::Analysis, ..) => Kernel::States,
            _ if rules.max_cost.is_some() && scope == Scope::Whole => Kernel::States,
            (Ask::Distances | Ask::Flow, Kernel::Blocks | Kernel::Corridors, _)
                if is_bare
                    && starts.costs.is_empty()
                    && (fastest == Kernel::Corridors || grid.census().is_narrow()) =>
            {
                Kernel::Corridors
            }
            (Ask::Distances | Ask::Flow, Kernel::Blocks | Kernel::Jumps | Kernel::Sweeps, _)
                if !is_puzzle =>
            {
                Kernel::Sweeps
            }
            (Ask::Distances | Ask::Flow, ..) => Kernel::States,
            (_, Kernel::Blocks, [_]) if is_bare && small::fits(grid) => Kernel::Small,
            (_, Kernel::Planes, &[goal]) if !grid.is_wall(goal) => Kernel::Planes,
            (_, Kernel::Planes, _) | (_, Kernel::Sokoban, [_, ..]) => Kernel::States,
            // Sweeps count no states, so they serve turns only where a limit that is given could not be reached.
            (_, Kernel::Sweeps, _)
                if is_puzzle
                    && rules
                        .max_states
                        .is_some_and(|most| most as usize / 4 < grid.cell_count()) =>
            {
                Kernel::States
            }
            _ => fastest,
        };
        Ok(Self { scope, kernel, shortcuts, is_puzzle })
    }

    /// The limit is for puzzles. Under other rules there is at most one state for each cell.
    pub(super) fn most_states(self, rules: Rules) -> u64 {
        let given = rules.max_states.map_or(Meter::USUAL_MAX_STATES, u64::from);
        if self.is_puzzle { given } else { u64::MAX }
    }
}

#[inline]
fn fastest_for_routes(motion: Motion, ground: Ground, grid: &Grid) -> (Kernel, Shortcuts) {
    match (motion, ground) {
        (Motion::Walk, Ground::Plain) => (Kernel::Blocks, Shortcuts::Corners),
        (Motion::Walk, Ground::ThinWalls) => (Kernel::Corridors, Shortcuts::Direct),
        (Motion::Walk, Ground::Terrain) => (Kernel::Sweeps, Shortcuts::Regions),
        (Motion::Diagonal(shortcuts), Ground::Plain) => (for_diagonals(grid, shortcuts), shortcuts),
        (Motion::Diagonal(shortcuts), Ground::Terrain) => {
            (Kernel::Sweeps, shortcuts.min(Shortcuts::Regions))
        }
        (Motion::Roll, Ground::Plain | Ground::ThinWalls) => (Kernel::Roll, Shortcuts::Regions),
        (Motion::Breaking, Ground::Plain) => (Kernel::Planes, Shortcuts::None),
        (Motion::Turning, Ground::Plain | Ground::Terrain) => (Kernel::Sweeps, Shortcuts::None),
        (Motion::Walk, Ground::Tiles) if is_sokoban(grid) => (Kernel::Sokoban, Shortcuts::None),
        _ => (Kernel::States, Shortcuts::None),
    }
}

fn is_sokoban(grid: &Grid) -> bool {
    let counts = grid.tile_counts();
    counts.of_sokoban == counts.all && counts.boxes > 0 && !grid.has_terrain()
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

/// Whether the starts are so far apart that searching state by state is quicker than one area round them.
fn are_scattered(grid: &Grid, starts: Starts, max_cost: f64) -> bool {
    const CELLS_A_STATE: usize = 16;
    starts.cells.len() > 1 && {
        let moves = grid.most_moves(max_cost);
        let (all, side) =
            (grid.area_around(starts.cells, moves), moves.saturating_mul(2).saturating_add(1));
        all.rows * all.cols / side / side / CELLS_A_STATE > starts.cells.len()
    }
}

impl Motion {
    #[inline]
    fn of(rules: Rules) -> Self {
        let Rules {
            rolls,
            order,
            diagonal,
            diagonal_cost,
            max_cost,
            edge,
            breaks,
            minimize,
            facing,
            // These two are `heeds_turns`.
            turn_cost: _,
            fewest_turns: _,
            // Every kernel for a ball takes both ways to arrive.
            arrive: _,
            // These set the scope and the limit, and a body has been replaced by its grid.
            steps: _,
            nearest: _,
            max_states: _,
            agent: _,
            clearance: _,
            keep_away: _,
            // These dress the answer.
            smooth: _,
            world: _,
            // It matters only among tiles.
            holding: _,
        } = rules;
        let is_walk = !rolls && max_cost.is_none();
        match (breaks, rules.heeds_turns()) {
            _ if edge != Edge::Wall || minimize == Some(Minimize::Breaks) => Self::Puzzle,
            (Some(_), false) if is_walk => Self::Breaking,
            (None, true) if is_walk && facing.is_none() => Self::Turning,
            (Some(_), _) | (_, true) => Self::Puzzle,
            // Cropping the grid would stop a ball at the new edge.
            (None, false) if rolls && max_cost.is_some() => Self::Puzzle,
            (None, false) if rolls => Self::Roll,
            (None, false) => match (diagonal, diagonal_cost) {
                (Diagonal::Never, _) => Self::Walk,
                (Diagonal::NoWall, DiagonalCost::Sqrt2) if order.has_straight_moves_first() => {
                    Self::Diagonal(Shortcuts::Corners)
                }
                (Diagonal::NoWall, _) => Self::Diagonal(Shortcuts::DeadEnds),
                // A cut corner leads out of a dead end, and a move between two walls joins regions.
                (Diagonal::OneWall, _) => Self::Diagonal(Shortcuts::Regions),
                (Diagonal::Always, _) => Self::Diagonal(Shortcuts::None),
            },
        }
    }
}
