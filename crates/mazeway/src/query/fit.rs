//! Whether an answer belongs to a grid.

use crate::{Cell, Error, Grid, Route};

impl Grid {
    pub(crate) fn check_route_fits(&self, route: &Route) -> Result<(), Error> {
        self.check_cell_fits(route.start())?;
        let mut strokes = route.strokes().peekable();
        while let Some((mut cell, direction, end)) = strokes.next() {
            while cell != end {
                if !self.can_step(cell, direction) {
                    return Err(self.misfit(cell.step(direction)));
                }
                cell = cell.step(direction);
            }
            // Only the last roll can have ended in a hole.
            if route.rolls() && strokes.peek().is_some() && self.can_step(end, direction) {
                return Err(another(&format!("its ball stops at {end} with no wall ahead")));
            }
        }
        Ok(())
    }

    pub(crate) fn check_cell_fits(&self, cell: Cell) -> Result<(), Error> {
        if self.is_wall(cell) { Err(self.misfit(cell)) } else { Ok(()) }
    }

    fn misfit(&self, cell: Cell) -> Error {
        another(&match self.contains(cell) {
            true => format!("it meets a wall at {cell}"),
            false => format!("it does not stay on the {}×{} grid", self.rows(), self.cols()),
        })
    }
}

fn another(sign: &str) -> Error {
    Error::input(format!("this is for another maze, or for this one before it was changed: {sign}"))
}
