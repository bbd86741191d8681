//! The search kernels and their scratch memory. Every question here is already validated.

pub(crate) mod best_moves;
mod buckets;
mod flood;
pub(crate) mod general;
mod goals;
mod labels;
pub(crate) mod moves;
pub(crate) mod roll;
pub(crate) mod steps;
pub(crate) mod tiles;
pub(crate) mod weight;

pub(crate) use goals::Goals;
