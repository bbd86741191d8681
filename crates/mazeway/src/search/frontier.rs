//! The queue of A*: a ring of buckets for priorities just above the current one, and a heap for the rest.
//!
//! Small whole costs never reach the heap. A bucket is a stack, so that among equal priorities the search
//! goes deep first, and meets a goal early.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::space::Weight;
use crate::{Error, memory};

const BUCKETS: usize = u64::BITS as usize;

pub(super) struct Frontier<Cost, T> {
    /// The priority of the bucket at `first`. It never goes down.
    level: Cost,
    first: usize,
    buckets: [Vec<T>; BUCKETS],
    /// Bit n is set if the bucket for `level` + n may have entries.
    filled: u64,
    far: BinaryHeap<Reverse<(Cost, T)>>,
}

impl<Cost: Weight, T: Ord> Default for Frontier<Cost, T> {
    fn default() -> Self {
        let (buckets, far) = ([const { Vec::new() }; BUCKETS], BinaryHeap::new());
        Self { level: Cost::zero(), first: 0, buckets, filled: 0, far }
    }
}

impl<Cost: Weight, T: Ord> Frontier<Cost, T> {
    pub(super) fn clear(&mut self) {
        while self.filled != 0 {
            self.buckets[(self.first + self.filled.trailing_zeros() as usize) % BUCKETS].clear();
            self.filled &= self.filled - 1;
        }
        self.far.clear();
        (self.level, self.first) = (Cost::zero(), 0);
    }

    /// A priority below the current one, as an inconsistent bound can give, counts as the current one.
    #[inline(always)]
    pub(super) fn push(&mut self, priority: Cost, entry: T) -> Result<(), Error> {
        match priority.saturating_sub(self.level).to_usize() {
            Some(ahead @ ..BUCKETS) => {
                self.filled |= 1 << ahead;
                memory::push(&mut self.buckets[(self.first + ahead) % BUCKETS], entry)
            }
            _ => memory::enqueue(&mut self.far, Reverse((priority, entry))),
        }
    }

    /// [`Frontier::push`] for a choice that is as good as random, on which it does not branch.
    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, ahead: usize, entry: T) -> Result<(), Error>
    where
        Cost: From<u64>,
    {
        if is_wanted & (ahead >= BUCKETS) {
            return self.push(self.level + (ahead as u64).into(), entry);
        }
        self.filled |= u64::from(is_wanted) << (ahead % BUCKETS);
        let bucket = &mut self.buckets[(self.first + ahead) % BUCKETS];
        memory::push(bucket, entry)?;
        bucket.truncate(bucket.len() - usize::from(!is_wanted));
        Ok(())
    }

    /// An entry of least priority, with that priority.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(Cost, T)> {
        let entry = self.buckets[self.first % BUCKETS].pop().or_else(|| self.advance())?;
        Some((self.level, entry))
    }

    /// Replaces `batch` with the bucket from which the last entry was taken, in the order in which its entries came.
    #[inline(always)]
    pub(super) fn take_due(&mut self, batch: &mut Vec<T>) {
        batch.clear();
        std::mem::swap(batch, &mut self.buckets[self.first % BUCKETS]);
    }

    /// [`Frontier::pop`] that takes the entries of a bucket in the order in which they came. Those that are left
    /// wait in `batch`.
    #[inline(always)]
    pub(super) fn pop_oldest(&mut self, batch: &mut Vec<T>) -> Option<(Cost, T)> {
        if batch.is_empty() {
            let newest = self.pop()?.1;
            self.take_due(batch);
            batch.push(newest);
            batch.reverse();
        }
        batch.pop().map(|entry| (self.level, entry))
    }

    /// Moves on from an empty bucket, and takes the next entry.
    fn advance(&mut self) -> Option<T> {
        self.filled &= !1;
        let ahead = Cost::from(self.filled.trailing_zeros()).filter(|_| self.filled != 0);
        let near = ahead.map(|ahead| self.level + ahead);
        let far = self.far.peek().map(|entry| entry.0.0);
        let level = near.into_iter().chain(far).min()?;
        // No bucket is passed over, so the gap is under `BUCKETS` unless all are empty.
        let gap = (level - self.level).to_usize().unwrap_or(0) % BUCKETS;
        (self.level, self.first, self.filled) =
            (level, (self.first + gap) % BUCKETS, self.filled >> gap);
        self.buckets[self.first].pop().or_else(|| self.far.pop().map(|entry| entry.0.1))
    }
}
