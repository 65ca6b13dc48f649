//! A grid's bounds, and steps that respect them.

use core::fmt;

use crate::geometry::{Offset, Pos, Positions, Rect, modulo};

/// The number of rows and columns of a grid. It is `Copy`, so walking by it borrows no grid.
///
/// ```
/// use grid_core::{Direction, Pos, Size};
///
/// let (size, corner) = (Size::new(2, 3), Pos::new(0, 0));
/// assert_eq!(size.step(corner, Direction::Left), None);
/// assert_eq!(size.wrapping_step(corner, Direction::Left), Some(Pos::new(0, 2)));
/// assert!(size.ray(corner, Direction::Right).eq([Pos::new(0, 1), Pos::new(0, 2)]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The height. This is a count, where [`Grid::rows`](crate::Grid::rows) is an iterator.
    pub rows: usize,
    /// The width. This is a count, where [`Grid::cols`](crate::Grid::cols) is an iterator.
    pub cols: usize,
}

impl Size {
    /// The size of `rows` rows and `cols` columns.
    #[inline]
    #[must_use]
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Rows × columns, or `None` if that overflows.
    ///
    /// ```
    /// use grid_core::Size;
    ///
    /// assert_eq!(Size::new(2, 3).area(), Some(6));
    /// assert_eq!(Size::new(2, usize::MAX).area(), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn area(self) -> Option<usize> {
        self.rows.checked_mul(self.cols)
    }

    /// The rectangle of all its positions, with its corner at (0, 0).
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let inside_the_frame = Size::new(24, 80).rect().shrunk(1);
    /// assert_eq!(inside_the_frame, Rect::new(Pos::new(1, 1), Size::new(22, 78)));
    /// ```
    #[inline]
    #[must_use]
    pub const fn rect(self) -> Rect {
        Rect::new(Pos { row: 0, col: 0 }, self)
    }

    /// Whether `pos` lies inside.
    #[inline]
    #[must_use]
    pub const fn contains(self, pos: Pos) -> bool {
        // A negative coordinate becomes a number that is greater than any reachable one.
        let Self { rows, cols } = self.reachable();
        (pos.row as usize) < rows && (pos.col as usize) < cols
    }

    /// The index of `pos` among the cells in reading order, for cells that you keep in a slice of
    /// your own. `None` if `pos` is outside, or its index overflows.
    ///
    /// ```
    /// use grid_core::{Pos, Size};
    ///
    /// let size = Size::new(2, 3);
    /// assert_eq!(size.index_of(Pos::new(1, 1)), Some(4));
    /// assert_eq!(size.index_of(Pos::new(0, 3)), None);
    /// assert_eq!(size.pos_of(4), Some(Pos::new(1, 1)));
    /// ```
    #[doc(alias = "flat_index", alias = "ravel")]
    #[inline]
    #[must_use]
    pub fn index_of(self, pos: Pos) -> Option<usize> {
        if !self.contains(pos) {
            return None;
        }
        (pos.row as usize).checked_mul(self.cols)?.checked_add(pos.col as usize)
    }

    /// The position with this [index](Self::index_of), or `None` if it is past the last cell.
    #[doc(alias = "position_at", alias = "unravel")]
    #[inline]
    #[must_use]
    pub fn pos_of(self, index: usize) -> Option<Pos> {
        let pos = Pos::new(index.checked_div(self.cols)?, index % self.cols);
        self.contains(pos).then_some(pos)
    }

    /// Where a move by an [`Offset`], a pair or a [`Direction`](crate::Direction) lands, if inside.
    #[inline]
    #[must_use]
    pub fn step(self, from: Pos, by: impl Into<Offset>) -> Option<Pos> {
        let to = from + by.into();
        self.contains(to).then_some(to)
    }

    /// Where a move lands when opposite edges are joined. `None` only if there are no cells.
    #[inline]
    #[must_use]
    pub fn wrapping_step(self, from: Pos, by: impl Into<Offset>) -> Option<Pos> {
        let (Self { rows, cols }, by) = (self.reachable(), by.into());
        (rows > 0 && cols > 0)
            .then(|| Pos::new(wrap(from.row, by.row, rows), wrap(from.col, by.col, cols)))
    }

    /// The shortest move from `from` to `to` when opposite edges are joined. Its length is their
    /// distance on such a map, and the right estimate for A\* there.
    ///
    /// ```
    /// use grid_core::{Offset, Pos, Size};
    ///
    /// let offset = Size::new(9, 9).wrapping_offset(Pos::new(1, 1), Pos::new(7, 7));
    /// assert_eq!(offset, Offset::new(-3, -3));
    /// assert_eq!(offset.manhattan_length(), 6);
    /// ```
    ///
    /// Where both ways round are equally short, it goes down or right. If there are no rows, the
    /// offset has 0 rows, and likewise for columns.
    #[doc(alias = "wrapping_distance", alias = "toroidal_distance")]
    #[inline]
    #[must_use]
    pub fn wrapping_offset(self, from: Pos, to: Pos) -> Offset {
        let Self { rows, cols } = self.reachable();
        Offset::new(
            shorter_way_round(from.row, to.row, rows),
            shorter_way_round(from.col, to.col, cols),
        )
    }

    /// The positions met by repeating a move up to the edge, without `from` itself.
    /// A zero offset meets none.
    #[inline]
    pub fn ray(self, from: Pos, by: impl Into<Offset>) -> impl Iterator<Item = Pos> + Clone {
        let by = by.into();
        // A zero offset gets empty bounds. Its first step then fails, so no step need test for it.
        let bounds = if by == Offset::default() { Self::default() } else { self };
        let mut pos = from;
        core::iter::from_fn(move || {
            pos = bounds.step(pos, by)?;
            Some(pos)
        })
    }

    /// Every position, in reading order.
    ///
    /// ```
    /// use grid_core::{Pos, Size};
    ///
    /// let size = Size::new(2, 2);
    /// assert!(size.positions().eq([(0, 0), (0, 1), (1, 0), (1, 1)].map(Pos::from)));
    /// assert!(!size.contains(Pos::new(0, 2)));
    /// ```
    ///
    /// # Panics
    ///
    /// If there are more than `isize::MAX`. No grid has so many.
    #[inline]
    pub fn positions(self) -> Positions {
        Positions::new(self, self.cell_count().expect("the number of positions overflows"))
    }

    /// The area, if a grid can have so many cells. Any row, column or index of one then fits an `isize`.
    #[inline]
    pub(crate) fn cell_count(self) -> Option<usize> {
        self.area().filter(|&area| isize::try_from(area).is_ok())
    }

    /// The index of `pos` where rows start `stride` apart, or `None` if it is outside. The size must have
    /// a [`cell_count`](Self::cell_count), which makes one comparison enough for each axis.
    #[inline]
    pub(crate) fn strided_index(self, pos: Pos, stride: usize) -> Option<usize> {
        let (row, col) = (pos.row as usize, pos.col as usize);
        (row < self.rows && col < self.cols).then(|| row * stride + col)
    }

    /// Without the rows and columns past `isize::MAX`, which no position can reach.
    #[inline]
    pub(crate) const fn reachable(self) -> Self {
        const fn reachable(side: usize) -> usize {
            const LONGEST: usize = isize::MAX as usize + 1;
            if side < LONGEST { side } else { LONGEST }
        }
        Self::new(reachable(self.rows), reachable(self.cols))
    }
}

/// `(index + by) mod len`, for any `index` and `by`.
#[inline]
fn wrap(index: isize, by: isize, len: usize) -> usize {
    match index.checked_add(by).map(usize::try_from) {
        Some(Ok(inside)) if inside < len => inside,
        _ => (modulo(index, len) + modulo(by, len)) % len,
    }
}

#[inline]
fn shorter_way_round(from: isize, to: isize, len: usize) -> isize {
    let Some(apart) = from.abs_diff(to).checked_rem(len) else { return 0 };
    let forwards = if from <= to { apart } else { len - apart };
    if forwards <= len / 2 { forwards as isize } else { -((len - forwards) as isize) }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
