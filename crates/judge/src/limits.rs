//! Which inputs a problem allows.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Case, Problem};

#[derive(Debug)]
pub(crate) struct Limits {
    /// For rows and columns alike.
    pub(crate) sides: RangeInclusive<usize>,
    pub(crate) is_square: bool,
    /// The most steps, if the problem asks for an exact number.
    pub(crate) most_steps: Option<u64>,
    pub(crate) ends: Ends,
}

/// Where the ends are, and what the problem promises about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    /// Two different floor cells.
    Anywhere,
    /// Top left and bottom right, which may be walls or the same cell.
    Corners,
    /// The same, but two different floor cells.
    OpenCorners,
    /// The same, with a route between them.
    JoinedCorners,
    /// One floor cell that is both start and goal.
    RoundTrip,
    /// One start and no goal.
    Source,
    /// Any number of starts and no goal, on a grid that is not all walls.
    Sources,
}

impl Ends {
    pub(crate) fn are_corners(self) -> bool {
        matches!(self, Self::Corners | Self::OpenCorners | Self::JoinedCorners)
    }
}

impl Limits {
    pub(crate) const fn new(sides: RangeInclusive<usize>, ends: Ends) -> Self {
        Self { sides, is_square: false, most_steps: None, ends }
    }
}

impl Problem {
    /// The cells of the largest grid that the site could give.
    pub fn most_cells(&self) -> usize {
        self.limits.sides.end().pow(2)
    }

    /// Whether the site could give this case.
    pub fn allows(&self, case: &Case) -> bool {
        let Limits { sides, is_square, most_steps, ends } = &self.limits;
        let (rows, cols) = (case.grid.rows(), case.grid.cols());
        let are_open = case.ends().all(|end| !case.grid.is_wall(end));
        let are_distinct = || case.starts.first() != case.goal.as_ref();
        sides.contains(&rows)
            && sides.contains(&cols)
            && (!is_square || rows == cols)
            && most_steps
                .is_none_or(|most| case.steps.is_some_and(|steps| (1..=most).contains(&steps)))
            && match ends {
                Ends::Corners => true,
                Ends::Anywhere | Ends::OpenCorners => are_open && are_distinct(),
                Ends::JoinedCorners => {
                    are_open && self.solve(case).is_ok_and(|answer| answer.route.is_some())
                }
                Ends::RoundTrip | Ends::Source => are_open,
                Ends::Sources => are_open && case.walls().count() < case.area(),
            }
    }

    /// The limits in words.
    pub fn limits(&self) -> impl fmt::Display {
        let Limits { sides, is_square, most_steps, ends } = &self.limits;
        let square = if *is_square { ", square" } else { "" };
        let steps = most_steps.map_or(String::new(), |most| format!("; k 1–{most}"));
        let promise = match ends {
            Ends::Anywhere => "; the ends are open and distinct",
            Ends::OpenCorners => "; the corners are open and distinct",
            Ends::JoinedCorners => "; a route exists",
            Ends::Sources => "; not all walls",
            Ends::Corners | Ends::RoundTrip | Ends::Source => "",
        };
        format!("{}–{} rows and columns{square}{steps}{promise}", sides.start(), sides.end())
    }
}
