use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "cses-1193",
    title: "Labyrinth",
    rule: "Walk from A to B; give any shortest route.",
    layout: Layout::Lines {
        cols_first: false,
        is_spaced: false,
        legend: Legend { wall: "#", floor: ".", start: "A", goal: "B" },
    },
    limits: Limits::new(1..=1000, Ends::Anywhere),
    rules: Rules::walk,
    asks: Asks::AnyRoute,
};
