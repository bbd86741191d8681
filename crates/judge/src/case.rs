//! One input of a problem, in the engine's terms.

use mazeway::{Cell, Grid};

/// One input of a problem, whatever its layout on the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) grid: Grid,
    /// One, except where a problem has many sources.
    pub(crate) starts: Vec<Cell>,
    /// None where a problem asks for distances.
    pub(crate) goal: Option<Cell>,
    /// The exact number of steps, if the problem asks for one.
    pub(crate) steps: Option<u64>,
}

impl Case {
    pub(crate) fn ends(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().copied().chain(self.goal)
    }

    pub(crate) fn walls(&self) -> impl Iterator<Item = Cell> {
        cells(self.grid.rows(), self.grid.cols()).filter(|&cell| self.grid.is_wall(cell))
    }

    pub(crate) fn area(&self) -> usize {
        self.grid.rows() * self.grid.cols()
    }

    /// Makes floor of a cell that is on the grid.
    pub(crate) fn clear(&mut self, cell: Cell) {
        self.grid.set_wall(cell, false).expect("the cell is on the grid");
    }

    pub(crate) fn clear_ends(&mut self) {
        self.ends().collect::<Vec<_>>().into_iter().for_each(|end| self.clear(end));
    }
}

/// In reading order.
pub(crate) fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// For sizes within a problem's limits.
pub(crate) fn grid(rows: usize, cols: usize, is_wall: impl FnMut(Cell) -> bool) -> Grid {
    let walls: Vec<bool> = cells(rows, cols).map(is_wall).collect();
    Grid::from_walls(rows, cols, &walls).expect("a problem's limits are within the engine's")
}

pub(crate) fn corners(grid: &Grid) -> (Cell, Cell) {
    (Cell::new(0, 0), Cell::new(grid.rows() - 1, grid.cols() - 1))
}
