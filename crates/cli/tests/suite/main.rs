//! The command, as a user runs it. One program, so that it links once.

mod judge;
mod levels;
mod questions;
mod shell;
mod solve;
mod stress;
mod support;
