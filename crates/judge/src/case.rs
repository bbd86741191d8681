//! One input of a problem, in the engine's terms.

use mazeway::{Cell, Grid};

/// One input of a problem, whatever its layout on the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) grid: Grid,
    pub(crate) start: Cell,
    pub(crate) goal: Cell,
    /// The exact number of steps, if the problem asks for one.
    pub(crate) steps: Option<u64>,
}
