//! What a grid works out once in order to answer many queries quickly.

mod corners;
mod dead_ends;
mod regions;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

pub(crate) use self::corners::{CornerGraph, Edge};
use self::dead_ends::DeadEnds;
use self::regions::Regions;
use crate::grid::Attachment;
use crate::{Cell, Error, Grid, Rules, memory};

/// Roughly what preparing costs, in nanoseconds a cell.
const COST_PER_CELL: i64 = 5;
/// A speck or a rectangle of wall has four corners. Where islands have fewer than this on average,
/// the space between them is open and flooding blocks is quicker than jumping.
const FEWEST_CORNERS_PER_ISLAND: usize = 6;
/// Past this many corners a graph takes more memory than it is worth.
const MOST_CORNERS: usize = 1 << 22;

/// What is known to hold under some rules on some grid. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shortcuts {
    None,
    /// No route joins cells that straight steps do not.
    Regions,
    /// Moves can be reversed and floor costs 1, so a dead end is left the way it was entered.
    DeadEnds,
    /// Where no wall is in the way, the canonical route is two runs.
    Direct,
    /// Where one is, such routes meet at the corners of solid walls.
    Corners,
}

/// Every part is optional, and none changes an answer.
#[derive(Default)]
pub(crate) struct Prepared {
    regions: OnceLock<Regions>,
    core: OnceLock<Box<Core>>,
    /// Nanoseconds spent on queries that preparing would have sped up.
    effort: AtomicI64,
}

impl Attachment for Prepared {}

/// The grid split into dead ends and the rest.
pub(crate) struct Core {
    pub(crate) dead_ends: DeadEnds,
    /// The grid with its dead ends filled in.
    pub(crate) grid: Grid,
    /// One for each order of the straight moves, and one for diagonals. `None` if it would not pay.
    graphs: [OnceLock<Option<Box<CornerGraph>>>; 25],
}

impl Core {
    /// For rules that have [`Shortcuts::Corners`].
    pub(crate) fn graph(&self, rules: Rules) -> Option<&CornerGraph> {
        self.slot(rules).get()?.as_deref()
    }

    fn slot(&self, rules: Rules) -> &OnceLock<Option<Box<CornerGraph>>> {
        &self.graphs[if rules.has_diagonals() { 24 } else { rules.order.straight_index() }]
    }

    fn graph_if_it_pays(
        &self,
        rules: Rules,
        regions: &Regions,
    ) -> Result<Option<CornerGraph>, Error> {
        // Every island offers a second way round, which floods take together and jumps one by one.
        // With diagonals there is no flood, and jumps beat the general search everywhere.
        let islands = if rules.has_diagonals() { 0 } else { regions.islands() };
        let blocks_with_floor =
            self.grid.blocks().iter().filter(|&block| *block != [0; 16]).count();
        if islands > blocks_with_floor {
            return Ok(None);
        }
        CornerGraph::new(&self.grid, rules, FEWEST_CORNERS_PER_ISLAND * islands..MOST_CORNERS)
    }
}

impl Prepared {
    /// Works out whatever is missing for the `shortcuts`.
    pub(crate) fn complete(
        &self,
        grid: &Grid,
        rules: Rules,
        shortcuts: Shortcuts,
    ) -> Result<(), Error> {
        if shortcuts < Shortcuts::Regions {
            return Ok(());
        }
        let regions = memory::get_or_make(&self.regions, || Regions::new(grid))?;
        if shortcuts < Shortcuts::DeadEnds {
            return Ok(());
        }
        let core = memory::get_or_make(&self.core, || {
            let (dead_ends, grid) = DeadEnds::peel(grid)?;
            Ok(Box::new(Core { dead_ends, grid, graphs: Default::default() }))
        })?;
        if shortcuts >= Shortcuts::Corners {
            let graph = || Ok(core.graph_if_it_pays(rules, regions)?.map(Box::new));
            memory::get_or_make(core.slot(rules), graph)?;
        }
        Ok(())
    }

    pub(crate) fn is_complete(&self, rules: Rules, shortcuts: Shortcuts) -> bool {
        match shortcuts {
            Shortcuts::None => true,
            Shortcuts::Regions => self.regions.get().is_some(),
            Shortcuts::DeadEnds | Shortcuts::Direct => self.core().is_some(),
            Shortcuts::Corners => self.core().is_some_and(|core| core.slot(rules).get().is_some()),
        }
    }

    pub(crate) fn add_effort(&self, time: Duration) {
        self.effort.fetch_add(time.as_nanos() as i64, Ordering::Relaxed);
    }

    /// Prepares once queries have taken as long as preparing will, which is never more than twice
    /// as costly as the better choice would have been.
    pub(crate) fn complete_if_it_pays(&self, grid: &Grid, rules: Rules, shortcuts: Shortcuts) {
        let cost = COST_PER_CELL * grid.cell_count() as i64;
        let claim = |spent| (spent > cost).then_some(i64::MIN);
        // Other threads carry on unprepared meanwhile, and all do for good if memory runs out.
        if self.effort.fetch_update(Ordering::Relaxed, Ordering::Relaxed, claim).is_ok()
            && self.complete(grid, rules, shortcuts).is_ok()
        {
            self.effort.store(0, Ordering::Relaxed);
        }
    }

    /// Whether two floor cells are known to lie in different regions.
    pub(crate) fn are_apart(&self, a: Cell, b: Cell) -> bool {
        self.regions.get().is_some_and(|regions| regions.of(a) != regions.of(b))
    }

    pub(crate) fn core(&self) -> Option<&Core> {
        self.core.get().map(Box::as_ref)
    }
}
