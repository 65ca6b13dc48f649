//! Positions, and what lies between two of them.

use core::cmp::Ordering;
use core::fmt;

use crate::geometry::Offset;

/// A cell's place, counted from 0 at the top left. Positions sort in reading order.
///
/// Add or subtract an [`Offset`], a [`Direction`](crate::Direction) or a pair to move one:
///
/// ```
/// use grid_core::{Direction, Offset, Pos};
///
/// let mut player = Pos::new(1, 2);
/// player += Direction::Down;
/// assert_eq!(player + (-2, 1), Pos::new(0, 3));
/// assert_eq!(player - Pos::new(3, 0), Offset::new(-1, 2));
///
/// // A position within a piece, counted from the piece's corner.
/// let corner = Pos::new(10, 20);
/// assert_eq!(corner + Pos::new(0, 1), Pos::new(10, 21));
/// ```
///
/// # Beyond the edges
///
/// A position may lie beyond any edge: every call reads a coordinate as the `isize` that it stands for.
///
/// ```
/// use grid_core::{Direction, Grid, Offset, Pos};
///
/// let above = Pos::new(0, 2) + Direction::Up;
/// assert_eq!(above, Pos::signed(-1, 2));
/// assert_eq!(above.to_string(), "(-1, 2)");
/// assert_eq!(above.line_to(Pos::new(2, 2)).count(), 4);
/// assert_eq!(Grid::filled(3, 3, '.')?.get(above), None);
///
/// // The fields are `usize`, for indexing. To compare or scale them, take them with their signs.
/// assert_eq!(Offset::from(above), Offset::new(-1, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The operators wrap at the ends of `isize`, and never panic. Only a grid that takes no memory, such
/// as one of `()`, can go on past `isize::MAX`. Indexing and iterating reach those cells, but no
/// step or shape does.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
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
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The position at a `row` and a `col` that may be negative.
    #[doc(alias = "from_signed", alias = "new_signed")]
    #[inline]
    #[must_use]
    pub const fn signed(row: isize, col: isize) -> Self {
        Self::new(row as usize, col as usize)
    }

    /// The signed numbers that the coordinates stand for.
    #[inline]
    pub(crate) const fn to_offset(self) -> Offset {
        Offset::new(self.row as isize, self.col as isize)
    }

    /// How many rows, and how many columns, lie from here to `other`.
    #[inline]
    pub(crate) const fn apart(self, other: Self) -> (usize, usize) {
        let (from, to) = (self.to_offset(), other.to_offset());
        (from.row.abs_diff(to.row), from.col.abs_diff(to.col))
    }

    /// The number of orthogonal steps to `other`, saturating at `usize::MAX`. On a map that wraps,
    /// use [`Size::wrapping_offset`](crate::Size::wrapping_offset).
    ///
    /// ```
    /// use grid_core::Pos;
    ///
    /// let (a, b) = (Pos::new(0, 0), Pos::new(2, 5));
    /// assert_eq!(a.manhattan_distance(b), 7);
    /// assert_eq!(a.chebyshev_distance(b), 5);
    /// ```
    #[inline]
    #[must_use]
    pub const fn manhattan_distance(self, other: Self) -> usize {
        let (rows, cols) = self.apart(other);
        rows.saturating_add(cols)
    }

    /// The number of a king's moves to `other`: steps that may be diagonal.
    #[doc(alias = "king", alias = "chessboard_distance")]
    #[inline]
    #[must_use]
    pub const fn chebyshev_distance(self, other: Self) -> usize {
        let (rows, cols) = self.apart(other);
        if rows > cols { rows } else { cols }
    }

    /// The move from here to `other`. A difference beyond the range of `isize` wraps.
    ///
    /// ```
    /// use grid_core::{Offset, Pos};
    ///
    /// assert_eq!(Pos::new(3, 1).offset_to(Pos::new(1, 2)), Offset::new(-2, 1));
    /// ```
    #[doc(alias = "sub", alias = "difference")]
    #[inline]
    #[must_use]
    pub const fn offset_to(self, other: Self) -> Offset {
        Self::new(other.row.wrapping_sub(self.row), other.col.wrapping_sub(self.col)).to_offset()
    }
}

impl From<(usize, usize)> for Pos {
    /// Reads the pair as (row, column).
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for (usize, usize) {
    /// The pair (row, column).
    #[inline]
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

impl From<Offset> for Pos {
    /// Where the offset leads from (0, 0).
    #[inline]
    fn from(offset: Offset) -> Self {
        Self::signed(offset.row, offset.col)
    }
}

impl From<Pos> for Offset {
    /// The offset that leads there from (0, 0).
    #[inline]
    fn from(pos: Pos) -> Self {
        pos.to_offset()
    }
}

impl Ord for Pos {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.to_offset().cmp(&other.to_offset())
    }
}

impl PartialOrd for Pos {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Offset { row, col } = self.to_offset();
        write!(f, "({row}, {col})")
    }
}

impl fmt::Debug for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Offset { row, col } = self.to_offset();
        f.debug_struct("Pos").field("row", &row).field("col", &col).finish()
    }
}
