//! The cost of entering each cell.

use super::Grid;
use crate::{Cell, Error, ErrorKind, memory};

#[derive(Clone)]
pub(super) struct Terrain {
    /// Never 0. A wall keeps a cost for when it becomes floor.
    costs: Vec<u16>,
    /// No floor cell costs less, and none more. A change may leave them looser than they could be.
    least: u16,
    most: u16,
}

impl Terrain {
    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self { costs: memory::copy(&self.costs)?, ..*self })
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
        Self::check_values(rows, cols, costs.len())?;
        let mut grid = Self::from_floor_slice(rows, cols, costs, |&cost| cost != 0)?;
        let mut kept = memory::zeroed(costs.len())?;
        kept.iter_mut().zip(costs).for_each(|(kept, &cost)| *kept = cost.max(1));
        grid.set_terrain(kept);
        Ok(grid)
    }

    pub(crate) fn set_terrain(&mut self, costs: Vec<u16>) {
        let mut terrain = Terrain { costs, least: u16::MAX, most: 1 };
        for cell in self.cells().filter(|&cell| self.is_floor(cell)) {
            terrain.allow_for(self.cell_index(cell));
        }
        self.terrain = Some(terrain);
    }

    /// Whether the grid has terrain costs. Without them every floor cell costs 1.
    pub fn has_terrain(&self) -> bool {
        self.terrain.is_some()
    }

    /// What entering `cell` costs, or `None` for a wall or a cell off the grid. Takes constant time.
    pub fn cost(&self, cell: Cell) -> Option<u16> {
        (!self.is_wall(cell)).then(|| self.floor_cost(cell))
    }

    /// Sets what entering `cell` costs; 0 makes it a wall. Takes constant time, but for the first
    /// cost above 1 on a grid without terrain, which gives it terrain for good, in linear time.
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
            self.set_terrain(costs);
        }
        let index = self.cell_index(cell);
        if let Some(terrain) = self.terrain.as_mut().filter(|_| cost > 0) {
            terrain.costs[index] = cost;
        }
        self.set_wall(cell, cost == 0)
    }

    #[inline]
    pub(crate) fn floor_cost(&self, cell: Cell) -> u16 {
        self.terrain.as_ref().map_or(1, |terrain| terrain.costs[self.cell_index(cell)])
    }

    /// The costs in reading order, if there is terrain. Those of walls mean nothing.
    pub(crate) fn terrain_costs(&self) -> Option<&[u16]> {
        self.terrain.as_ref().map(|terrain| &terrain.costs[..])
    }

    /// A lower and an upper bound on what entering a floor cell costs.
    pub(crate) fn cost_bounds(&self) -> (u64, u64) {
        self.terrain.as_ref().map_or((1, 1), |terrain| (terrain.least.into(), terrain.most.into()))
    }
}
