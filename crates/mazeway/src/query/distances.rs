//! The least cost to every cell.

use std::borrow::Cow;

use fearless_simd::Level;

use super::field::{Distances, Labels};
use super::plan::{Ask, Kernel, Scope};
use super::question::steps_of;
use super::{Question, Solver, cropped};
use crate::cost_step::CostStep;
use crate::search::Starts;
use crate::search::world::Board;
use crate::{Cell, Cost, Error, Grid, Rules, memory};

impl Solver {
    /// The least cost from the nearest of `starts` to every cell. For a ball these are the cells
    /// where it can come to rest; no goal catches it. In a puzzle it is the least cost of standing
    /// there, whatever is held.
    ///
    /// # Complexity
    ///
    /// O(n log n) time for n cells, and 2 to 8 bytes a cell for a walker. A ball or a puzzle takes about 40 for each state.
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
        self.ask(Ask::Distances, Question::new(grid, Starts::free(starts), &[], rules), Self::field)
    }

    /// [`Solver::distances`] from starts that have each cost something already: 0 or more, and up to 10^9
    /// [steps](Grid::cost_step).
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distances`], or a cost is past those limits, or has a fraction on a grid that
    /// has none.
    pub fn distances_with_costs(
        &mut self,
        grid: &Grid,
        starts: &[(Cell, f64)],
        rules: Rules,
    ) -> Result<Distances, Error> {
        let cells = memory::collect(starts.iter().map(|&(cell, _)| cell))?;
        let costs = &steps_of("start", grid, starts.iter().copied())?;
        let question = Question::new(grid, Starts { cells: &cells, costs }, &[], rules);
        self.ask(Ask::Distances, question, Self::field)
    }

    /// For each cell in reading order, the least of any start's value plus the cost from there, or infinity.
    ///
    /// `start_costs` has a value for each cell: infinity if it is no start, and else any number, so a game's
    /// map for fleeing is a field of distances times -1.2, put through this. The values of walls are ignored, and
    /// the others are rounded to the grid's [step](Grid::cost_step), or to three decimals if it has none.
    ///
    /// ```
    /// use mazeway::{Grid, Rules, Solver};
    ///
    /// let start_costs = [-3.0, f64::INFINITY, f64::INFINITY, f64::INFINITY, 0.0];
    /// let field = Solver::new().distances_from_array(&Grid::new(1, 5)?, &start_costs, Rules::walk())?;
    /// assert_eq!(field, [-3.0, -2.0, -1.0, 0.0, 0.0]);
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distances_with_costs`], where the limit is on the span of the values.
    pub fn distances_from_array(
        &mut self,
        grid: &Grid,
        start_costs: &[f64],
        rules: Rules,
    ) -> Result<Vec<f64>, Error> {
        Grid::check_values(grid.rows(), grid.cols(), start_costs.len())?;
        let (mut starts, mut least) = (memory::with_capacity(start_costs.len())?, 0.0);
        // A blocked cell, or one where a body has no room, is as much a wall as any.
        let question = Question::new(grid, Starts::free(&[]), &[], rules);
        let is_open = self.ask(Ask::Preparation, question, |_, question| {
            memory::collect(grid.cells().map(|cell| question.board.is_open(cell)))
        })?;
        for ((cell, &cost), _) in grid
            .cells()
            .zip(start_costs)
            .zip(is_open)
            .filter(|&((_, &cost), is_open)| is_open && cost != f64::INFINITY)
        {
            if !cost.is_finite() {
                return Err(Error::input(format!(
                    "the start {cell} has the value {cost}: give a number, or inf for none"
                )));
            }
            starts.push((cell, cost));
            least = cost.min(least);
        }
        let grid = &*fine_enough_for(&starts, grid, rules)?;
        let (step, mut values) =
            (grid.step(), memory::collect(start_costs.iter().map(|_| f64::INFINITY))?);
        let offset = step.steps_in(least);
        starts.iter_mut().for_each(|(_, cost)| *cost = step.times(step.steps_in(*cost) - offset));
        if !starts.is_empty() {
            let most = rules.max_cost.map_or(f64::INFINITY, |most| most.get());
            let field = self.distances_with_costs(
                grid,
                &starts,
                rules.max_cost(most - step.times(offset)),
            )?;
            let value = |cost: Cost| step.times(cost.in_steps_of(CostStep::ONE).to_f64() + offset);
            field.fill(&mut values, |cost| cost.map_or(f64::INFINITY, value));
        }
        Ok(values)
    }

    /// The cells that cost at most `max_cost` from `start`, in reading order and with their costs. The
    /// work is bounded by that, however large the grid is, once it has room worked out for any
    /// [body](Rules::agent).
    ///
    /// ```
    /// use mazeway::{Cell, Grid, Rules, Solver};
    ///
    /// let range = Solver::new().within(&Grid::new(999, 999)?, Cell::new(0, 0), 1, Rules::walk())?;
    /// assert_eq!(range[2], (Cell::new(1, 0), 1.into()));
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distances`].
    pub fn within(
        &mut self,
        grid: &Grid,
        start: Cell,
        max_cost: impl Into<f64>,
        rules: Rules,
    ) -> Result<Vec<(Cell, Cost)>, Error> {
        let max_cost = max_cost.into();
        let is_tighter = rules.max_cost.is_some_and(|own| own.get() < max_cost);
        let rules = if is_tighter { rules } else { rules.max_cost(max_cost) };
        memory::collect(self.distances(grid, &[start], rules)?.reached())
    }

    pub(super) fn field(&mut self, question: &Question) -> Result<Distances, Error> {
        let &Question { board: Board { grid, .. }, starts, rules, plan, .. } = question;
        let Scope::Cropped(max_cost) = plan.scope else {
            return Ok(Distances::new(grid, grid.area(), self.labels(question)?, rules));
        };
        let (part, area) = cropped::around(grid, starts.cells, grid.most_moves(max_cost))?;
        let cells = &memory::collect(starts.cells.iter().filter_map(|&cell| area.inner(cell)))?;
        let unbounded = Rules { max_cost: None, ..rules };
        let in_part = Question::new(&part, Starts { cells, ..starts }, &[], unbounded)
            .planned(Ask::Distances)?;
        Ok(Distances::new(grid, area, self.labels(&in_part)?, rules))
    }

    fn labels(&mut self, question: &Question) -> Result<Labels, Error> {
        let (&Question { board: Board { grid, .. }, starts, plan, .. }, kernels) =
            (question, &mut self.kernels);
        let unless_handed_over = match plan.kernel {
            Kernel::Corridors => Some(Labels::Steps(
                kernels.corridors.field(grid, starts.cells)?,
                grid.padded_cols(),
            )),
            Kernel::Sweeps => {
                kernels.sweep.field(Level::new(), &question.world()?, starts)?.map(Labels::Swept)
            }
            _ => None,
        };
        match unless_handed_over {
            Some(labels) => Ok(labels),
            None => self.by_states(
                question,
                question.world()?.without_an_end().for_best_routes(),
                |search, world| search.field(world, starts).map(Labels::Searched),
            ),
        }
    }
}

/// A grid whose costs are whole is copied with the coarsest step that the values of the `starts` allow.
fn fine_enough_for<'a>(
    starts: &[(Cell, f64)],
    grid: &'a Grid,
    rules: Rules,
) -> Result<Cow<'a, Grid>, Error> {
    let fits = |&parts: &u16| {
        let mut steps = starts.iter().map(|(_, value)| value * f64::from(parts));
        steps.all(|steps| (steps - (steps + 0.5_f64.copysign(steps)) as i64 as f64).abs() < 1e-6)
    };
    let parts = [1, 10, 100].into_iter().find(fits).unwrap_or(1000);
    if parts == 1 || grid.step() != CostStep::ONE {
        return Ok(Cow::Borrowed(grid));
    }
    let finer = if rules.rolls { None } else { grid.with_step_divided_by(parts)? };
    let fault = "the values of the starts have finer fractions than this maze and these rules can count in: round them";
    finer.map(Cow::Owned).ok_or_else(|| Error::input(fault))
}
