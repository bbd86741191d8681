//! The steps by which a failing case is made smaller.
//!
//! Each lowers the cells, the walls, the starts, k or the ends' coordinates, and raises nothing that
//! comes earlier in that list, so shrinking always ends. Bold steps come before small ones.

use std::iter;
use std::ops::Range;

use mazeway::Cell;

use crate::case::grid;
use crate::limits::Ends;
use crate::{Case, Problem};

#[derive(Clone)]
enum Change {
    /// These rows and these columns.
    Drop(Range<usize>, Range<usize>),
    /// By their place in reading order.
    ClearWalls(Range<usize>),
    DropStarts(Range<usize>),
    /// A start or, past the last, the goal: up by this many rows and left by this many columns.
    Move {
        end: usize,
        up: usize,
        left: usize,
    },
    Nothing,
}

/// A change, and how far k is lowered with it, since many changes flip the parity that k needs.
#[derive(Clone)]
pub(crate) struct Step(Change, u64);

/// `0..length` whole, then in halves, quarters and so on down to single places.
fn parts(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = iter::successors((length > 0).then_some(length), |&size| {
        (size > 1).then_some(size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length).step_by(size).map(move |first| first..length.min(first + size))
    })
}

pub(crate) fn steps(problem: &Problem, case: &Case) -> Vec<Step> {
    let (rows, cols) = (case.grid.rows(), case.grid.cols());
    let mut drops: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    if problem.limits.is_square {
        let pairs = parts(rows).flat_map(|rows| parts(cols).map(move |cols| (rows.clone(), cols)));
        // On a large board, every pair of a row and a column would be too many to try.
        drops.extend(pairs.filter(|(a, b)| a.len() == b.len() && (rows <= 16 || a == b)));
    } else {
        drops.extend(
            parts(rows).map(|rows| (rows, 0..0)).chain(parts(cols).map(|cols| (0..0, cols))),
        );
        drops.sort_by_key(|(some_rows, some_cols)| {
            std::cmp::Reverse(some_rows.len() * cols + some_cols.len() * rows)
        });
    }
    let mut changes: Vec<Change> =
        drops.into_iter().map(|(rows, cols)| Change::Drop(rows, cols)).collect();
    changes.extend(parts(case.walls().count()).map(Change::ClearWalls));
    if problem.limits.ends == Ends::Sources {
        changes.extend(parts(case.starts.len()).map(Change::DropStarts));
    }
    if !problem.limits.ends.are_corners() {
        let moves = |end| [(1, 0), (0, 1)].map(|(up, left)| Change::Move { end, up, left });
        changes.extend((0..case.ends().count()).flat_map(moves));
    }

    let Some(k) = case.steps else {
        return changes.into_iter().map(|change| Step(change, 0)).collect();
    };
    let fewer = iter::successors(Some(k / 2), |&fewer| (fewer > 2).then_some(fewer / 2))
        .flat_map(|fewer| [fewer, fewer + 1]);
    let lowered =
        fewer.chain([2, 1]).filter(|&fewer| fewer > 0).map(|fewer| Step(Change::Nothing, fewer));
    lowered
        .chain(changes.into_iter().flat_map(|change| [Step(change.clone(), 0), Step(change, 1)]))
        .collect()
}

impl Step {
    /// The smaller case, if the problem allows it.
    pub(crate) fn apply(&self, problem: &Problem, case: &Case) -> Option<Case> {
        let Self(change, fewer) = self;
        let mut smaller =
            Case { steps: case.steps.map(|steps| steps.saturating_sub(*fewer)), ..case.clone() };
        match change {
            Change::Drop(rows, cols) => drop_lines(&mut smaller, rows, cols)?,
            Change::ClearWalls(walls) => {
                case.walls().take(walls.end).skip(walls.start).for_each(|wall| smaller.clear(wall))
            }
            Change::DropStarts(starts) => drop(smaller.starts.drain(starts.clone())),
            &Change::Move { end, up, left } => {
                let from = case.ends().nth(end)?;
                let to = Cell::new(from.row.checked_sub(up)?, from.col.checked_sub(left)?);
                // A round trip's two ends move together.
                smaller
                    .starts
                    .iter_mut()
                    .chain(&mut smaller.goal)
                    .filter(|end| **end == from)
                    .for_each(|end| *end = to);
            }
            Change::Nothing => {}
        }
        smaller.starts.sort_unstable();
        smaller.starts.dedup();
        problem.allows(&smaller).then_some(smaller)
    }
}

/// An end on a dropped line moves to the next one.
fn drop_lines(case: &mut Case, rows: &Range<usize>, cols: &Range<usize>) -> Option<()> {
    let (rows_left, cols_left) = (case.grid.rows() - rows.len(), case.grid.cols() - cols.len());
    let (last_row, last_col) = (rows_left.checked_sub(1)?, cols_left.checked_sub(1)?);
    let before = |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
    let after = |at: usize, gap: &Range<usize>| at.min(gap.start.max(at.saturating_sub(gap.len())));
    let were_open = case.ends().all(|end| !case.grid.is_wall(end));
    case.grid = grid(rows_left, cols_left, |cell| {
        case.grid.is_wall(Cell::new(before(cell.row, rows), before(cell.col, cols)))
    });
    for end in case.starts.iter_mut().chain(&mut case.goal) {
        *end = Cell::new(after(end.row, rows).min(last_row), after(end.col, cols).min(last_col));
    }
    if were_open {
        case.clear_ends();
    }
    Some(())
}
