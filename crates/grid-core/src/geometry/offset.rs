//! Signed moves.

use core::ops::{Mul, Neg};

/// A signed move. Its operators and turns overflow as those of `isize` do.
///
/// ```
/// use grid_core::{Direction, Offset};
///
/// let leap = Offset::new(-2, 1);
/// assert_eq!(leap * 2 + Direction::Down, Offset::new(-3, 2));
/// assert_eq!(leap.turn_right(), Offset::new(1, 2));
/// assert_eq!(leap.turn_left(), Offset::new(-1, -2));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Offset {
    /// Rows down, or up if negative.
    pub row: isize,
    /// Columns right, or left if negative.
    pub col: isize,
}

impl Offset {
    /// The move of `row` rows down and `col` columns right.
    #[inline]
    #[must_use]
    pub const fn new(row: isize, col: isize) -> Self {
        Self { row, col }
    }

    /// The number of orthogonal steps that it takes, saturating at `usize::MAX`.
    ///
    /// ```
    /// use grid_core::Offset;
    ///
    /// assert_eq!(Offset::new(-2, 5).manhattan_length(), 7);
    /// assert_eq!(Offset::new(-2, 5).chebyshev_length(), 5);
    /// ```
    #[inline]
    #[must_use]
    pub const fn manhattan_length(self) -> usize {
        self.row.unsigned_abs().saturating_add(self.col.unsigned_abs())
    }

    /// The number of a king's moves that it takes: steps that may be diagonal.
    #[inline]
    #[must_use]
    pub const fn chebyshev_length(self) -> usize {
        let rows = self.row.unsigned_abs();
        let cols = self.col.unsigned_abs();
        if rows > cols { rows } else { cols }
    }

    /// Rows² + columns², saturating at `u64::MAX`. That is the square of its straight-line length.
    ///
    /// ```
    /// use grid_core::Pos;
    ///
    /// let (lamp, pos) = (Pos::new(1, 1), Pos::new(4, -3));
    /// assert_eq!((pos - lamp).squared_length(), 5 * 5);
    /// ```
    #[doc(alias = "length_squared", alias = "squared_distance", alias = "euclidean")]
    #[inline]
    #[must_use]
    pub const fn squared_length(self) -> u64 {
        let rows = self.row.unsigned_abs() as u64;
        let cols = self.col.unsigned_abs() as u64;
        rows.saturating_mul(rows).saturating_add(cols.saturating_mul(cols))
    }

    /// One step in the same general direction: each part becomes −1, 0 or 1.
    ///
    /// ```
    /// use grid_core::Pos;
    ///
    /// let (mut monster, player) = (Pos::new(5, 5), Pos::new(2, 9));
    /// monster += (player - monster).signum();
    /// assert_eq!(monster, Pos::new(4, 6));
    /// ```
    #[doc(alias = "towards", alias = "sign")]
    #[inline]
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::new(self.row.signum(), self.col.signum())
    }

    /// A quarter turn clockwise.
    #[doc(alias = "rotate")]
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::new(self.col, -self.row)
    }

    /// A quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::new(-self.col, self.row)
    }
}

impl From<(isize, isize)> for Offset {
    /// Reads the pair as (rows down, columns right).
    #[inline]
    fn from((row, col): (isize, isize)) -> Self {
        Self { row, col }
    }
}

impl Neg for Offset {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.row, -self.col)
    }
}

impl Mul<isize> for Offset {
    type Output = Self;
    #[inline]
    fn mul(self, times: isize) -> Self {
        Self::new(self.row * times, self.col * times)
    }
}
