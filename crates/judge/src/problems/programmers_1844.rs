use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Function, Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "programmers-1844",
    title: "게임 맵 최단거리",
    rule: "Walk over the 1s between the corners, if you can; count the fewest cells.",
    layout: Layout::Call(Function::programmers(&["maps"]), Legend::ZERO_IS_WALL),
    limits: Limits::new(1..=100, Ends::OpenCorners),
    rules: Rules::walk,
    asks: Asks::Cells,
};
