//! Positions, and what lies between two of them.

mod coordinate;
#[cfg(feature = "serde")]
mod stored;

use core::fmt;

use crate::geometry::{Offset, Size, modulo};
pub use coordinate::Coordinate;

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
/// A position may lie beyond any edge. One step up from row 0 is row −1.
///
/// ```
/// use grid_core::{Direction, Grid, Pos};
///
/// let above = Pos::new(0, 2) + Direction::Up;
/// assert_eq!(above, Pos::new(-1, 2));
/// assert_eq!(above.row as f32 * 16.0, -16.0);
///
/// let map = Grid::filled(3, 3, '.')?;
/// assert_eq!(map.get(above), None);
/// assert_eq!(map.rect().clamp(above), Pos::new(0, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The operators wrap at the ends of `isize`, and never panic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Pos {
    /// Rows from the top. It is negative above the grid.
    #[cfg_attr(feature = "serde", serde(serialize_with = "stored::serialize"))]
    pub row: isize,
    /// Columns from the left. It is negative to the left of the grid.
    #[cfg_attr(feature = "serde", serde(serialize_with = "stored::serialize"))]
    pub col: isize,
}

impl Pos {
    /// The position at `row` and `col`. Each may be a `usize`, an `isize`, or any integer of up to
    /// 32 bits.
    ///
    /// ```
    /// use grid_core::Pos;
    ///
    /// let (height, x): (usize, i32) = (10, -3);
    /// assert_eq!(Pos::new(height - 1, x), Pos { row: 9, col: -3 });
    ///
    /// // For a constant, write the fields.
    /// const SPAWN: Pos = Pos { row: -2, col: 4 };
    /// ```
    ///
    /// Numbers are converted with `as isize`, so `0_usize.wrapping_sub(1)` is −1.
    #[inline]
    #[must_use]
    pub fn new(row: impl Coordinate, col: impl Coordinate) -> Self {
        Self { row: row.to_isize(), col: col.to_isize() }
    }

    /// How many rows, and how many columns, lie from here to `other`.
    #[inline]
    pub(crate) const fn apart(self, other: Self) -> (usize, usize) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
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
        Offset::new(other.row.wrapping_sub(self.row), other.col.wrapping_sub(self.col))
    }

    /// Which chunk holds this position, in a world that is cut into chunks of `size`. Chunk (0, 0)
    /// begins at position (0, 0), and the chunk above it is (−1, 0).
    ///
    /// ```
    /// use grid_core::{Pos, Size};
    ///
    /// let (pos, chunk_size) = (Pos::new(-1, 35), Size::new(16, 16));
    /// assert_eq!(pos.div_euclid(chunk_size), Pos::new(-1, 2));
    /// assert_eq!(pos.rem_euclid(chunk_size), Pos::new(15, 3));
    /// assert_eq!(Pos::new(-1, 2) * chunk_size, Pos::new(-16, 32));
    /// ```
    ///
    /// # Panics
    ///
    /// If a side of `size` is 0.
    #[doc(alias = "chunk", alias = "div_floor")]
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn div_euclid(self, size: Size) -> Self {
        assert!(size.rows > 0 && size.cols > 0, "cannot divide a position by a size of {size}");
        let divide = |at: isize, side: usize| match isize::try_from(side) {
            Ok(side) => at.div_euclid(side),
            // So long a chunk holds every coordinate of one sign.
            Err(_) => at.signum().min(0),
        };
        Self::new(divide(self.row, size.rows), divide(self.col, size.cols))
    }

    /// Where this position lies within its [chunk](Self::div_euclid). That is also where it lands on a
    /// map of `size` whose opposite edges are joined.
    ///
    /// ```
    /// use grid_core::{Pos, Size};
    ///
    /// assert_eq!(Pos::new(-1, 80).rem_euclid(Size::new(24, 80)), Pos::new(23, 0));
    /// ```
    ///
    /// # Panics
    ///
    /// If a side of `size` is 0.
    #[doc(alias = "wrap", alias = "modulo")]
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn rem_euclid(self, size: Size) -> Self {
        assert!(size.rows > 0 && size.cols > 0, "cannot divide a position by a size of {size}");
        let Size { rows, cols } = size.reachable();
        Self::new(modulo(self.row, rows), modulo(self.col, cols))
    }
}

impl From<(usize, usize)> for Pos {
    /// Reads the pair as (row, column).
    #[inline]
    fn from((row, col): (usize, usize)) -> Self {
        Self::new(row, col)
    }
}

impl From<Offset> for Pos {
    /// Where the offset leads from (0, 0).
    #[inline]
    fn from(offset: Offset) -> Self {
        Self::new(offset.row, offset.col)
    }
}

impl From<Pos> for Offset {
    /// The offset that leads there from (0, 0).
    #[inline]
    fn from(pos: Pos) -> Self {
        Self::new(pos.row, pos.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
