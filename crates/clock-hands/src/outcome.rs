//! The three answers that a board can get.

use grid_core::Grid;

use crate::Limit;

/// What solving a board found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome {
    /// A plan with the fewest presses possible.
    Fewest(Plan),
    /// The budget ran out: the board is solved, but perhaps not in the fewest presses.
    Unproven(Unproven),
    /// No presses solve the board.
    Unsolvable(Certificate),
}

/// How often to press each clock, in any order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub(crate) counts: Grid<u8>,
    pub(crate) presses: u64,
}

impl Plan {
    pub(crate) fn new(counts: Grid<u8>) -> Self {
        // 256 bytes cannot overflow a `u16`, which vectorises far better than a `u64`.
        let sum =
            |chunk: &[u8]| u64::from(chunk.iter().map(|&count| u16::from(count)).sum::<u16>());
        Self { presses: counts.as_slice().chunks(256).map(sum).sum(), counts }
    }

    /// The presses on each clock, each below the modulus.
    pub fn counts(&self) -> &Grid<u8> {
        &self.counts
    }

    /// The presses in all.
    pub fn presses(&self) -> u64 {
        self.presses
    }
}

/// The result of a search that ended early. The fewest presses lie between two numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unproven {
    /// The cheapest plan found. It does solve the board.
    pub best_found: Plan,
    /// No plan has fewer presses. This is less than the presses of `best_found`.
    pub lower_bound: u64,
    /// What ended the search.
    pub limit: Limit,
}

/// A proof that a board has no solution: a weight for each clock.
///
/// The weights of the clocks that any one press turns add up to 0, modulo the modulus. So no press
/// changes the weighted sum of the hands. That sum is 0 on a solved board, and is not on this one.
/// [`Board::is_refuted_by`](crate::Board::is_refuted_by) checks both facts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Certificate {
    pub(crate) weights: Grid<u8>,
}

impl Certificate {
    /// The weight of each clock.
    pub fn weights(&self) -> &Grid<u8> {
        &self.weights
    }
}
