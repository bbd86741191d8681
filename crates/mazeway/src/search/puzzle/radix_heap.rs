//! A queue for priorities that never go down, at four bytes an entry.
//!
//! An entry waits in the bucket of the highest bit in which its priority differs from the last one
//! taken. When the lowest bucket is needed, its entries are dealt out to lower ones. Priorities are not
//! kept here, so an entry whose priority has improved is simply added again.

use crate::{Error, memory};

pub(super) struct RadixHeap {
    buckets: [Vec<u32>; u128::BITS as usize + 1],
    /// A bit for each bucket but the first that has entries.
    filled: u128,
    last: u128,
}

impl Default for RadixHeap {
    fn default() -> Self {
        Self { buckets: [const { Vec::new() }; _], filled: 0, last: 0 }
    }
}

impl RadixHeap {
    pub(super) fn clear(&mut self) {
        self.buckets.iter_mut().for_each(Vec::clear);
        (self.filled, self.last) = (0, 0);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, entry: usize, priority: u128) -> Result<(), Error> {
        let bucket = u128::BITS - (priority ^ self.last).leading_zeros();
        self.filled |= 1u128.checked_shl(bucket.wrapping_sub(1)).unwrap_or(0);
        memory::push(&mut self.buckets[bucket as usize], entry as u32)
    }

    /// An entry of least priority. `priority` is `None` for one that is no longer wanted.
    #[inline(always)]
    pub(super) fn pop(
        &mut self,
        priority: impl Fn(usize) -> Option<u128>,
    ) -> Result<Option<usize>, Error> {
        loop {
            while let Some(entry) = self.buckets[0].pop() {
                if priority(entry as usize).is_some() {
                    return Ok(Some(entry as usize));
                }
            }
            if self.filled == 0 {
                return Ok(None);
            }
            let lowest = self.filled.trailing_zeros() as usize + 1;
            self.filled &= self.filled - 1;
            let mut entries = std::mem::take(&mut self.buckets[lowest]);
            let wanted = || {
                entries
                    .iter()
                    .filter_map(|&entry| Some((entry as usize, priority(entry as usize)?)))
            };
            self.last = wanted().map(|(_, priority)| priority).min().unwrap_or(self.last);
            wanted().try_for_each(|(entry, priority)| self.push(entry, priority))?;
            entries.clear();
            // A large one would keep memory that the other buckets now need.
            if entries.capacity() < 1 << 16 {
                self.buckets[lowest] = entries;
            }
        }
    }
}
