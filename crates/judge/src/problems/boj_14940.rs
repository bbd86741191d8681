use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "boj-14940",
    title: "쉬운 최단거리",
    rule: "Give the distance of every cell from the 2, walking over the 1s.",
    layout: Layout::Lines {
        cols_first: false,
        is_spaced: true,
        legend: Legend { wall: "0", floor: "1", start: "2", goal: "" },
    },
    limits: Limits::new(2..=1000, Ends::Source),
    rules: Rules::walk,
    asks: Asks::Field,
};
