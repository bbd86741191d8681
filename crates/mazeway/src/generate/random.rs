//! Scattered walls.

use super::{Dice, impossible, marked};
use crate::{Cell, Error, Grid, Maze, Rules, Solver, memory};

/// When a route is cleared, it goes this many steps out of its way to spare one wall.
const WALL_COST: u16 = 64;

pub(super) fn generate(
    rows: usize,
    cols: usize,
    density: f64,
    dice: &mut Dice,
) -> Result<Maze, Error> {
    if !(0.0..=1.0).contains(&density) {
        return Err(impossible(format!(
            "a density of {density} is not a share of the cells: give 0 to 1"
        )));
    }
    let (start, goal) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
    let mut floor = memory::zeroed::<u8>(rows * cols.div_ceil(8))?;
    for row in floor.chunks_mut(cols.div_ceil(8)) {
        (0..cols).for_each(|col| row[col / 8] |= u8::from(!dice.chance(density)) << (col % 8));
    }
    let mut grid = Grid::from_floor_bytes(rows, cols, &floor)?;
    grid.set_wall(start, false)?;
    grid.set_wall(goal, false)?;
    let mut solver = Solver::new();
    let mut solve = |grid: &Grid| solver.solve(grid, start, &[goal], Rules::walk());
    if solve(&grid)?.is_none() {
        let mut costs = memory::zeroed(grid.cell_count())?;
        for (cost, cell) in costs.iter_mut().zip(grid.cells()) {
            *cost = if grid.is_wall(cell) { WALL_COST } else { 1 };
        }
        let clearing = solve(&Grid::from_costs(rows, cols, &costs)?)?;
        clearing
            .iter()
            .flat_map(|route| route.cells())
            .try_for_each(|cell| grid.set_wall(cell, false))?;
    }
    Ok(marked(grid, start, goal))
}
