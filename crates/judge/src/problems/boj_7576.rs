use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "boj-7576",
    title: "토마토",
    rule: "Spread from every 1 over the 0s, a step a day; give the days until all are reached.",
    layout: Layout::Lines {
        cols_first: true,
        is_spaced: true,
        legend: Legend { wall: "-1", floor: "0", start: "1", goal: "" },
    },
    limits: Limits::new(2..=1000, Ends::Sources),
    rules: Rules::walk,
    asks: Asks::Farthest,
};
