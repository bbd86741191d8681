//! Everywhere that a player can get to, and where there is then no way to a goal.

use super::labels::Labels;
use super::moves::Moves;
use crate::{Cell, Error, memory};

const REACHABLE: u8 = 1;
const CAN_WIN: u8 = 2;

#[derive(Default)]
pub(crate) struct PlaySearch {
    cells: Labels<u8>,
}

impl PlaySearch {
    /// How many cells are reachable, and the traps among them in reading order.
    pub(crate) fn explore(
        &mut self,
        moves: &Moves,
        start: Cell,
    ) -> Result<(usize, Vec<Cell>), Error> {
        let (grid, cells) = (moves.grid, &mut self.cells);
        cells.reset(grid.cell_count())?;
        let mut reachable = Vec::new();
        let mut reach = |cell: Cell, reachable: &mut Vec<[u32; 2]>| {
            if std::mem::replace(&mut cells[grid.cell_index(cell)], REACHABLE) == 0 {
                cells.note(&[grid.cell_index(cell) as u32]);
                memory::push(reachable, cell.pack())?;
            }
            Ok(())
        };
        reach(start, &mut reachable)?;
        let (mut winning, mut explored) = (Vec::new(), 0);
        while let Some(cell) = reachable.get(explored).copied().map(Cell::unpack) {
            explored += 1;
            if moves.goals.contains(cell) {
                memory::push(&mut winning, cell)?;
            } else {
                moves.from(cell).try_for_each(|next| reach(next.to, &mut reachable))?;
            }
        }
        // A walker can always go back to the start and set out again.
        if !moves.rules.rolls && !winning.is_empty() {
            return Ok((reachable.len(), Vec::new()));
        }

        winning.iter().for_each(|&goal| cells[grid.cell_index(goal)] = CAN_WIN);
        while let Some(end) = winning.pop() {
            for (from, _) in moves.rolls_into(end) {
                if cells[grid.cell_index(from)] == REACHABLE {
                    cells[grid.cell_index(from)] = CAN_WIN;
                    memory::push(&mut winning, from)?;
                }
            }
        }
        let reachable_cells = reachable.iter().copied().map(Cell::unpack);
        let mut traps = memory::collect(
            reachable_cells.filter(|&cell| cells[grid.cell_index(cell)] == REACHABLE),
        )?;
        traps.sort_unstable();
        Ok((reachable.len(), traps))
    }
}
