//! The problems, one declaration a file.

mod boj_14940;
mod boj_2178;
mod boj_7576;
mod codeforces_769c;
mod cses_1193;
mod icote_maze_escape;
mod leetcode_1091;
mod leetcode_490;
mod leetcode_499;
mod leetcode_505;
mod programmers_150365;
mod programmers_169199;
mod programmers_1844;

use mazeway_text::abbreviate;

use crate::{Error, Problem};

/// Every problem, in the order in which they are listed.
pub static PROBLEMS: &[&Problem] = &[
    &leetcode_499::PROBLEM,
    &programmers_150365::PROBLEM,
    &icote_maze_escape::PROBLEM,
    &boj_2178::PROBLEM,
    &programmers_1844::PROBLEM,
    &leetcode_490::PROBLEM,
    &leetcode_505::PROBLEM,
    &programmers_169199::PROBLEM,
    &leetcode_1091::PROBLEM,
    &cses_1193::PROBLEM,
    &codeforces_769c::PROBLEM,
    &boj_7576::PROBLEM,
    &boj_14940::PROBLEM,
];

/// The problem with this id.
pub fn find(id: &str) -> Result<&'static Problem, Error> {
    PROBLEMS.iter().copied().find(|problem| problem.id == id).ok_or_else(|| {
        let mut ids: Vec<&str> = PROBLEMS.iter().map(|problem| problem.id).collect();
        if ids.iter().any(|known| known.contains(id)) {
            ids.retain(|known| known.contains(id));
        }
        Error::Request(format!("no problem is called `{}`: try {}", abbreviate(id), ids.join(", ")))
    })
}
