//! What can be wrong with a board.

use grid_core::{ParseError, Pos, Size};

use crate::{Board, Modulus};

/// Why there is no [`Board`], [`Modulus`] or [`Solver`](crate::Solver).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a grid of digits.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The modulus is 0 or 1.
    #[error("the modulus is {found}, expected 2 to 255")]
    Modulus {
        /// The number given.
        found: u8,
    },
    /// The board has no clocks, or more than [`Board::MOST_CLOCKS`].
    #[error("the board is {size}, expected 1 to {} clocks", Board::MOST_CLOCKS)]
    Size {
        /// The size given.
        size: Size,
    },
    /// A cell is not below the modulus.
    #[error("the cell at {pos} is {found}, expected less than the modulus {modulus}")]
    OutOfRange {
        /// The first such cell.
        pos: Pos,
        /// Its value.
        found: u8,
        /// The modulus.
        modulus: Modulus,
    },
    /// A solver was given a board of another size or modulus than it was prepared for.
    #[error("the board is {} mod {}, but the solver is for {} mod {}", found.0, found.1, expected.0, expected.1)]
    Mismatch {
        /// The solver's size and modulus.
        expected: (Size, Modulus),
        /// The board's.
        found: (Size, Modulus),
    },
}
