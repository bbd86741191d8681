//! A grid's walls and marks as text that can be read back. Terrain is left out.

use std::fmt;

use super::Grid;
use crate::Cell;

impl Grid {
    /// Writes rows of `#` and `.`, or `+---+` art. `marks` says whether a cell is the start, and whether
    /// it is a goal. Only the art has room for all that a cell is at once.
    pub(crate) fn print(
        &self,
        f: &mut fmt::Formatter<'_>,
        marks: impl Fn(Cell) -> [bool; 2],
    ) -> fmt::Result {
        let symbols = |cell| {
            let [is_start, is_goal] = marks(cell);
            [(is_start, 'S'), (is_goal, 'G'), (!self.is_floor(cell), '#')]
                .into_iter()
                .filter_map(|(applies, symbol)| applies.then_some(symbol))
        };
        let cells = |row| (0..self.cols).map(move |col| Cell::new(row, col));
        if !self.has_thin_walls() {
            let line = |row| {
                cells(row).map(|cell| symbols(cell).next().unwrap_or('.')).collect::<String>()
            };
            return (0..self.rows).try_for_each(|row| writeln!(f, "{}", line(row)));
        }
        let left_of = |cell| if self.thin_walls_from_corner(cell)[1] { '|' } else { ' ' };
        let above = |cell| if self.thin_walls_from_corner(cell)[0] { "+---" } else { "+   " };
        for row in 0..=self.rows {
            writeln!(f, "{}+", cells(row).map(above).collect::<String>())?;
            if row < self.rows {
                let line = cells(row).flat_map(|cell| {
                    let mut symbols = symbols(cell);
                    let [first, second, third] = [(); 3].map(|()| symbols.next().unwrap_or(' '));
                    [left_of(cell), third, first, second]
                });
                writeln!(f, "{}{}", line.collect::<String>(), left_of(Cell::new(row, self.cols)))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print(f, |_| [false; 2])
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Grid");
        fields.field("rows", &self.rows).field("cols", &self.cols).finish_non_exhaustive()
    }
}
