//! The input, and the checks that anyone can run on an answer.

use std::str::FromStr;

use grid_core::{Edge, FIVE, Grid, Size};

use crate::{Error, Modulus};

/// A rectangle of clocks, each showing a number below the modulus.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    hands: Grid<u8>,
    modulus: Modulus,
}

impl Board {
    /// The most clocks on a board.
    pub const MOST_CLOCKS: usize = 1 << 30;

    /// The board whose hands stand this many steps past twelve. O(cells).
    ///
    /// # Errors
    ///
    /// If a hand is not below `modulus`, or there are no clocks or too many.
    pub fn new(hands: Grid<u8>, modulus: Modulus) -> Result<Self, Error> {
        check_size(hands.size())?;
        // The maximum vectorises and the search does not, so only bad input pays for the search.
        if hands.iter().copied().fold(0, u8::max) >= modulus.get()
            && let Some(pos) = hands.position(|&hand| hand >= modulus.get())
        {
            return Err(Error::OutOfRange { pos, found: hands[pos], modulus });
        }
        Ok(Self { hands, modulus })
    }

    /// A board that has a known solution: to press each clock as often as `presses` says. O(cells).
    ///
    /// # Errors
    ///
    /// If there are no clocks or too many.
    pub fn from_solution(presses: &Grid<u8>, modulus: Modulus) -> Result<Self, Error> {
        Self::new(turned(presses, modulus).into_map(|turns| modulus.neg(turns)), modulus)
    }

    /// What each clock shows.
    pub fn hands(&self) -> &Grid<u8> {
        &self.hands
    }

    /// The number of places on each clock.
    pub fn modulus(&self) -> Modulus {
        self.modulus
    }

    /// Replays `presses`, and says whether they bring every clock to 0. O(cells).
    pub fn is_solved_by(&self, presses: &Grid<u8>) -> bool {
        Self::from_solution(presses, self.modulus).is_ok_and(|board| board == *self)
    }

    /// Whether `weights` are a [`Certificate`](crate::Certificate) for this board. O(cells).
    pub fn is_refuted_by(&self, weights: &Grid<u8>) -> bool {
        weights.size() == self.hands.size()
            && turned(weights, self.modulus).iter().all(|&turns| turns == 0)
            && self.modulus.dot(weights.as_slice(), self.hands.as_slice()) != 0
    }

    /// A lower bound on the presses, as each turns at most five clocks by one step.
    pub(crate) fn presses_needed(&self) -> u64 {
        self.hands.iter().map(|&hand| u64::from(self.modulus.neg(hand))).sum::<u64>().div_ceil(5)
    }
}

pub(crate) fn check_size(size: Size) -> Result<(), Error> {
    match size.area() {
        Some(1..=Board::MOST_CLOCKS) => Ok(()),
        _ => Err(Error::Size { size }),
    }
}

/// How far `presses` turn each clock.
fn turned(presses: &Grid<u8>, modulus: Modulus) -> Grid<u8> {
    presses.stencil(FIVE, Edge::Fill(0), |_, around| {
        (around.into_iter().map(|&count| u16::from(count)).sum::<u16>() % u16::from(modulus.get()))
            as u8
    })
}

impl FromStr for Board {
    type Err = Error;

    /// Reads packed rows of the digits 0 to 3, as a board of [`Modulus::CLOCKS`].
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::new(
            Grid::parse(text, |symbol| symbol.to_digit(10).map(|hand| hand as u8))?,
            Modulus::CLOCKS,
        )
    }
}
