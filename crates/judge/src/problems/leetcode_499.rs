use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::Layout;

pub(super) static PROBLEM: Problem = Problem {
    id: "leetcode-499",
    title: "The Maze III",
    rule: "Roll a ball into a hole over the least distance; give the first such route.",
    limits: "1–100 rows and columns; the ends are open and distinct",
    layout: Layout::MazeAndEnds(["maze", "ball", "hole"]),
    rules: Rules::roll,
    asks: Asks::Route,
};
