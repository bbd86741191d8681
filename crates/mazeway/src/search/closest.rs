//! Which of many cells lie closest to any of many goals, in a straight line.
//!
//! Along a row, the squared distance to a goal is a parabola. Only the nearest goal of each column can
//! matter, and of those only the ones whose parabolas are lowest somewhere. They are so from left to
//! right, as the cells come.

use crate::{Cell, Error, memory};

#[derive(Clone, Copy)]
struct Parabola {
    col: i64,
    /// Its height above column 0.
    height: i64,
}

impl Parabola {
    fn at(self, col: i64) -> i64 {
        self.height + col * (col - 2 * self.col)
    }

    /// Whether it is nowhere below both of two others, which lie to its left and to its right.
    fn is_hidden_by(self, left: Self, right: Self) -> bool {
        (self.height - left.height) * (right.col - self.col)
            >= (right.height - self.height) * (self.col - left.col)
    }
}

/// The `cells` come in reading order, and there is at least one goal.
pub(crate) fn closest(
    cells: impl Iterator<Item = Cell>,
    goals: &[Cell],
) -> Result<Vec<Cell>, Error> {
    let mut goals = memory::copy(goals)?;
    goals.sort_unstable_by_key(|goal| (goal.col, goal.row));
    let columns = memory::collect(goals.chunk_by(|a, b| a.col == b.col))?;
    let (mut lowest, mut passed, mut row) = (memory::with_capacity(columns.len())?, 0, None);
    let (mut closest, mut least) = (Vec::new(), i64::MAX);
    for cell in cells {
        if row.replace(cell.row) != Some(cell.row) {
            find_lowest(&columns, cell.row, &mut lowest);
            passed = 0;
        }
        let col = cell.col as i64;
        while lowest.get(passed + 1).is_some_and(|next| next.at(col) <= lowest[passed].at(col)) {
            passed += 1;
        }
        let square = lowest[passed].at(col);
        if square < least {
            closest.clear();
            least = square;
        }
        if square == least {
            memory::push(&mut closest, cell)?;
        }
    }
    Ok(closest)
}

fn find_lowest(columns: &[&[Cell]], row: usize, lowest: &mut Vec<Parabola>) {
    lowest.clear();
    for column in columns {
        let below = column.partition_point(|goal| goal.row < row);
        let beside = column[below.saturating_sub(1)..].iter().take(2);
        let gap = beside.map(|goal| goal.row.abs_diff(row)).min().unwrap_or(0) as i64;
        let col = column[0].col as i64;
        let next = Parabola { col, height: col * col + gap * gap };
        while let [.., left, last] = lowest[..]
            && last.is_hidden_by(left, next)
        {
            lowest.pop();
        }
        lowest.push(next);
    }
}
