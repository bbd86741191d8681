//! The least cost to every cell.

use std::fmt;

use fearless_simd::Level;

use super::plan::{Kernel, Plan};
use super::{Kernels, Solver, refuse_steps};
use crate::search::moves::Moves;
use crate::search::sweep::SweptField;
use crate::search::weight::Scale;
use crate::search::{Goals, general};
use crate::{Cell, Cost, Error, ErrorKind, Grid, Rules};

/// The least cost from the nearest start to every cell of a grid, from [`Solver::distances`].
#[derive(Clone)]
pub struct Distances {
    rows: usize,
    cols: usize,
    labels: Labels,
}

/// In the form that a kernel leaves them.
#[derive(Clone)]
enum Labels {
    /// One more than the steps to each cell or else 0, in rows that are so far apart.
    Steps(Vec<u32>, usize),
    Swept(SweptField),
    /// In reading order.
    Costs(Vec<Option<Cost>>),
    /// One more than the weight of each cell or else 0, in reading order.
    Narrow(Vec<u64>, Scale),
    Wide(Vec<u128>, Scale),
}

impl Solver {
    /// The least cost from the nearest of `starts` to every cell. For a ball these are the cells
    /// where it can come to rest; no goal catches it. In a puzzle it is the least cost of standing
    /// there, whatever is held.
    ///
    /// # Complexity
    ///
    /// Linear time and 4 bytes a cell for plain walking. Otherwise O(n log n) time for n cells, and 4
    /// bytes a cell for a walker or 8 for a ball. Very great costs take up to 16.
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

        let steps = |labels| Labels::Steps(labels, grid.padded_cols());
        let labels = match plan.kernel {
            Kernel::Blocks => steps(self.search(|kernels| kernels.flooded(grid, starts))?),
            Kernel::Corridors => {
                steps(self.search(|kernels| kernels.corridors.field(grid, starts))?)
            }
            Kernel::Jumps | Kernel::Sweeps => {
                match SweptField::new(Level::new(), grid, starts, rules)? {
                    Some(field) => Labels::Swept(field),
                    None => weighed(grid, starts, rules)?,
                }
            }
            Kernel::Puzzle | Kernel::Planes | Kernel::TurningSweeps => {
                Labels::Costs(self.puzzle(grid, &[], rules, |search, world| {
                    search.field(&world.without_an_end().for_best_routes(), starts)
                })?)
            }
            Kernel::Roll => weighed(grid, starts, rules)?,
        };
        Ok(Distances { rows: grid.rows(), cols: grid.cols(), labels })
    }
}

impl Kernels {
    fn flooded(&mut self, grid: &Grid, starts: &[Cell]) -> Result<Vec<u32>, Error> {
        if let &[start] = starts
            && let Some(steps) = self.block_field.field(Level::new(), grid, start, true)?
        {
            return Ok(steps);
        }
        self.corridors.field(grid, starts)
    }
}

fn weighed(grid: &Grid, starts: &[Cell], rules: Rules) -> Result<Labels, Error> {
    let no_goals = Goals::new(&[])?;
    let (moves, scale) = (Moves::new(grid, &no_goals, rules)?, Scale::of(grid, rules));
    Ok(match scale.needs_u128() {
        true => Labels::Wide(general::field(&moves, scale, starts)?, scale),
        false => Labels::Narrow(general::field(&moves, scale, starts)?, scale),
    })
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
        is_inside.then(|| self.at(cell))?
    }

    /// What [`Distances::get`] gives for each cell, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Option<Cost>> + '_ {
        (0..self.rows)
            .flat_map(move |row| (0..self.cols).map(move |col| self.at(Cell::new(row, col))))
    }

    /// Writes what [`Distances::iter`] gives to `values`, each through `convert`, for as long as both
    /// last. This is several times quicker than a loop over the iterator.
    pub fn fill<T>(&self, values: &mut [T], convert: impl Fn(Option<Cost>) -> T) {
        for (row, values) in (0..self.rows).zip(values.chunks_mut(self.cols)) {
            if let Labels::Steps(labels, stride) = &self.labels {
                for (value, &label) in values.iter_mut().zip(&labels[row * stride..]) {
                    *value = convert(steps(label));
                }
            } else {
                for (col, value) in values.iter_mut().enumerate() {
                    *value = convert(self.at(Cell::new(row, col)));
                }
            }
        }
    }

    #[inline]
    fn at(&self, cell: Cell) -> Option<Cost> {
        let index = cell.row * self.cols + cell.col;
        let (label, scale) = match &self.labels {
            Labels::Steps(labels, stride) => return steps(labels[cell.row * stride + cell.col]),
            Labels::Swept(field) => return field.get(cell),
            Labels::Costs(costs) => return costs[index],
            Labels::Narrow(labels, scale) => (labels[index].into(), scale),
            Labels::Wide(labels, scale) => (labels[index], scale),
        };
        label.checked_sub(1).map(|weight| scale.cost(weight))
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
