//! Counting the best routes: each cell passes its number of routes on along its best moves.
//!
//! Cells are taken in order of cost, so every route into one is counted before it is left, and only
//! the numbers at the frontier are kept.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use num_bigint::BigUint;

use super::best_moves::BestMoves;
use super::labels::Labels;
use super::moves::Moves;
use crate::{Cell, Cost, Error, memory};

#[derive(Default)]
pub(crate) struct Counter {
    /// For each cell at the frontier, one more than the index of its tally.
    slots: Labels<u32>,
}

impl Counter {
    pub(crate) fn count(
        &mut self,
        moves: &Moves,
        best: &BestMoves,
        start: Cell,
    ) -> Result<BigUint, Error> {
        let grid = moves.grid;
        self.slots.reset(grid.cell_count())?;
        let (mut frontier, mut tallies) = (BinaryHeap::new(), Tallies::default());
        let (mut routes, mut total) = (Tally::one()?, Tally::default());
        let (mut cell, mut cost) = (start, Cost::default());
        loop {
            let mut is_goal = true;
            for next in moves.unordered_from(cell).filter(|&next| best.contains(grid, cell, next)) {
                is_goal = false;
                let index = grid.cell_index(next.to);
                if self.slots[index] == 0 {
                    self.slots[index] = tallies.open()? + 1;
                    self.slots.note(&[index as u32]);
                    memory::enqueue(
                        &mut frontier,
                        Reverse((cost.plus(next.cost), next.to.pack())),
                    )?;
                }
                tallies.all[self.slots[index] as usize - 1].add(&routes)?;
            }
            if is_goal {
                total.add(&routes)?;
            }
            let Some(Reverse(next)) = frontier.pop() else { return total.into_big() };
            (cost, cell) = (next.0, Cell::unpack(next.1));
            tallies.close(self.slots[grid.cell_index(cell)] - 1, &mut routes)?;
        }
    }
}

/// The tallies of the frontier. Their memory is used again.
#[derive(Default)]
struct Tallies {
    all: Vec<Tally>,
    unused: Vec<u32>,
}

impl Tallies {
    /// The index of a tally of 0.
    fn open(&mut self) -> Result<u32, Error> {
        if let Some(index) = self.unused.pop() {
            return Ok(index);
        }
        memory::push(&mut self.all, Tally::default())?;
        Ok(self.all.len() as u32 - 1)
    }

    /// Moves the tally at `index` into `taken`.
    fn close(&mut self, index: u32, taken: &mut Tally) -> Result<(), Error> {
        taken.0.clear();
        mem::swap(taken, &mut self.all[index as usize]);
        memory::push(&mut self.unused, index)
    }
}

/// A number of any size, lowest word first. A `BigUint` would end the process if memory ran out.
#[derive(Default)]
pub(super) struct Tally(Vec<u64>);

impl Tally {
    pub(super) fn one() -> Result<Self, Error> {
        memory::copy(&[1]).map(Self)
    }

    pub(super) fn add(&mut self, other: &Self) -> Result<(), Error> {
        if self.0.is_empty() {
            memory::reserve(&mut self.0, other.0.len())?;
            self.0.extend_from_slice(&other.0);
            return Ok(());
        }
        memory::lengthen(&mut self.0, other.0.len())?;
        let (low, high) = self.0.split_at_mut(other.0.len());
        let mut carry = 0;
        let mut add_to = |word: &mut u64, more: u64| {
            let sum = u128::from(*word) + u128::from(more) + u128::from(carry);
            (*word, carry) = (sum as u64, (sum >> 64) as u64);
        };
        low.iter_mut().zip(&other.0).for_each(|(word, &more)| add_to(word, more));
        high.iter_mut().for_each(|word| add_to(word, 0));
        if carry > 0 { memory::push(&mut self.0, carry) } else { Ok(()) }
    }

    pub(super) fn into_big(self) -> Result<BigUint, Error> {
        let bytes = memory::collect(self.0.iter().flat_map(|word| word.to_le_bytes()))?;
        memory::expect_room(bytes.len())?;
        Ok(BigUint::from_bytes_le(&bytes))
    }
}
