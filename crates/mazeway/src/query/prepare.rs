//! Preparing a grid on request.

use super::plan::{Kernel, Plan};
use crate::search::prepared::Prepared;
use crate::{Error, Grid, Rules};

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
        let plan = Plan::new(self, rules)?;
        if plan.kernel == Kernel::Roll {
            self.barriers()?;
        }
        self.attach::<Prepared>().complete(self, rules, plan.shortcuts)
    }
}
