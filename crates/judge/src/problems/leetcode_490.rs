use mazeway::{Arrive, Rules};

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Function, Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "leetcode-490",
    title: "The Maze",
    rule: "Say whether a rolling ball can come to rest on the destination.",
    layout: Layout::Call(
        Function::leetcode("hasPath", &["maze", "start", "destination"]),
        Legend::ONE_IS_WALL,
    ),
    limits: Limits::new(1..=100, Ends::Anywhere),
    rules: || Rules::roll().arrive(Arrive::Stop),
    asks: Asks::Reachable,
};
