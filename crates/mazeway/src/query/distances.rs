//! The least cost to every cell.

use std::fmt;

use super::{Solver, refuse_steps};
use crate::search::moves::Moves;
use crate::search::weight::Scale;
use crate::search::{Goals, general};
use crate::{Cell, Cost, Error, ErrorKind, Grid, Rules};

/// The least cost from the nearest start to every cell of a grid, from [`Solver::distances`].
#[derive(Clone)]
pub struct Distances {
    rows: usize,
    cols: usize,
    scale: Scale,
    labels: Labels,
}

/// One more than each cell's weight, or 0 where it is not reached.
#[derive(Clone)]
enum Labels {
    Narrow(Vec<u64>),
    Wide(Vec<u128>),
}

impl Solver {
    /// The least cost from the nearest of `starts` to every cell. For a ball these are the cells
    /// where it can come to rest; no goal catches it.
    ///
    /// # Complexity
    ///
    /// O(n log n) time for n cells. The result takes 8 bytes a cell, or 16 where diagonals meet
    /// very costly terrain.
    ///
    /// # Errors
    ///
    /// The rules do not combine or ask for [`Rules::steps`], there is no start, a start is a wall or
    /// off the grid, or memory runs out.
    pub fn distances(
        &mut self,
        grid: &Grid,
        starts: &[Cell],
        rules: Rules,
    ) -> Result<Distances, Error> {
        refuse_steps(rules, "distances are least costs, not walks of a given length")?;
        rules.validate(grid)?;
        if starts.is_empty() {
            return Err(Error::new(ErrorKind::Cell, "there is no start: give at least one"));
        }
        starts.iter().try_for_each(|&start| grid.check_end("start", start))?;

        let (no_goals, scale) = (Goals::new(&[]), Scale::of(grid, rules));
        let moves = Moves::new(grid, &no_goals, rules)?;
        let labels = if scale.needs_u128() {
            Labels::Wide(general::field(&moves, scale, starts)?)
        } else {
            Labels::Narrow(general::field(&moves, scale, starts)?)
        };
        Ok(Distances { rows: grid.rows(), cols: grid.cols(), scale, labels })
    }
}

impl Distances {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The least cost to `cell`, or `None` if it is a wall, off the grid or not reached. Takes
    /// constant time.
    pub fn get(&self, cell: Cell) -> Option<Cost> {
        let is_inside = cell.row < self.rows && cell.col < self.cols;
        is_inside.then(|| self.at(cell.row * self.cols + cell.col))?
    }

    /// What [`Distances::get`] gives for each cell, in reading order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        (0..self.rows * self.cols).map(|index| self.at(index))
    }

    #[inline]
    fn at(&self, index: usize) -> Option<Cost> {
        let label = match &self.labels {
            Labels::Narrow(labels) => labels[index].into(),
            Labels::Wide(labels) => labels[index],
        };
        label.checked_sub(1).map(|weight| self.scale.cost(weight))
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Distances");
        fields.field("rows", &self.rows).field("cols", &self.cols).finish_non_exhaustive()
    }
}
