//! An offline judge for maze problems from programming sites, behind `mazeway judge`.
//!
//! This crate is an implementation detail of the command and makes no promise of stability.

mod answer;
mod case;
mod error;
mod input;
mod problem;
mod problems;

pub use answer::Answer;
pub use case::Case;
pub use error::Error;
pub use problem::Problem;
pub use problems::{PROBLEMS, find};
