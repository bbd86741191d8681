use mazeway::{Diagonal, DiagonalCost, Rules};

use crate::Problem;
use crate::answer::Asks;
use crate::input::{Function, Layout, Legend};
use crate::limits::{Ends, Limits};

pub(super) static PROBLEM: Problem = Problem {
    id: "leetcode-1091",
    title: "Shortest Path in Binary Matrix",
    rule: "Walk over the 0s between the corners, diagonals too; count the fewest cells.",
    layout: Layout::Call(
        Function::leetcode("shortestPathBinaryMatrix", &["grid"]),
        Legend::ONE_IS_WALL,
    ),
    limits: Limits { is_square: true, ..Limits::new(1..=100, Ends::Corners) },
    rules: || Rules::walk().diagonal(Diagonal::Always).diagonal_cost(DiagonalCost::One),
    asks: Asks::Cells,
};
