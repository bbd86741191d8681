use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "codeforces-769c",
    title: "Cycle In Maze",
    rule: "Walk exactly k steps from X back to X; give the first such route.",
    layout: Layout::Lines {
        cols_first: false,
        is_spaced: false,
        legend: Legend { wall: "*", floor: ".", start: "X", goal: "" },
    },
    limits: Limits { most_steps: Some(1_000_000), ..Limits::new(1..=1000, Ends::RoundTrip) },
    rules: Rules::walk,
    asks: Asks::CapitalRoute,
};
