use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Function, Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "leetcode-499",
    title: "The Maze III",
    rule: "Roll a ball into a hole over the least distance; give the first such route.",
    layout: Layout::Call(
        Function::leetcode("findShortestWay", &["maze", "ball", "hole"]),
        Legend::ONE_IS_WALL,
    ),
    limits: Limits::new(1..=100, Ends::Anywhere),
    rules: Rules::roll,
    asks: Asks::Route,
};
