use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "icote-maze-escape",
    title: "미로 탈출 (이것이 코딩 테스트다)",
    rule: "Walk over the 1s from the top left to the bottom right; count the fewest cells.",
    layout: Layout::Lines { cols_first: false, is_spaced: false, legend: Legend::ZERO_IS_WALL },
    limits: Limits::new(4..=200, Ends::JoinedCorners),
    rules: Rules::walk,
    asks: Asks::Cells,
};
