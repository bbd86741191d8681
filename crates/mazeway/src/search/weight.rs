//! Costs as single integers that compare exactly.
//!
//! Take a solution of p² − 2q² = ±1. No fraction with a denominator under q lies between p/q and √2,
//! so while all multiples of √2 stay under q, the *weights* aq + bp are in the same order as the
//! costs a + b√2, ties included.

use std::ops::{Add, Sub};

use bytemuck::Zeroable;

use crate::{Cost, Grid, Rules};

pub(crate) trait Weight:
    Copy + Ord + Zeroable + From<u64> + Into<u128> + Add<Output = Self> + Sub<Output = Self>
{
    fn product(a: u64, b: u64) -> Self;
}

impl Weight for u64 {
    fn product(a: u64, b: u64) -> Self {
        a * b
    }
}

impl Weight for u128 {
    fn product(a: u64, b: u64) -> Self {
        Self::from(a) * Self::from(b)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    /// The weight of 1, which is q.
    pub(super) one: u64,
    /// The weight of √2, which is p.
    pub(super) sqrt2: u64,
    /// What p must be multiplied by to give 1 modulo q.
    inverse: u64,
}

impl Scale {
    pub(super) const WHOLE: Self = Self { one: 1, sqrt2: 0, inverse: 0 };
    /// Enough for any grid without terrain, in a `u64`.
    pub(super) const NARROW: Self = Self::new(3_166_815_962, 4_478_554_083);
    /// Enough for 2^30 cells that cost 65535 each, in a `u128`.
    pub(super) const WIDE: Self = Self::new(124_145_519_261_542, 175_568_277_047_523);

    pub(super) const fn new(one: u64, sqrt2: u64) -> Self {
        let (square, twice_square) = ((sqrt2 as u128).pow(2), 2 * (one as u128).pow(2));
        assert!(square.abs_diff(twice_square) == 1);
        Self {
            one,
            sqrt2,
            inverse: if square > twice_square { sqrt2 - one } else { 2 * one - sqrt2 },
        }
    }

    pub(crate) fn of(grid: &Grid, rules: Rules) -> Self {
        // A best route enters no cell twice, and an estimate spans less than a side.
        let most_cells = grid.cell_count() + grid.rows().max(grid.cols());
        match most_cells as u64 * grid.cost_bounds().1 {
            _ if !rules.has_sqrt2() => Self::WHOLE,
            most if most < Self::NARROW.one => Self::NARROW,
            _ => Self::WIDE,
        }
    }

    pub(crate) fn needs_u128(self) -> bool {
        self == Self::WIDE
    }

    #[inline(always)]
    pub(crate) fn weigh<W: Weight>(self, cost: Cost) -> W {
        W::product(cost.whole, self.one) + W::product(cost.sqrt2, self.sqrt2)
    }

    /// The inverse of [`Scale::weigh`]. Modulo q, a weight is bp.
    #[inline]
    pub(crate) fn cost(self, weight: u128) -> Cost {
        let Self { one, sqrt2: root, inverse } = self;
        if self == Self::WHOLE {
            return (weight as u64).into();
        }
        // The same sums, but dividing is several times quicker in one word.
        if !self.needs_u128() {
            let sqrt2 = weight as u64 % one * inverse % one;
            return Cost::new((weight as u64 - sqrt2 * root) / one, sqrt2);
        }
        let [one, root, inverse] = [one, root, inverse].map(u128::from);
        let sqrt2 = weight % one * inverse % one;
        Cost::new(((weight - sqrt2 * root) / one) as u64, sqrt2 as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scales_are_exact_up_to_the_limits() {
        let most_cells = (Grid::MAX_CELLS + Grid::MAX_SIDE) as u64;
        for (scale, most) in [(Scale::NARROW, most_cells), (Scale::WIDE, most_cells * 65535)] {
            assert!(most < scale.one);
            let cost = Cost::new(most, most - 1);
            assert_eq!(scale.cost(scale.weigh(cost)), cost);
        }
        assert!(Scale::NARROW.one.checked_mul(Scale::NARROW.sqrt2).is_some());
    }
}
