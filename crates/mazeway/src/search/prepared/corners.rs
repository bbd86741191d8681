//! A graph of the corners of walls that contains every canonical route.
//!
//! Two neighbouring moves of a canonical route are in tie order unless a wall keeps them from being
//! swapped. Such a wall makes the cell between the moves a *corner*. So from one corner to the next
//! the route is direct: one run, and perhaps a second that comes later in the order.
//!
//! ```text
//! . . .      C is a corner: two of its neighbours are floor, and the cell between them is wall.
//! . C .      A run stops on it if it has just passed that wall: here a run going up or left.
//! . . #      A diagonal run stops if it grazes the wall: here 1 and 9.
//! ```
//!
//! An edge is a direct route that ends on the first corner that stops it. No edge is the beginning
//! of another from the same cell, so the first of two edges also begins the first of two routes.

use std::ops::Range;

use crate::grid::Window;
use crate::grid::block::SIDE;
use crate::{Cell, Direction, Error, Grid, Rules, memory};

/// Past this many edges a graph takes more memory than it is worth.
const MOST_EDGES: usize = 1 << 25;

pub(crate) struct CornerGraph {
    /// In reading order.
    corners: Vec<[u32; 2]>,
    /// Where each corner's edges begin, and where the last one's end.
    first_edges: Vec<u32>,
    edges: Vec<Edge>,
    /// For each cell, the directions of the runs that it stops, and above those the directions in
    /// which a run from it comes to a stop.
    marks: Vec<u16>,
    /// For each window that has corners, the corners before it and the corners in it.
    ranks: Vec<(u32, u16)>,
    /// For each straight direction, the second runs that may follow it.
    branches: [u8; 4],
    has_diagonals: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    /// The corner that it ends on.
    pub(crate) corner: u32,
    /// The direction of its first move, as a set of one.
    pub(crate) begins: u8,
    /// The directions in which a canonical route can go on from its end.
    pub(crate) onward: u8,
}

/// The cells of `window` that are corners of a wall in each diagonal direction.
fn corners_in(window: Window) -> [(Direction, u16); 4] {
    Direction::DIAGONAL.map(|wall| {
        let [vertical, horizontal] = wall.sides().map(|side| window.floor_beside(side));
        (wall, window.floor() & vertical & horizontal & !window.floor_beside(wall))
    })
}

impl CornerGraph {
    /// `None` unless the number of corners is in the `worthwhile` range, where a cell counts once
    /// for each wall that it is a corner of.
    pub(crate) fn new(
        grid: &Grid,
        rules: Rules,
        worthwhile: Range<usize>,
    ) -> Result<Option<Self>, Error> {
        let (mut corners, mut stops) = (Vec::new(), Vec::new());
        let mut ranks = memory::zeroed(grid.rows() * grid.padded_cols() / SIDE)?;
        grid.for_each_window(|index, window| {
            let by_wall = corners_in(window);
            let all = by_wall.iter().fold(0, |all, (_, cells)| all | cells);
            if all != 0 && stops.len() < worthwhile.end {
                ranks[index] = (corners.len() as u32, all);
                memory::extend(&mut corners, window.cells(all).map(Cell::pack))?;
                for (wall, cells) in by_wall {
                    memory::extend(
                        &mut stops,
                        window.cells(cells).map(|cell| (cell.pack(), wall)),
                    )?;
                }
            }
            Ok(())
        })?;
        if !worthwhile.contains(&stops.len()) {
            return Ok(None);
        }
        let follows = |first: Direction, second: Direction| match rules.has_diagonals() {
            true => second.is_diagonal() && second.sides().contains(&first),
            false => {
                !second.is_diagonal()
                    && second != first.opposite()
                    && rules.order.precedes(first, second)
            }
        };
        let branches = Direction::STRAIGHT.map(|first| {
            Direction::ALL
                .into_iter()
                .filter(|&second| follows(first, second))
                .map(Direction::bit)
                .sum()
        });
        let mut graph = Self {
            corners,
            first_edges: vec![0],
            edges: Vec::new(),
            marks: memory::zeroed(grid.cell_count())?,
            ranks,
            branches,
            has_diagonals: rules.has_diagonals(),
        };
        graph.mark(grid, &stops);

        let mut edges = Vec::new();
        for &corner in &graph.corners {
            graph.find_edges(grid, Cell::unpack(corner), &mut edges)?;
            memory::push(&mut graph.first_edges, edges.len() as u32)?;
            if edges.len() > MOST_EDGES {
                return Ok(None);
            }
        }
        Ok(Some(Self { edges, ..graph }))
    }

    /// `corners` are cells with the direction of their wall.
    fn mark(&mut self, grid: &Grid, corners: &[([u32; 2], Direction)]) {
        for &(cell, wall) in corners {
            let passing = wall.opposite().sides().map(Direction::bit);
            let grazing = 0xf0 & !wall.bit() & !wall.opposite().bit();
            self.marks[grid.cell_index(Cell::unpack(cell))] |=
                u16::from(passing[0] | passing[1] | grazing);
        }
        let second_runs = self.branches.iter().fold(0, |all, branches| all | branches);
        for corner in self.corners.iter().copied().map(Cell::unpack) {
            for way in Direction::each_in(self.marks[grid.cell_index(corner)] as u8 & second_runs) {
                for cell in grid.run_from(corner, way.opposite()) {
                    let marks = &mut self.marks[grid.cell_index(cell)];
                    *marks |= u16::from(way.bit()) << 8;
                    if *marks as u8 & way.bit() != 0 {
                        break;
                    }
                }
            }
        }
    }

    pub(crate) fn corner_count(&self) -> usize {
        self.corners.len()
    }

    #[inline]
    pub(crate) fn cell(&self, corner: usize) -> Cell {
        Cell::unpack(self.corners[corner])
    }

    #[inline]
    pub(crate) fn edges(&self, corner: usize) -> &[Edge] {
        &self.edges[self.first_edges[corner] as usize..self.first_edges[corner + 1] as usize]
    }

    /// Adds the edges from any floor cell.
    pub(crate) fn find_edges(
        &self,
        grid: &Grid,
        from: Cell,
        edges: &mut Vec<Edge>,
    ) -> Result<(), Error> {
        let barriers = grid.barriers()?;
        let marks = |cell| self.marks[grid.cell_index(cell)].to_le_bytes();
        let mut run_to_stop = |first: Direction, mut cell: Cell, way: Direction| {
            cell = cell.step(way);
            while marks(cell)[0] & way.bit() == 0 {
                cell = cell.step(way);
            }
            memory::push(
                edges,
                Edge {
                    corner: self.corner_at(grid, cell),
                    begins: first.bit(),
                    onward: self.onward(grid, cell, way),
                },
            )
        };
        if self.has_diagonals {
            Direction::each_in(marks(from)[1]).try_for_each(|way| run_to_stop(way, from, way))?;
        }
        for (first, branches) in Direction::STRAIGHT.into_iter().zip(self.branches) {
            let mut cell = from;
            for _ in 0..barriers.reach(from, first) {
                let [stops, comes_to_stop] = marks(cell.step(first));
                if stops & first.bit() != 0 {
                    run_to_stop(first, cell, first)?;
                    break;
                }
                cell = cell.step(first);
                Direction::each_in(comes_to_stop & branches)
                    .try_for_each(|way| run_to_stop(first, cell, way))?;
            }
        }
        Ok(())
    }

    /// Straight on, the turns that are in tie order, and those that a wall has made necessary.
    fn onward(&self, grid: &Grid, corner: Cell, arrival: Direction) -> u8 {
        let behind = corner.step(arrival.opposite());
        let is_forced = |turn: Direction| match arrival.is_diagonal() {
            true => arrival.sides().contains(&turn) && grid.is_wall(behind.offset(turn, 2)),
            false => turn != arrival.opposite() && grid.is_wall(behind.step(turn)),
        };
        let in_order = self.branches.get(arrival as usize).unwrap_or(&0);
        arrival.bit() | in_order | Direction::set_of(Direction::STRAIGHT, is_forced)
    }

    fn corner_at(&self, grid: &Grid, cell: Cell) -> u32 {
        let (before, in_window) = self.ranks[(cell.row * grid.padded_cols() + cell.col) / SIDE];
        before + (in_window & ((1 << (cell.col % SIDE)) - 1)).count_ones()
    }
}
