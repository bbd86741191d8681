//! The search kernels and their scratch memory. Every question here is already validated.

pub(crate) mod best_moves;
pub(crate) mod block_field;
pub(crate) mod block_walk;
mod buckets;
pub(crate) mod closest;
pub(crate) mod corridors;
mod cut_off;
pub(crate) mod direct;
pub(crate) mod downhill;
mod flood;
pub(crate) mod general;
mod goals;
pub(crate) mod jump;
mod labels;
pub(crate) mod moves;
pub(crate) mod planes;
pub(crate) mod play;
pub(crate) mod prepared;
pub(crate) mod puzzle;
mod queue;
pub(crate) mod roll;
mod sieve;
mod simd;
pub(crate) mod small;
mod starts;
pub(crate) mod steps;
pub(crate) mod sweep;
pub(crate) mod tally;
#[cfg(test)]
mod tests;
pub(crate) mod weight;

pub(crate) use self::starts::Starts;
pub(crate) use goals::Goals;
