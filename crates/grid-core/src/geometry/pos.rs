//! Positions, and what lies between two of them.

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
/// # Above row 0, and left of column 0
///
/// The operators wrap and never panic. So a step up from row 0 lands in row `usize::MAX`, which is
/// outside every grid.
///
/// ```
/// use grid_core::{Direction, Grid, Pos};
///
/// let grid = Grid::filled(3, 3, '.')?;
/// let above = Pos::new(0, 1) + Direction::Up;
/// assert_eq!(grid.get(above), None);
/// assert_eq!(above + Direction::Down, Pos::new(0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Such a position is good for `get` and `contains`, and for `+`, `-` and `offset_to`. To every other
/// call it lies far *below* the grid, not just above it:
///
/// | It is no good for | Use instead |
/// |---|---|
/// | The corner of a [`Rect`](crate::Rect) | [`Grid::square`](crate::Grid::square) or [`Rect::grown`](crate::Rect::grown), which stop at row 0 |
/// | The corner of a `paste` | [`paste_signed`](crate::Grid::paste_signed), with an `Offset` |
/// | `step`, `wrapping_step`, `ray`, `neighbours` and `view_around` | The same call, from the position before the step |
/// | The end of a line | [`ray`](crate::Grid::ray), or the line between positions shifted down and right |
/// | Distances, sorting and printing | The `Offset` from another position, which has signs |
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
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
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
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// The number of a king's moves to `other`: steps that may be diagonal.
    #[doc(alias = "king", alias = "chessboard_distance")]
    #[inline]
    #[must_use]
    pub const fn chebyshev_distance(self, other: Self) -> usize {
        let rows = self.row.abs_diff(other.row);
        let cols = self.col.abs_diff(other.col);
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
        Offset::new(
            other.row.wrapping_sub(self.row) as isize,
            other.col.wrapping_sub(self.col) as isize,
        )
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

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}
