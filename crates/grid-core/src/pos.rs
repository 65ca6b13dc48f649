//! Positions, and the ways to move between them.

use core::fmt;
use core::ops::{Add, Mul, Neg, Sub};

/// A cell's place, counted from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pos {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

impl Pos {
    /// The position at `row` and `col`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The number of orthogonal steps to `other`, saturating at `usize::MAX`.
    #[inline]
    pub const fn manhattan_distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }
}

impl From<(usize, usize)> for Pos {
    /// Reads the pair as (row, column).
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A signed move. Its operators overflow as those of `isize` do.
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
    pub const fn new(row: isize, col: isize) -> Self {
        Self { row, col }
    }
}

impl From<Direction> for Offset {
    #[inline]
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(-1, 0),
            Direction::Right => Self::new(0, 1),
            Direction::Down => Self::new(1, 0),
            Direction::Left => Self::new(0, -1),
        }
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

/// One of the four orthogonal directions. It converts into the [`Offset`] of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from `Up`, so that `ALL[direction as usize] == direction`.
    /// [`FOUR`](crate::FOUR) has another order: reading order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// A half turn.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}
