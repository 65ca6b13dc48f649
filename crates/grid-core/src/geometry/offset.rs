//! Signed moves.

use core::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// A signed move. Its operators and turns overflow as those of `isize` do.
///
/// ```
/// use grid_core::{Direction, Offset};
///
/// let leap = Offset::new(-2, 1);
/// assert_eq!(leap * 2 + Direction::Down.into(), Offset::new(-3, 2));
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

    /// One step, straight or diagonal, with the same signs.
    #[inline]
    pub(crate) const fn signum(self) -> Self {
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

impl Add for Offset {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Offset {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

impl AddAssign for Offset {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Offset {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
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
