//! What a text picture shows over the ground, in a byte for each square.

use super::{Panel, Picture};
use crate::{Cell, Direction, Error, memory};

/// What stands in the left column of a square.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    Stop,
    Risk,
    Trap,
    Start,
    Goal,
    Parting,
    Blocked,
}

/// What stands in the right column.
#[derive(Clone, Copy)]
pub(super) enum Exit {
    Move(Direction),
    Blocked,
}

const MARKS: [Mark; 7] =
    [Mark::Stop, Mark::Risk, Mark::Trap, Mark::Start, Mark::Goal, Mark::Parting, Mark::Blocked];
const BLOCKED: u8 = 9;

pub(super) struct Annotations {
    /// The high half is one more than the mark, and the low half one more than the direction, or
    /// `BLOCKED`. 0 is nothing, so pages without a route are never touched.
    squares: Vec<u8>,
    /// A square stands for this many cells each way.
    scale: usize,
    rows_and_cols: [usize; 2],
}

impl Annotations {
    pub(super) fn new(picture: &Picture, panel: &Panel, scale: usize) -> Result<Self, Error> {
        let rows_and_cols @ [rows, cols] = [picture.grid.rows(), picture.grid.cols()];
        let squares = memory::zeroed(rows.div_ceil(scale) * cols.div_ceil(scale))?;
        let mut all = Self { squares, scale, rows_and_cols };
        if let Some(flow) = picture.flow {
            for (cell, direction) in
                picture.grid.cells().filter_map(|cell| Some((cell, flow.get(cell)?)))
            {
                all.set_exit(cell, Some(Exit::Move(direction)));
            }
        }
        if let Some(route) = panel.route {
            for stroke in route.strokes() {
                stroke
                    .cells()
                    .for_each(|cell| all.set_exit(cell, Some(Exit::Move(stroke.direction))));
                if stroke.comes_to_rest && (route.rolls() || stroke.lands_on == route.goal()) {
                    all.set_mark(stroke.lands_on, Mark::Stop);
                }
            }
            // The last moves may lie within the square of the end.
            if panel.blocked.is_some() || scale > 1 {
                all.set_exit(route.goal(), panel.blocked.map(|_| Exit::Blocked));
            }
        }
        for (cells, mark) in [
            (picture.blocked, Mark::Blocked),
            (picture.traps, Mark::Risk),
            (picture.certain_traps.unwrap_or(picture.traps), Mark::Trap),
            (picture.starts, Mark::Start),
            (picture.goals, Mark::Goal),
            (panel.parting.as_slice(), Mark::Parting),
        ] {
            cells.iter().for_each(|&cell| all.set_mark(cell, mark));
        }
        Ok(all)
    }

    /// Of the square that holds `cell`.
    pub(super) fn at(&self, cell: Cell) -> (Option<Mark>, Option<Exit>) {
        let square = self.index(cell).map_or(0, |index| self.squares[index]);
        let mark = usize::from(square >> 4).checked_sub(1).map(|mark| MARKS[mark]);
        let exit = match square & 0xf {
            0 => None,
            BLOCKED => Some(Exit::Blocked),
            code => Some(Exit::Move(Direction::from_index(usize::from(code - 1)))),
        };
        (mark, exit)
    }

    fn set_mark(&mut self, cell: Cell, mark: Mark) {
        if let Some(index) = self.index(cell) {
            self.squares[index] = self.squares[index] & 0xf | (mark as u8 + 1) << 4;
        }
    }

    fn set_exit(&mut self, cell: Cell, exit: Option<Exit>) {
        let code = match exit {
            None => 0,
            Some(Exit::Move(direction)) => direction as u8 + 1,
            Some(Exit::Blocked) => BLOCKED,
        };
        if let Some(index) = self.index(cell) {
            self.squares[index] = self.squares[index] & 0xf0 | code;
        }
    }

    fn index(&self, Cell { row, col }: Cell) -> Option<usize> {
        let ([rows, cols], scale) = (self.rows_and_cols, self.scale);
        (row < rows && col < cols).then(|| row / scale * cols.div_ceil(scale) + col / scale)
    }
}
