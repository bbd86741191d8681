use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::Layout;

pub(super) static PROBLEM: Problem = Problem {
    id: "programmers-150365",
    title: "미로 탈출 명령어",
    rule: "Walk exactly k steps on a board without walls; give the first such route.",
    limits: "2–50 rows and columns; k 1–2500; the ends are distinct",
    layout: Layout::OpenBoard(["n", "m", "x", "y", "r", "c", "k"]),
    rules: Rules::walk,
    asks: Asks::Route,
};
