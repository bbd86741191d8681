//! What a grid works out once in order to answer many queries quickly.

mod corners;
mod dead_ends;
mod regions;

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub(crate) use self::corners::{CornerGraph, Edge};
pub(crate) use self::dead_ends::DeadEnds;
use self::regions::Regions;
use super::Grid;
use crate::{Cell, Diagonal, Error, Rules, memory};

/// Roughly what preparing costs, in nanoseconds a cell.
const COST_PER_CELL: i64 = 5;
/// A speck or a rectangle of wall has four corners. Where islands have fewer than this on average, the
/// space between them is open and flooding blocks is quicker than jumping.
const FEWEST_CORNERS_PER_ISLAND: usize = 6;
/// Past this many corners a graph takes more memory than it is worth.
const MOST_CORNERS: usize = 1 << 22;

/// Every part is optional, and none changes an answer. All are dropped when a wall changes.
#[derive(Default)]
pub(super) struct Prepared {
    regions: OnceLock<Arc<Regions>>,
    core: OnceLock<Arc<Core>>,
    /// Nanoseconds spent on queries that preparing would have sped up.
    effort: AtomicI64,
}

/// The grid split into dead ends and the rest.
pub(crate) struct Core {
    pub(crate) dead_ends: DeadEnds,
    /// The grid with its dead ends filled in.
    pub(crate) grid: Grid,
    /// One for each order of the straight moves, and one for diagonals. `None` if it would not pay.
    graphs: [OnceLock<Option<Box<CornerGraph>>>; 25],
}

impl Core {
    pub(crate) fn graph(&self, rules: Rules) -> Option<&CornerGraph> {
        self.slot(rules)?.get()?.as_deref()
    }

    fn slot(&self, rules: Rules) -> Option<&OnceLock<Option<Box<CornerGraph>>>> {
        let index = if rules.has_diagonals() { 24 } else { rules.order.straight_index() };
        rules.has_direct_routes().then(|| &self.graphs[index])
    }
}

impl Clone for Prepared {
    fn clone(&self) -> Self {
        Self { regions: self.regions.clone(), core: self.core.clone(), effort: 0.into() }
    }
}

impl Grid {
    /// Works out what makes many queries under `rules` quicker: which cells solid walls part, where the
    /// dead ends are, and, where it pays, how the corners of walls see each other.
    ///
    /// Answers stay exactly the same. Changing a wall drops the preparation, so call this again
    /// afterwards. A grid can be prepared for several rules, and while other threads use it.
    ///
    /// ```
    /// use mazeway::{Cell, Grid, Rules, Solver};
    ///
    /// let grid = Grid::from_walls(1, 3, &[0, 1, 0])?;
    /// grid.prepare(Rules::walk())?;
    /// assert_eq!(Solver::new().solve(&grid, Cell::new(0, 0), &[Cell::new(0, 2)], Rules::walk())?, None);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// A few passes over the grid, plus the lines of sight from each corner: milliseconds at 512×512.
    /// It takes up to 6 bytes a cell, and about 100 for each corner.
    ///
    /// # Errors
    ///
    /// Those of [`Rules::validate`], or memory runs out.
    pub fn prepare(&self, rules: Rules) -> Result<(), Error> {
        rules.validate(self)?;
        let prepared = &self.prepared;
        if rules.rolls {
            self.barriers()?;
        }
        if !uses_regions(rules) {
            return Ok(());
        }
        let regions = memory::get_or_make(&prepared.regions, || Ok(Arc::new(Regions::new(self))))?;
        if !self.uses_core(rules) {
            return Ok(());
        }
        let core = memory::get_or_make(&prepared.core, || {
            let (dead_ends, grid) = DeadEnds::peel(self)?;
            Ok(Arc::new(Core { dead_ends, grid, graphs: Default::default() }))
        })?;
        if let Some(slot) = core.slot(rules) {
            // Every island offers a second way round, which floods take together and jumps one by one.
            // With diagonals there is no flood, and jumps beat the general search everywhere.
            let islands = if rules.has_diagonals() { 0 } else { regions.islands() };
            memory::get_or_make(slot, || {
                if self.has_thin_walls() || islands > core.grid.blocks_with_floor() {
                    return Ok(None);
                }
                let worthwhile = FEWEST_CORNERS_PER_ISLAND * islands..MOST_CORNERS;
                Ok(CornerGraph::new(&core.grid, rules, worthwhile)?.map(Box::new))
            })?;
        }
        Ok(())
    }

    pub(crate) fn is_prepared(&self, rules: Rules) -> bool {
        let has_core = |core: &Core| core.slot(rules).is_none_or(|slot| slot.get().is_some());
        (!uses_regions(rules) || self.prepared.regions.get().is_some())
            && (!self.uses_core(rules) || self.core(rules).is_some_and(has_core))
    }

    pub(crate) fn add_effort(&self, time: Duration) {
        self.prepared.effort.fetch_add(time.as_nanos() as i64, Ordering::Relaxed);
    }

    /// Prepares once queries have taken as long as preparing will, which is never more than twice
    /// as costly as the better choice would have been.
    pub(crate) fn prepare_if_it_pays(&self, rules: Rules) {
        let (effort, cost) = (&self.prepared.effort, COST_PER_CELL * self.cell_count() as i64);
        let claim = |spent| (spent > cost).then_some(i64::MIN);
        // Other threads carry on unprepared meanwhile, and all do for good if memory runs out.
        if effort.fetch_update(Ordering::Relaxed, Ordering::Relaxed, claim).is_ok()
            && self.prepare(rules).is_ok()
        {
            effort.store(0, Ordering::Relaxed);
        }
    }

    /// Whether preparation has shown that no route joins two floor cells.
    pub(crate) fn are_apart(&self, a: Cell, b: Cell, rules: Rules) -> bool {
        let regions = self.prepared.regions.get().filter(|_| uses_regions(rules));
        regions.is_some_and(|regions| regions.of(a) != regions.of(b))
    }

    pub(crate) fn core(&self, rules: Rules) -> Option<&Core> {
        self.prepared.core.get().filter(|_| self.uses_core(rules)).map(Arc::as_ref)
    }

    /// A cell with one straight neighbour has no diagonal moves either, unless corners may be cut.
    fn uses_core(&self, rules: Rules) -> bool {
        !rules.rolls
            && self.is_flat()
            && matches!(rules.diagonal, Diagonal::Never | Diagonal::NoWall)
    }

    fn blocks_with_floor(&self) -> usize {
        self.blocks.iter().filter(|block| block.iter().any(|&row| row != 0)).count()
    }
}

/// Only a move between two walls joins cells that straight steps do not.
fn uses_regions(rules: Rules) -> bool {
    rules.diagonal != Diagonal::Always
}
