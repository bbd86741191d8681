//! An offline judge for maze problems from programming sites, behind `mazeway judge`.
//!
//! This crate is an implementation detail of the command and makes no promise of stability.

mod answer;
mod case;
mod cases;
mod error;
mod grade;
mod input;
mod limits;
mod problem;
mod problems;
mod run;
mod shrink;
mod stress;

pub use answer::Answer;
pub use case::Case;
pub use cases::{Cases, Purpose};
pub use error::Error;
pub use grade::Grade;
pub use problem::Problem;
pub use problems::{PROBLEMS, find};
pub use run::{Solution, interrupt};
pub use stress::{Failure, Fault, Progress, Report, Stress};
