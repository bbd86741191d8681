//! Sets that only ever merge.

use crate::{Error, memory};

/// Every member points to an earlier one, or to itself if it is the first of its set.
pub(crate) struct UnionFind(Vec<u32>);

impl UnionFind {
    pub(crate) fn new(members: usize) -> Result<Self, Error> {
        memory::collect(0..members as u32).map(Self)
    }

    /// Says whether the two were apart.
    #[inline]
    pub(crate) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.first(a), self.first(b));
        self.0[a.max(b)] = a.min(b) as u32;
        a != b
    }

    #[inline]
    fn first(&mut self, mut member: usize) -> usize {
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    /// For each member, the first of its set.
    pub(crate) fn into_firsts(mut self) -> Vec<u32> {
        for member in 0..self.0.len() {
            self.0[member] = self.0[self.0[member] as usize];
        }
        self.0
    }
}
