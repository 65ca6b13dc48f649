//! The input: where the mines are.

use std::str::FromStr;

use grid_core::{Grid, ParseError, Pos};

/// A grid with 0 to 9 mines in each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub(crate) mines: Grid<u8>,
}

/// Why there is no [`Field`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a grid of `.` and digits.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// A cell holds more than [`Field::MOST_MINES`].
    #[error("the cell at {pos} holds {found} mines, expected at most {}", Field::MOST_MINES)]
    TooManyMines {
        /// The first such cell.
        pos: Pos,
        /// Its mines.
        found: u8,
    },
}

impl Field {
    /// The most mines that one cell holds.
    pub const MOST_MINES: u8 = 9;

    /// The field with this number of mines in each cell. O(cells).
    ///
    /// # Errors
    ///
    /// If a cell holds more than [`MOST_MINES`](Self::MOST_MINES).
    pub fn new(mines: Grid<u8>) -> Result<Self, Error> {
        // The maximum vectorises and the search does not, so only bad input pays for the search.
        if mines.iter().copied().fold(0, u8::max) > Self::MOST_MINES
            && let Some(pos) = mines.position(|&count| count > Self::MOST_MINES)
        {
            return Err(Error::TooManyMines { pos, found: mines[pos] });
        }
        Ok(Self { mines })
    }

    /// The number of mines in each cell.
    pub fn mines(&self) -> &Grid<u8> {
        &self.mines
    }
}

impl FromStr for Field {
    type Err = Error;

    /// Reads packed rows of digits, with `.` or `0` for an empty cell.
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(Grid::parse(text, |symbol| match symbol {
            '.' => Some(0),
            _ => symbol.to_digit(10).map(|count| count as u8),
        })?)
    }
}
