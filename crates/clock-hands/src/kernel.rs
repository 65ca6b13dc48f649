//! The patterns of presses that change no clock. We call them *quiet*. In linear algebra, they are the
//! kernel or null space.
//!
//! Two solutions of a board differ by a quiet pattern. A pattern follows from its first row by a
//! chase, and all the first rows follow from one seed for each digit of the modulus. So even a
//! kernel of 2¹⁰⁰⁰ patterns is held in a few rows.

use crate::modulus::Digit;
use crate::polynomial::Shifts;
use crate::{Modulus, SolutionCount};

#[derive(Clone, Debug)]
pub struct Kernel {
    pub modulus: Modulus,
    pub layers: Vec<Layer>,
}

/// The generators of one digit: the first `rank` shifts of `seed`.
#[derive(Clone, Debug)]
pub struct Layer {
    pub seed: Vec<u8>,
    pub rank: usize,
    pub digit: Digit,
}

/// Every quiet pattern is, in exactly one way, a sum of each generator taken fewer than
/// `digit.prime` times.
#[derive(Clone, Debug)]
pub struct Generator {
    pub first_row: Vec<u8>,
    pub digit: Digit,
}

impl Generator {
    /// Whether every entry is 0 or half the modulus.
    pub fn is_flip(&self) -> bool {
        (self.digit.unit, self.digit.prime) == (1, 2)
    }
}

impl Kernel {
    pub fn is_trivial(&self) -> bool {
        self.layers.is_empty()
    }

    pub fn generator_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.rank).sum()
    }

    pub fn generators(&self) -> impl Iterator<Item = Generator> {
        self.layers.iter().flat_map(|layer| {
            let mut shifts = Shifts::new(&layer.seed, layer.seed.len(), self.modulus);
            (0..layer.rank).map(move |_| {
                let first_row = shifts.current().to_vec();
                shifts.advance();
                Generator { first_row, digit: layer.digit }
            })
        })
    }

    pub fn count(&self) -> SolutionCount {
        let mut count = SolutionCount { powers: Default::default() };
        for layer in &self.layers {
            *count.powers.entry(layer.digit.prime).or_default() += layer.rank as u32;
        }
        count
    }
}
