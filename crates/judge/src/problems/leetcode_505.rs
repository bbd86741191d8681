use mazeway::{Arrive, Rules};

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Function, Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "leetcode-505",
    title: "The Maze II",
    rule: "Bring a rolling ball to rest on the destination; give the least distance.",
    layout: Layout::Call(
        Function::leetcode("shortestDistance", &["maze", "start", "destination"]),
        Legend::ONE_IS_WALL,
    ),
    limits: Limits::new(1..=100, Ends::Anywhere),
    rules: || Rules::roll().arrive(Arrive::Stop),
    asks: Asks::Cost,
};
