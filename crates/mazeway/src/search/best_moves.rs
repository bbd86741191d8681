//! The moves that lie on best routes, which is all that solving, counting and listing need.

use super::labels::Labels;
use super::moves::{Move, Moves};
use crate::{Cell, Error, Grid};

/// A cell's low eight bits are the directions of its best moves.
const VISITED: u16 = 1 << 8;
const ON_BEST_ROUTE: u16 = 1 << 9;

#[derive(Default)]
pub(crate) struct BestMoves {
    cells: Labels<u16>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    FirstRoute,
    AllRoutes,
}

impl BestMoves {
    pub(crate) fn contains(&self, grid: &Grid, from: Cell, next: Move) -> bool {
        self.cells[grid.cell_index(from)] & u16::from(next.direction.bit()) != 0
    }

    /// Searches depth first in tie order along the moves that are `tight`, meaning that no route
    /// reaches their end more cheaply, and marks those that lead on to a goal. The first to arrive
    /// is the canonical route.
    pub(super) fn mark(
        &mut self,
        moves: &Moves,
        start: Cell,
        extent: Extent,
        is_tight: impl Fn(Cell, Move) -> bool,
    ) -> Result<(), Error> {
        let grid = moves.grid;
        self.cells.reset(grid.cell_count())?;
        // Each cell of the route so far, with the place in the tie order that it has come to.
        let mut trail = vec![(start.pack(), 0u8)];
        self.visit(moves, start);
        while let Some((cell, rank)) = trail.last_mut() {
            let cell = Cell::unpack(*cell);
            let index = grid.cell_index(cell);
            let is_done = extent == Extent::FirstRoute && self.cells[index] & ON_BEST_ROUTE != 0;
            let Some(&direction) = moves.order().get(usize::from(*rank)).filter(|_| !is_done)
            else {
                trail.pop();
                continue;
            };
            if let Some(next) =
                moves.attempt(cell, direction).ok().filter(|&next| is_tight(cell, next))
            {
                let state = self.cells[grid.cell_index(next.to)];
                if state == 0 {
                    // This move is looked at again once its end is explored.
                    self.visit(moves, next.to);
                    trail.push((next.to.pack(), 0));
                    continue;
                }
                if state & ON_BEST_ROUTE != 0 {
                    self.cells[index] |= ON_BEST_ROUTE | u16::from(direction.bit());
                }
            }
            *rank += 1;
        }
        Ok(())
    }

    fn visit(&mut self, moves: &Moves, cell: Cell) {
        let index = moves.grid.cell_index(cell);
        self.cells[index] =
            if moves.goals.contains(cell) { VISITED | ON_BEST_ROUTE } else { VISITED };
        self.cells.note(&[index as u32]);
    }
}
