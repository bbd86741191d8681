//! A grid as text that reads back the same.

use std::fmt;

use super::Grid;
use crate::Cell;

impl Grid {
    /// Writes rows of `#` and `.`, or `+---+` art, with the letter that `mark` gives for a cell.
    pub(crate) fn print(
        &self,
        f: &mut fmt::Formatter<'_>,
        mark: impl Fn(Cell) -> Option<char>,
    ) -> fmt::Result {
        let symbol =
            |cell, floor| mark(cell).unwrap_or(if self.is_floor(cell) { floor } else { '#' });
        let cells = |row| (0..self.cols).map(move |col| Cell::new(row, col));
        if !self.has_thin_walls() {
            let line = |row| cells(row).map(|cell| symbol(cell, '.')).collect::<String>();
            return (0..self.rows).try_for_each(|row| writeln!(f, "{}", line(row)));
        }
        let left_of = |cell| if self.thin_walls_from_corner(cell)[1] { '|' } else { ' ' };
        let above = |cell| if self.thin_walls_from_corner(cell)[0] { "+---" } else { "+   " };
        for row in 0..=self.rows {
            writeln!(f, "{}+", cells(row).map(above).collect::<String>())?;
            if row < self.rows {
                let line = cells(row).flat_map(|cell| [left_of(cell), ' ', symbol(cell, ' '), ' ']);
                writeln!(f, "{}{}", line.collect::<String>(), left_of(Cell::new(row, self.cols)))?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.print(f, |_| None)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Grid");
        fields.field("rows", &self.rows).field("cols", &self.cols).finish_non_exhaustive()
    }
}
