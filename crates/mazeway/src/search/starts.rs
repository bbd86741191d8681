//! The cells that a search begins from.

use crate::Cell;

#[derive(Clone, Copy)]
pub(crate) struct Starts<'a> {
    pub(crate) cells: &'a [Cell],
    /// What each has cost already, in steps. Empty if that is nothing.
    pub(crate) costs: &'a [u64],
}

impl<'a> Starts<'a> {
    /// In steps.
    pub(crate) const MOST_COST: u64 = 1_000_000_000;

    pub(crate) fn free(cells: &'a [Cell]) -> Self {
        Self { cells, costs: &[] }
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = (Cell, u64)> {
        let costs = self.costs.iter().copied().chain(std::iter::repeat(0));
        self.cells.iter().copied().zip(costs)
    }
}
