use mazeway::Rules;

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Function, Layout};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "programmers-150365",
    title: "미로 탈출 명령어",
    rule: "Walk exactly k steps on a board without walls; give the first such route.",
    layout: Layout::OpenBoard(Function::programmers(&["n", "m", "x", "y", "r", "c", "k"])),
    limits: Limits { most_steps: Some(2500), ..Limits::new(2..=50, Ends::Anywhere) },
    rules: Rules::walk,
    asks: Asks::Route,
};
