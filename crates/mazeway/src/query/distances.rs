//! The least cost to every cell.

use std::fmt;

use fearless_simd::Level;

use super::plan::{Kernel, Plan};
use super::{Kernels, Solver, refuse_steps};
use crate::search::moves::Moves;
use crate::search::weight::Scale;
use crate::search::{Goals, general};
use crate::{Cell, Cost, Error, ErrorKind, Grid, Rules};

/// The least cost from the nearest start to every cell of a grid, from [`Solver::distances`].
#[derive(Clone)]
pub struct Distances {
    rows: usize,
    cols: usize,
    /// From one row of labels to the next.
    stride: usize,
    scale: Scale,
    labels: Labels,
}

/// One more than each cell's weight, or 0 where it is not reached.
#[derive(Clone)]
enum Labels {
    Steps(Vec<u32>),
    Narrow(Vec<u64>),
    Wide(Vec<u128>),
}

impl Solver {
    /// The least cost from the nearest of `starts` to every cell. For a ball these are the cells
    /// where it can come to rest; no goal catches it.
    ///
    /// # Complexity
    ///
    /// Linear time and 4 bytes a cell for plain walking. Otherwise O(n log n) time for n cells, and 8
    /// bytes a cell, or 16 where diagonals meet very costly terrain.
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
        let plan = Plan::new(grid, rules)?;
        if starts.is_empty() {
            return Err(Error::new(ErrorKind::Cell, "there is no start: give at least one"));
        }
        starts.iter().try_for_each(|&start| grid.check_end("start", start))?;

        let scale = Scale::of(grid, rules);
        let (labels, stride) = match plan.kernel {
            Kernel::Blocks => {
                (self.search(|kernels| kernels.flooded(grid, starts))?, grid.padded_cols())
            }
            Kernel::Corridors => {
                let steps = self.search(|kernels| kernels.corridors.field(grid, starts))?;
                (Labels::Steps(steps), grid.padded_cols())
            }
            Kernel::Terrain | Kernel::Roll | Kernel::General => {
                (weighed(grid, starts, rules, scale)?, grid.cols())
            }
        };
        Ok(Distances { rows: grid.rows(), cols: grid.cols(), stride, scale, labels })
    }
}

impl Kernels {
    fn flooded(&mut self, grid: &Grid, starts: &[Cell]) -> Result<Labels, Error> {
        if let &[start] = starts
            && let Some(steps) = self.block_field.field(Level::new(), grid, start, true)?
        {
            return Ok(Labels::Steps(steps));
        }
        self.corridors.field(grid, starts).map(Labels::Steps)
    }
}

fn weighed(grid: &Grid, starts: &[Cell], rules: Rules, scale: Scale) -> Result<Labels, Error> {
    let no_goals = Goals::new(&[])?;
    let moves = Moves::new(grid, &no_goals, rules)?;
    if scale.needs_u128() {
        general::field(&moves, scale, starts).map(Labels::Wide)
    } else {
        general::field(&moves, scale, starts).map(Labels::Narrow)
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
        is_inside.then(|| self.at(cell.row * self.stride + cell.col))?
    }

    /// What [`Distances::get`] gives for each cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Option<Cost>> + '_ {
        let row = |row: usize| row * self.stride..row * self.stride + self.cols;
        (0..self.rows).flat_map(row).map(|index| self.at(index))
    }

    /// Writes what [`Distances::iter`] gives to `values`, each through `convert`, for as long as both
    /// last. This is several times quicker than a loop over the iterator.
    pub fn fill<T>(&self, values: &mut [T], convert: impl Fn(Option<Cost>) -> T) {
        let Labels::Steps(labels) = &self.labels else {
            return values
                .iter_mut()
                .zip(self.iter())
                .for_each(|(value, cost)| *value = convert(cost));
        };
        for (values, labels) in values.chunks_mut(self.cols).zip(labels.chunks(self.stride)) {
            values
                .iter_mut()
                .zip(labels)
                .for_each(|(value, &label)| *value = convert(steps(label)));
        }
    }

    #[inline]
    fn at(&self, index: usize) -> Option<Cost> {
        let label = match &self.labels {
            Labels::Steps(labels) => return steps(labels[index]),
            Labels::Narrow(labels) => labels[index].into(),
            Labels::Wide(labels) => labels[index],
        };
        label.checked_sub(1).map(|weight| self.scale.cost(weight))
    }
}

#[inline]
fn steps(label: u32) -> Option<Cost> {
    label.checked_sub(1).map(|steps| u64::from(steps).into())
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Distances");
        fields.field("rows", &self.rows).field("cols", &self.cols).finish_non_exhaustive()
    }
}
