//! What the command and the two packages share: each question, its picture, its answer as JSON, storing
//! and grading.
//!
//! This crate is an implementation detail and makes no promise of stability.

mod drawing;
pub mod edits;
#[cfg(feature = "files")]
pub mod files;
#[cfg(feature = "sets")]
pub mod grade;
pub mod json;
mod question;
#[cfg(feature = "sets")]
mod reply;
#[cfg(feature = "sets")]
pub mod sets;
#[cfg(feature = "storing")]
pub mod storing;

pub use drawing::{Drawing, Shown, Traps};
pub use question::{Given, Place, Question, locate};
