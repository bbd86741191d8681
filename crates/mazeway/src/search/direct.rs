//! The canonical route across an empty grid: two runs, in tie order. Wherever no wall is in its way,
//! it is the canonical route on any other grid too.

use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::{Cell, Cost, Direction, Error, Grid, Order, Route, Rules};

/// A direction and a number of steps, which may be 0.
pub(super) type Leg = (Direction, usize);

/// For rules that have [`Shortcuts::Direct`](super::prepared::Shortcuts::Direct).
#[derive(Clone, Copy)]
pub(super) struct Direct {
    has_diagonals: bool,
    /// Each direction's place in the tie order.
    ranks: [u8; 8],
}

impl Direct {
    pub(super) fn new(has_diagonals: bool, order: Order) -> Self {
        Self { has_diagonals, ranks: order.ranks() }
    }

    /// The first leg is always straight.
    #[inline]
    pub(super) fn legs(self, from: Cell, to: Cell) -> [Leg; 2] {
        let (is_up, is_right) = (to.row < from.row, to.col > from.col);
        let vertical = ([Down, Up][usize::from(is_up)], from.row.abs_diff(to.row));
        let horizontal = ([Left, Right][usize::from(is_right)], from.col.abs_diff(to.col));
        if self.has_diagonals {
            let diagonal = [[DownLeft, DownRight], [UpLeft, UpRight]][usize::from(is_up)]
                [usize::from(is_right)];
            let straight = if vertical.1 > horizontal.1 { vertical.0 } else { horizontal.0 };
            [
                (straight, vertical.1.abs_diff(horizontal.1)),
                (diagonal, vertical.1.min(horizontal.1)),
            ]
        } else if self.ranks[vertical.0 as usize] < self.ranks[horizontal.0 as usize] {
            [vertical, horizontal]
        } else {
            [horizontal, vertical]
        }
    }

    /// Sorts direct routes from one cell into tie order, provided that none is the beginning of another.
    pub(super) fn sort_key(self, from: Cell, to: Cell) -> impl Ord {
        let [first, second] = self.legs(from, to);
        let first = if first.1 == 0 { second } else { first };
        (self.ranks[first.0 as usize], std::cmp::Reverse(first.1), self.ranks[second.0 as usize])
    }

    pub(super) fn extend(self, route: &mut Route, to: Cell) -> Result<(), Error> {
        for (direction, length) in self.legs(route.goal(), to).into_iter().filter(|leg| leg.1 > 0) {
            let steps = length as u64;
            route.push(direction, length)?;
            route.add_cost(if direction.is_diagonal() {
                Cost { whole: 0, sqrt2: steps }
            } else {
                steps.into()
            });
        }
        Ok(())
    }
}

/// The direct route, if it is clear.
pub(crate) fn solve(
    grid: &Grid,
    start: Cell,
    goal: Cell,
    rules: Rules,
) -> Result<Option<Route>, Error> {
    let direct = Direct::new(rules.has_diagonals(), rules.order);
    let [first, second] = direct.legs(start, goal);
    let is_clear = |from, (direction, length): Leg| {
        grid.run_from(from, direction).take(length).count() == length
    };
    if !is_clear(start, first) || !is_clear(goal, (second.0.opposite(), second.1)) {
        return Ok(None);
    }
    let mut route = Route::new(start, false);
    direct.extend(&mut route, goal)?;
    Ok(Some(route))
}
