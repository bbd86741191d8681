//! Preparing a grid, on request or once it pays.
//!
//! A solver that may prepare adds up the work of its queries since the last change to a wall. When that
//! comes to what the next part of the preparation will take, it makes that part. So it never spends
//! much more than twice what the better of always and never preparing would. Work is counted and not
//! timed, which makes the choice repeatable.

use std::sync::atomic::Ordering::Relaxed;

use super::plan::{Ask, Kernel};
use super::{Kernels, Question, Solver};
use crate::search::Starts;
use crate::search::kernels::prepared::{Part, Prepared, Shortcuts};
use crate::search::world::Board;
use crate::{Error, Grid, Rules};

impl Grid {
    /// Works out what makes many queries under `rules` quicker: which cells solid walls part, where the
    /// dead ends are, and, where it pays, how the corners of walls see each other and how far they are
    /// from sixteen landmarks.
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
    /// Linear in the cells: up to about seventeen distance fields. It takes 4 bytes a cell, and about
    /// 100 for each corner.
    ///
    /// # Errors
    ///
    /// Those of [`Rules::validate`], or memory runs out.
    pub fn prepare(&self, rules: Rules) -> Result<(), Error> {
        let question = Question::new(self, Starts::free(&[]), &[], rules);
        Solver::new().ask(Ask::Preparation, question, |solver, question| {
            if question.plan.kernel == Kernel::Roll {
                question.grid().barriers()?;
            }
            while let Some(part) = missing(question) {
                solver.add(part, question.grid(), question.rules)?;
            }
            Ok(())
        })
    }
}

fn missing(Question { board: Board { grid, .. }, rules, plan, .. }: &Question) -> Option<Part> {
    match grid.attachment::<Prepared>() {
        Some(prepared) => prepared.missing(*rules, plan.shortcuts),
        None => (plan.shortcuts >= Shortcuts::Regions).then_some(Part::Regions),
    }
}

impl Solver {
    fn add(&mut self, part: Part, grid: &Grid, rules: Rules) -> Result<(), Error> {
        grid.attach::<Prepared>().add(part, grid, rules, |core, landmark| {
            let distances = self.distances(
                core,
                &[landmark],
                Rules {
                    steps: None,
                    nearest: false,
                    max_cost: None,
                    smooth: false,
                    world: false,
                    ..rules
                },
            )?;
            Ok(move |cell| distances.get(cell))
        })
    }

    /// Runs a `query`, with the next part of the preparation before it if that now pays.
    #[inline]
    pub(super) fn preparing<T>(
        &mut self,
        question: &Question,
        query: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let &Question { board: Board { grid, .. }, rules, .. } = question;
        let Some(part) = self.auto_prepare.then(|| missing(question)).flatten() else {
            return query(self);
        };
        // Until the work has paid for a census, not even the cost is worth knowing.
        let pays = |effort: i64| {
            effort > grid.cell_count() as i64 / 4
                && effort > part.cost(grid.census(), grid.cell_count(), rules) as i64
        };
        // Other threads carry on meanwhile, and all do for good if memory runs out.
        let claim = |effort| pays(effort).then_some(i64::MIN);
        if grid.effort().fetch_update(Relaxed, Relaxed, claim).is_ok()
            && self.add(part, grid, rules).is_ok()
        {
            grid.effort().store(0, Relaxed);
        }
        self.kernels.take_work();
        let answer = query(self);
        grid.effort().fetch_add(self.kernels.take_work() as i64, Relaxed);
        answer
    }
}

impl Kernels {
    /// About how many nanoseconds the searches for routes have taken since this was last asked.
    fn take_work(&mut self) -> u64 {
        // Enough for the steps around a search, and for one on a small grid.
        const LEAST: u64 = 200;
        let counts = [
            (self.block_walk.take_visits(), 17),
            (self.corridors.take_cells(), 5),
            (self.jump.take_work(), 6),
            (self.sweep.take_visits(), 250),
            (self.roll.take_stops(), 20),
        ];
        LEAST
            + counts.into_iter().map(|(count, nanoseconds)| count as u64 * nanoseconds).sum::<u64>()
    }
}
