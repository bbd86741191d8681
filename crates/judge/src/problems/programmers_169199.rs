use mazeway::{Arrive, Minimize, Rules};

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Function, Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "programmers-169199",
    title: "리코쳇 로봇",
    rule: "Slide the robot from R until it rests on G; give the fewest moves.",
    layout: Layout::Call(
        Function::programmers(&["board"]),
        Legend { wall: "D", floor: ".", start: "R", goal: "G" },
    ),
    limits: Limits::new(3..=100, Ends::Anywhere),
    rules: || Rules::roll().arrive(Arrive::Stop).minimize(Minimize::Moves),
    asks: Asks::Cost,
};
