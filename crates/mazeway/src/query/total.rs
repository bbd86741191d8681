//! The cost of a route that is checked.

use std::f64::consts::SQRT_2;
use std::fmt;

use crate::cost_step::CostStep;
use crate::{Cost, Rules};

/// A cost that may pass a `u64`, as a back-and-forth of 10^18 moves over terrain does. It is signed
/// so that it can also be a difference.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Total {
    whole: i128,
    sqrt2: i128,
    step: CostStep,
}

impl Total {
    pub(super) fn of(cost: Cost) -> Self {
        Self { whole: cost.whole.into(), sqrt2: cost.sqrt2.into(), step: cost.step }
    }

    pub(super) fn plus(self, cost: Cost, times: i128) -> Self {
        let [whole, sqrt2] = [cost.whole, cost.sqrt2].map(|part| i128::from(part) * times);
        Self { whole: self.whole + whole, sqrt2: self.sqrt2 + sqrt2, ..self }
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self { whole: self.whole - other.whole, sqrt2: self.sqrt2 - other.sqrt2, ..self }
    }

    /// Whether [`Rules::max_cost`] allows it.
    pub(super) fn is_within(self, rules: Rules) -> bool {
        rules.max_cost.is_none() || self.to_cost().is_some_and(|cost| cost.is_within(rules))
    }

    pub(super) fn to_cost(self) -> Option<Cost> {
        Some(
            Cost::new(self.whole.try_into().ok()?, self.sqrt2.try_into().ok()?)
                .in_steps_of(self.step),
        )
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let approximately = self.whole as f64 + self.sqrt2 as f64 * SQRT_2;
        match (self.whole, self.sqrt2) {
            (_, 0) if self.step != CostStep::ONE => self.step.times(approximately).fmt(f),
            _ if self.step != CostStep::ONE => {
                write!(f, "about {:.6}", self.step.times(approximately))
            }
            (whole, 0) => whole.fmt(f),
            (0, sqrt2) => write!(f, "{sqrt2}√2 ≈ {approximately:.3}"),
            (whole, sqrt2) => write!(f, "{whole}{sqrt2:+}√2 ≈ {approximately:.3}"),
        }
    }
}
