//! Random numbers that are the same for a seed on every platform.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use grid_core::{Grid, Pos, Size};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Uses only the raw stream of the cipher, which no new version of a crate may change.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// For bounds far below 2³², where the bias is too small to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn grid<T>(&mut self, size: Size, mut cell: impl FnMut(&mut Self, Pos) -> T) -> Grid<T> {
        Grid::from_size(size, |pos| cell(self, pos)).expect("the size is within the limits")
    }
}

/// A different seed for each run, short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
