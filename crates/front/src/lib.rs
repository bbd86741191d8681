//! What mazeway's front ends share: each answer as JSON, and writing files.
//!
//! This crate is an implementation detail and makes no promise of stability.

#[cfg(feature = "files")]
pub mod files;
pub mod json;
