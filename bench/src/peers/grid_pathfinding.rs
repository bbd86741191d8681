//! The `grid_pathfinding` crate: jump point search with connected regions. It runs with four
//! neighbours only, since its diagonals cut corners.

use std::hint::black_box;

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use mazeway::Cell;

use crate::board::Board;

/// Either setting of `improved_pruning` can be the quicker one.
pub fn prepare(board: &Board, improved_pruning: bool) -> PathingGrid {
    let mut grid = PathingGrid::new(board.cols, board.rows, true);
    (grid.allow_diagonal_move, grid.improved_pruning) = (false, improved_pruning);
    for cell in board.cells().filter(|&cell| board.is_floor(cell)) {
        grid.grid.set(cell.col as i32, cell.row as i32, false);
    }
    grid.initialize();
    grid.generate_components();
    grid
}

/// Its route is the list of turning points.
pub fn walk(grid: &PathingGrid, (start, goal): (Cell, Cell)) -> Option<u64> {
    let point = |cell: Cell| Point::new(cell.col as i32, cell.row as i32);
    let turns = black_box(grid.get_waypoints_single_goal(point(start), point(goal), false))?;
    Some(
        turns
            .windows(2)
            .map(|leg| u64::from(leg[0].x.abs_diff(leg[1].x) + leg[0].y.abs_diff(leg[1].y)))
            .sum(),
    )
}
