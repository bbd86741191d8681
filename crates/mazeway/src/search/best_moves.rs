//! The moves that lie on best routes, which is all that counting and listing need.

use super::labels::Labels;
use super::moves::{Move, Moves};
use crate::{Cell, Direction, Error, Grid, memory};

/// A cell's low eight bits are the directions of its best moves.
const VISITED: u16 = 1 << 8;
const ON_BEST_ROUTE: u16 = 1 << 9;

#[derive(Default)]
pub(crate) struct BestMoves {
    cells: Labels<u16>,
}

impl BestMoves {
    pub(crate) fn contains(&self, grid: &Grid, from: Cell, next: Move) -> bool {
        self.cells[grid.cell_index(from)] & u16::from(next.direction.bit()) != 0
    }

    /// Searches depth first along the moves that are tight, meaning that no route reaches their end
    /// more cheaply, and marks those that lead on to a goal.
    pub(super) fn mark(
        &mut self,
        moves: &Moves,
        start: Cell,
        is_tight: impl Fn(Cell, Move) -> bool,
    ) -> Result<(), Error> {
        let grid = moves.grid;
        self.cells.reset(grid.cell_count())?;
        let tight_moves = |cell| {
            moves
                .unordered_from(cell)
                .filter(|&next| is_tight(cell, next))
                .map(|next| next.direction.bit())
                .sum::<u8>()
        };
        // Each cell of the route so far, with the tight moves from it that are still to be looked at.
        let mut trail = vec![(start.pack(), tight_moves(start))];
        self.visit(moves, start);
        while let Some((cell, left)) = trail.last_mut() {
            let Some(direction) = Direction::each_in(*left).next() else {
                trail.pop();
                continue;
            };
            let (cell, end) = (Cell::unpack(*cell), moves.make(Cell::unpack(*cell), direction).to);
            let state = self.cells[grid.cell_index(end)];
            if state == 0 {
                // This move is looked at again once its end is explored.
                self.visit(moves, end);
                memory::push(&mut trail, (end.pack(), tight_moves(end)))?;
                continue;
            }
            *left &= !direction.bit();
            if state & ON_BEST_ROUTE != 0 {
                self.cells[grid.cell_index(cell)] |= ON_BEST_ROUTE | u16::from(direction.bit());
            }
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
