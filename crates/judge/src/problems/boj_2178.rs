use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "boj-2178",
    title: "미로 탐색",
    rule: "Walk over the 1s from the top left to the bottom right; count the fewest cells.",
    layout: Layout::Lines { cols_first: false, is_spaced: false, legend: Legend::ZERO_IS_WALL },
    limits: Limits::new(2..=100, Ends::JoinedCorners),
    rules: Rules::walk,
    asks: Asks::Cells,
};
