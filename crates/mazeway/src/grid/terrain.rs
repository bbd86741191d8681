//! The cost of entering each cell.

use super::Grid;
use crate::cost_step::{self, CostStep};
use crate::message::message;
use crate::{Cell, Error, ErrorKind, memory};

#[derive(Clone)]
pub(super) struct Terrain {
    /// Never 0. A wall keeps a cost for when it becomes floor.
    costs: Vec<u16>,
    /// No floor cell costs less, and none more. A change may leave them looser than they could be.
    least: u16,
    most: u16,
    step: CostStep,
}

impl Terrain {
    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        Ok(self.with_costs(memory::copy(&self.costs)?))
    }

    /// With the same step and bounds, for some of the same costs.
    pub(super) fn with_costs(&self, costs: Vec<u16>) -> Self {
        Self { costs, ..*self }
    }

    pub(super) fn allow_for(&mut self, index: usize) {
        (self.least, self.most) =
            (self.least.min(self.costs[index]), self.most.max(self.costs[index]));
    }
}

impl Grid {
    /// A grid with terrain, from the cost of entering each cell, row after row. 0 is a wall. Takes
    /// time linear in the cells.
    ///
    /// # Errors
    ///
    /// As for [`Grid::new`], or `costs` does not hold `rows × cols` values.
    pub fn from_costs(rows: usize, cols: usize, costs: &[u16]) -> Result<Self, Error> {
        Self::from_steps(rows, cols, memory::copy(costs)?, CostStep::ONE)
    }

    /// [`Grid::from_costs`] with each cost rounded to a multiple of `step`, from 1 to 65535 times it. 0
    /// and infinity are walls. Routes and distances then report their costs in the same units as `costs`.
    ///
    /// ```
    /// use mazeway::{Cell, Grid, Rules, Solver};
    ///
    /// let grid = Grid::from_fractional_costs(1, 3, &[1.0, 0.1, 0.204], 0.01)?;
    /// let route = Solver::new().solve(&grid, Cell::new(0, 0), &[Cell::new(0, 2)], Rules::walk())?;
    /// assert_eq!(route.unwrap().cost().to_f64(), 0.3);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Grid::from_costs`], the step is outside 10^-9 to 10^9, or a cost does not fit it.
    pub fn from_fractional_costs(
        rows: usize,
        cols: usize,
        costs: &[f64],
        step: f64,
    ) -> Result<Self, Error> {
        Self::check_values(rows, cols, costs.len())?;
        let (step, mut steps) = (CostStep::new(step)?, memory::zeroed(costs.len())?);
        for (index, (steps, &cost)) in steps.iter_mut().zip(costs).enumerate() {
            *steps = step.of_cell(cost).map_err(|fault| {
                let place = Cell::new(index / cols, index % cols);
                let error = Error::input(format!("the cost {cost} at {place} {fault}"));
                let advice = || message!("Instead, ", cost_step::advice(costs.iter().copied()));
                if cost > 0.0 { error.with_hint(advice()) } else { error }
            })?;
        }
        Self::from_steps(rows, cols, steps, step)
    }

    fn from_steps(
        rows: usize,
        cols: usize,
        mut steps: Vec<u16>,
        step: CostStep,
    ) -> Result<Self, Error> {
        Self::check_values(rows, cols, steps.len())?;
        let mut grid = Self::from_floor_slice(rows, cols, &steps, |&cost| cost != 0)?;
        let of_a_wall = step.plain_or_most();
        steps.iter_mut().for_each(|cost| *cost = if *cost == 0 { of_a_wall } else { *cost });
        grid.set_terrain(steps, step);
        Ok(grid)
    }

    pub(crate) fn set_terrain(&mut self, costs: Vec<u16>, step: CostStep) {
        let mut terrain = Terrain { costs, least: u16::MAX, most: 1, step };
        for cell in self.cells().filter(|&cell| self.is_floor(cell)) {
            terrain.allow_for(self.cell_index(cell));
        }
        self.terrain = Some(terrain);
    }

    /// What [`Grid::cost`] and [`Grid::set_cost`] count in. It is 1 unless the costs are fractional.
    pub fn cost_step(&self) -> f64 {
        self.step().times(1.0)
    }

    #[inline]
    pub(crate) fn step(&self) -> CostStep {
        self.terrain.as_ref().map_or(CostStep::ONE, |terrain| terrain.step)
    }

    /// Whether the grid has terrain costs. Without them every floor cell costs 1.
    pub fn has_terrain(&self) -> bool {
        self.terrain.is_some()
    }

    /// What entering `cell` costs in [steps](Grid::cost_step), or `None` for a wall or a cell off the
    /// grid. Takes constant time.
    pub fn cost(&self, cell: Cell) -> Option<u16> {
        (!self.is_wall(cell)).then(|| self.floor_cost(cell))
    }

    /// Sets what entering `cell` costs in [steps](Grid::cost_step); 0 makes it a wall. Takes constant time,
    /// but for the first cost above 1 on a grid without terrain, which gives it terrain for good, in
    /// linear time.
    ///
    /// # Errors
    ///
    /// The cell is off the grid, the cost is above 1 on a grid of thin walls, or memory runs out.
    pub fn set_cost(&mut self, cell: Cell, cost: u16) -> Result<(), Error> {
        self.check_contains("cell", cell)?;
        if cost > 1 && !self.has_terrain() {
            if self.has_thin_walls() {
                return Err(Error::new(ErrorKind::Options, "a grid of thin walls has no terrain"));
            }
            let mut costs = memory::zeroed(self.cell_count())?;
            costs.fill(1);
            self.set_terrain(costs, CostStep::ONE);
        }
        let index = self.cell_index(cell);
        if let Some(terrain) = self.terrain.as_mut().filter(|_| cost > 0) {
            terrain.costs[index] = cost;
        }
        self.set_wall(cell, cost == 0)
    }

    /// [`Grid::cost`] in the units that routes report.
    pub fn fractional_cost(&self, cell: Cell) -> Option<f64> {
        self.cost(cell).map(|steps| self.step().times(steps.into()))
    }

    /// [`Grid::set_cost`] to the multiple of the [step](Grid::cost_step) that is nearest to `cost`.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::set_cost`], or that is not 1 to 65535 steps, nor 0 or infinity for a wall.
    pub fn set_fractional_cost(&mut self, cell: Cell, cost: f64) -> Result<(), Error> {
        let step = self.cost_step();
        let misfit = |fault| Error::input(format!("in steps of {step}, the cost {cost} {fault}"));
        self.set_cost(cell, self.step().of_cell(cost).map_err(misfit)?)
    }

    #[inline]
    pub(crate) fn floor_cost(&self, cell: Cell) -> u16 {
        self.terrain.as_ref().map_or(1, |terrain| terrain.costs[self.cell_index(cell)])
    }

    /// The costs in reading order, if there is terrain. Those of walls mean nothing.
    pub(crate) fn terrain_costs(&self) -> Option<&[u16]> {
        self.terrain.as_ref().map(|terrain| &terrain.costs[..])
    }

    /// Whether that is known of all floor, and holds for a broken wall too.
    pub(crate) fn costs_one_everywhere(&self) -> bool {
        self.cost_bounds().1 == 1 && self.step() == CostStep::ONE
    }

    /// A lower and an upper bound on what entering a floor cell costs.
    pub(crate) fn cost_bounds(&self) -> (u64, u64) {
        self.terrain.as_ref().map_or((1, 1), |terrain| (terrain.least.into(), terrain.most.into()))
    }
}
