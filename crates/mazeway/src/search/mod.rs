//! The search kernels and their scratch memory. Every question here is already validated.

mod buckets;
mod flood;
mod goals;
mod labels;
pub(crate) mod roll;
pub(crate) mod steps;
pub(crate) mod tiles;

pub(crate) use goals::Goals;
