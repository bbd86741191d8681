//! The problems, one declaration a file.

mod icote_maze_escape;
mod leetcode_499;
mod programmers_150365;

use mazeway_text::abbreviate;

use crate::{Error, Problem};

/// Every problem, in the order in which they are listed.
pub static PROBLEMS: &[&Problem] =
    &[&leetcode_499::PROBLEM, &programmers_150365::PROBLEM, &icote_maze_escape::PROBLEM];

/// The problem with this id.
pub fn find(id: &str) -> Result<&'static Problem, Error> {
    PROBLEMS.iter().copied().find(|problem| problem.id == id).ok_or_else(|| {
        let ids: Vec<&str> = PROBLEMS.iter().map(|problem| problem.id).collect();
        Error::Request(format!("no problem is called `{}`: try {}", abbreviate(id), ids.join(", ")))
    })
}
