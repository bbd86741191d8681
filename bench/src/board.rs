//! A workload: a grid and queries on it, in the flat form that the peers use.

use mazeway::{Cell, Grid};

/// Cells are indices into `floor`, which has a ring of walls so that no peer checks an edge.
#[derive(Clone)]
pub struct Board {
    pub name: String,
    pub rows: usize,
    pub cols: usize,
    pub floor: Vec<bool>,
    /// Laid out like `floor`, or empty.
    pub costs: Vec<u16>,
    pub queries: Vec<(Cell, Cell)>,
}

impl Board {
    pub fn new(
        name: &str,
        rows: usize,
        cols: usize,
        mut is_floor: impl FnMut(Cell) -> bool,
    ) -> Self {
        let floor = vec![false; (rows + 2) * (cols + 2)];
        let mut board =
            Self { name: name.into(), rows, cols, floor, costs: Vec::new(), queries: Vec::new() };
        for cell in board.cells() {
            board.set_floor(cell, is_floor(cell));
        }
        board
    }

    pub fn with_costs(mut self, mut cost: impl FnMut(Cell) -> u16) -> Self {
        self.costs = vec![1; self.floor.len()];
        for cell in self.cells() {
            let index = self.index(cell);
            self.costs[index] = cost(cell);
        }
        self
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    pub fn stride(&self) -> usize {
        self.cols + 2
    }

    pub fn index(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride() + cell.col + 1
    }

    pub fn is_floor(&self, cell: Cell) -> bool {
        self.floor[self.index(cell)]
    }

    pub fn set_floor(&mut self, cell: Cell, floor: bool) {
        let index = self.index(cell);
        self.floor[index] = floor;
    }

    /// What to add to an index for `d`, `l`, `r` and `u`.
    pub fn offsets(&self) -> [isize; 4] {
        [self.stride() as isize, -1, 1, -(self.stride() as isize)]
    }

    /// The letters of a route, given which of the four moves leads into each cell on it.
    pub fn trace_back(
        &self,
        start: Cell,
        goal: Cell,
        way_into: impl Fn(usize) -> usize,
    ) -> Vec<u8> {
        let (mut route, mut cell, offsets) = (Vec::new(), self.index(goal), self.offsets());
        while cell != self.index(start) {
            route.push(b"dlru"[way_into(cell)]);
            cell = cell.wrapping_add_signed(-offsets[way_into(cell)]);
        }
        route.reverse();
        route
    }

    /// Rows of `#` and `.`.
    pub fn text(&self) -> String {
        self.grid().to_string()
    }

    pub fn grid(&self) -> Grid {
        if !self.costs.is_empty() {
            let costs: Vec<u16> = self
                .cells()
                .map(|cell| self.costs[self.index(cell)] * u16::from(self.is_floor(cell)))
                .collect();
            return Grid::from_costs(self.rows, self.cols, &costs)
                .expect("boards are within the limits");
        }
        let walls: Vec<bool> = self.cells().map(|cell| !self.is_floor(cell)).collect();
        Grid::from_walls(self.rows, self.cols, &walls).expect("boards are within the limits")
    }
}
