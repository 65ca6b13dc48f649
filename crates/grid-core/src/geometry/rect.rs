//! Rectangles that borrow nothing.

use core::ops::Range;

use crate::geometry::interval::Interval;
use crate::geometry::{Offset, Pos, Size};

/// A rectangle of positions: a corner at its top left, and a size. It belongs to no grid.
///
/// ```
/// use grid_core::{Grid, Pos, Rect, Size};
///
/// let room = Rect::new(Pos::new(0, 1), Size::new(3, 4));
/// assert_eq!((room.corner(), room.size()), (Pos::new(0, 1), Size::new(3, 4)));
///
/// let mut level = Grid::filled(3, 6, ' ')?;
/// level.clipped_mut(room).fill('#');
/// level.clipped_mut(room.shrunk(1)).fill('.');
/// assert_eq!(level.to_string(), " #### \n #..# \n #### ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// It may lie beyond any edge, and moves as a [`Pos`] does. Nothing here overflows.
///
/// ```
/// use grid_core::{Grid, Size};
///
/// let brush = Size::new(2, 3).rect() + (-1, -1);
/// assert_eq!((brush.height(), brush.width()), (2, 3));
///
/// let mut canvas = Grid::filled(2, 4, '.')?;
/// canvas.clipped_mut(brush).fill('#');
/// assert_eq!(canvas.to_string(), "##..\n....");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "rectangle", alias = "bounds", alias = "aabb")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(expecting = "a rectangle, with a corner and a size", deny_unknown_fields)
)]
pub struct Rect {
    // Users have these on disk, so their names and their order never change.
    corner: Pos,
    size: Size,
}

impl Rect {
    /// The rectangle of `size` whose top left is `corner`.
    #[inline]
    #[must_use]
    pub const fn new(corner: Pos, size: Size) -> Self {
        Self { corner, size }
    }

    /// The square that reaches `radius` cells from `centre` on each side, so its side is
    /// 2 × radius + 1. Unlike [`Size::square`], it is not cut to fit a grid.
    ///
    /// ```
    /// use grid_core::{Edge, Grid, Pos, Rect};
    ///
    /// // What an agent in the corner sees, with itself in the middle.
    /// let world: Grid<char> = "@.\n.$".parse()?;
    /// let seen = world.cropped(Rect::around(Pos::new(0, 0), 1), Edge::Fill('#'))?;
    /// assert_eq!(seen.to_string(), "###\n#@.\n#.$");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "centred", alias = "centered")]
    #[inline]
    #[must_use]
    pub fn around(centre: Pos, radius: usize) -> Self {
        Self::new(centre, Size::new(1, 1)).grown(radius)
    }

    /// The smallest rectangle that holds all of `positions`, or `None` if there are none.
    /// O(their number).
    ///
    /// ```
    /// use grid_core::{Grid, Rect};
    ///
    /// let level: Grid<char> = "####\n#.##\n##.#".parse()?;
    /// let used = Rect::bounding(level.positions_where(|&cell| cell != '#')).unwrap();
    /// assert_eq!(level.clipped(used).to_string(), ".#\n#.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "bounding_box", alias = "from_corners")]
    #[must_use]
    pub fn bounding(positions: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let cells = positions.into_iter().map(|pos| Self::new(pos, Size::new(1, 1)));
        cells.reduce(Self::union)
    }

    /// The top left.
    #[inline]
    #[must_use]
    pub const fn corner(self) -> Pos {
        self.corner
    }

    /// The rows and columns.
    #[inline]
    #[must_use]
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of rows.
    #[inline]
    #[must_use]
    pub const fn height(self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    #[inline]
    #[must_use]
    pub const fn width(self) -> usize {
        self.size.cols
    }

    /// Its row numbers, as a range for indexing. Negative rows are left out.
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let panel = Rect::new(Pos::new(2, 10), Size::new(3, 20));
    /// assert_eq!((panel.row_range(), panel.col_range()), (2..5, 10..30));
    /// assert_eq!((panel - (4, 0)).row_range(), 0..1);
    /// ```
    #[doc(alias = "top", alias = "bottom")]
    #[inline]
    #[must_use]
    pub const fn row_range(self) -> Range<usize> {
        self.rows().indices()
    }

    /// Its column numbers, as a range for indexing. Negative columns are left out.
    #[doc(alias = "left", alias = "right")]
    #[inline]
    #[must_use]
    pub const fn col_range(self) -> Range<usize> {
        self.cols().indices()
    }

    /// The middle position: the corner plus half of the size, rounded down.
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let room = Rect::new(Pos::new(10, 10), Size::new(3, 4));
    /// assert_eq!(room.centre(), Pos::new(11, 12));
    /// assert!(room.contains(room.centre()));
    /// ```
    #[doc(alias = "center")]
    #[inline]
    #[must_use]
    pub const fn centre(self) -> Pos {
        let Size { rows, cols } = self.reachable().size;
        Pos {
            row: self.corner.row + (rows / 2) as isize,
            col: self.corner.col + (cols / 2) as isize,
        }
    }

    /// Whether it holds no position.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.size.rows == 0 || self.size.cols == 0
    }

    /// Whether `pos` lies inside.
    #[inline]
    #[must_use]
    pub fn contains(self, pos: Pos) -> bool {
        self.rows().contains(pos.row) && self.cols().contains(pos.col)
    }

    /// The position inside that is nearest to `pos`.
    ///
    /// ```
    /// use grid_core::{Pos, Size};
    ///
    /// let screen = Size::new(24, 80).rect();
    /// assert_eq!(screen.clamp(Pos::new(-1, 95)), Pos::new(0, 79));
    /// assert_eq!(screen.clamp(Pos::new(5, 5)), Pos::new(5, 5));
    /// ```
    ///
    /// # Panics
    ///
    /// If the rectangle is empty.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn clamp(self, pos: Pos) -> Pos {
        assert!(!self.is_empty(), "cannot clamp {pos} into a {} rectangle", self.size);
        Pos::new(self.rows().clamp(pos.row), self.cols().clamp(pos.col))
    }

    /// The positions that lie in both, or `None` if there are none.
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let hall = Rect::new(Pos::new(0, 0), Size::new(4, 4));
    /// let cell = Rect::new(Pos::new(2, 4), Size::new(3, 3));
    /// assert_eq!(hall.intersection(cell), None);
    ///
    /// // They touch, which shows when one is grown.
    /// assert_eq!(hall.grown(1).intersection(cell), Some(Rect::new(Pos::new(2, 4), Size::new(3, 1))));
    /// ```
    ///
    /// `a` lies wholly in `b` if `a.intersection(b) == Some(a)`.
    #[doc(alias = "overlaps", alias = "intersects", alias = "contains_rect")]
    #[inline]
    #[must_use]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let rows = self.rows().intersection(other.rows());
        let cols = self.cols().intersection(other.cols());
        Some(Self::spanning(rows, cols)).filter(|shared| !shared.is_empty())
    }

    /// The smallest rectangle that holds both. An empty one adds nothing.
    ///
    /// ```
    /// use grid_core::{Rect, Size};
    ///
    /// let sprite = Size::new(2, 2).rect();
    /// let dirty = Rect::default().union(sprite + (5, 5)).union(sprite + (6, 8));
    /// assert_eq!(dirty, Size::new(3, 5).rect() + (5, 5));
    /// ```
    #[doc(alias = "hull", alias = "merge")]
    #[inline]
    #[must_use = "this returns a new rectangle"]
    pub fn union(self, other: Self) -> Self {
        if other.is_empty() {
            self
        } else if self.is_empty() {
            other
        } else {
            Self::spanning(self.rows().union(other.rows()), self.cols().union(other.cols()))
        }
    }

    /// With `margin` more cells on each side. An empty rectangle stays as it is.
    #[doc(alias = "inflate", alias = "expand")]
    #[inline]
    #[must_use = "this returns a new rectangle"]
    pub fn grown(self, margin: usize) -> Self {
        if self.is_empty() {
            return self;
        }
        self.grown_by(Size::new(margin, margin))
    }

    /// With `margin` fewer cells on each side. That may leave it empty.
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let room = Rect::new(Pos::new(0, 0), Size::new(4, 5));
    /// assert_eq!(room.shrunk(1), Rect::new(Pos::new(1, 1), Size::new(2, 3)));
    /// assert!(room.shrunk(2).is_empty());
    /// ```
    #[doc(alias = "inset", alias = "interior")]
    #[inline]
    #[must_use = "this returns a new rectangle"]
    pub fn shrunk(self, margin: usize) -> Self {
        Self::spanning(self.rows().shrunk(margin), self.cols().shrunk(margin))
    }

    /// Cuts it into a top part of `rows` rows, and the part below. If it has no more rows than that,
    /// the top part is all of it and the other is empty.
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let (title, body) = Size::new(24, 80).rect().split_at_row(1);
    /// let (menu, map) = body.split_at_col(20);
    /// assert_eq!((title.size(), menu.size()), (Size::new(1, 80), Size::new(23, 20)));
    /// assert_eq!(map, Rect::new(Pos::new(1, 20), Size::new(23, 60)));
    /// ```
    #[doc(alias = "split", alias = "bsp")]
    #[inline]
    #[must_use]
    pub fn split_at_row(self, rows: usize) -> (Self, Self) {
        let (top, bottom) = self.rows().split_at(rows);
        (Self::spanning(top, self.cols()), Self::spanning(bottom, self.cols()))
    }

    /// Cuts it into a left part of `cols` columns, and the part to the right. See
    /// [`split_at_row`](Self::split_at_row).
    #[inline]
    #[must_use]
    pub fn split_at_col(self, cols: usize) -> (Self, Self) {
        let (left, right) = self.cols().split_at(cols);
        (Self::spanning(self.rows(), left), Self::spanning(self.rows(), right))
    }

    /// Every position, in reading order.
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let door = Rect::new(Pos::new(5, 7), Size::new(2, 1));
    /// assert!(door.positions().eq([Pos::new(5, 7), Pos::new(6, 7)]));
    /// ```
    #[inline]
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        let Size { rows, cols } = self.size_to_walk();
        (0..rows).flat_map(move |row| (0..cols).map(move |col| self.corner + Pos::new(row, col)))
    }

    /// The positions in the first and last rows and columns, each once, in reading order.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut yard = Grid::filled(3, 4, '.')?;
    /// yard.rect().border().for_each(|pos| yard[pos] = '#');
    /// assert_eq!(yard.to_string(), "####\n#..#\n####");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "perimeter", alias = "outline", alias = "rim")]
    #[inline]
    pub fn border(self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        let Size { rows, cols } = self.size_to_walk();
        (0..rows).flat_map(move |row| {
            // A row between the first and the last leaps from one end to the other.
            let leap = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
            (0..cols).step_by(leap).map(move |col| self.corner + Pos::new(row, col))
        })
    }

    /// Where a move lands, if inside. It never wraps round the ends of the plane, as `+` does.
    #[inline]
    pub(crate) fn step(self, from: Pos, by: Offset) -> Option<Pos> {
        let to = Pos::new(from.row.checked_add(by.row)?, from.col.checked_add(by.col)?);
        self.contains(to).then_some(to)
    }

    /// With so many more rows above and below, and so many more columns on each side.
    #[inline]
    pub(crate) fn grown_by(self, margins: Size) -> Self {
        Self::spanning(self.rows().grown(margins.rows), self.cols().grown(margins.cols))
    }

    /// Without the rows and columns past `isize::MAX`, which no position can reach.
    #[inline]
    pub(crate) const fn reachable(self) -> Self {
        Self::new(self.corner, Size::new(self.rows().len_in_plane(), self.cols().len_in_plane()))
    }

    /// The bottom right position. It must have one.
    #[inline]
    pub(crate) fn last(self) -> Pos {
        Pos::new(self.rows().last(), self.cols().last())
    }

    /// The part that lies in a grid of `size`. Even an empty part lies within the grid's outline.
    #[inline]
    pub(crate) fn clipped_to(self, size: Size) -> Self {
        Self::from_ranges(self.rows().clipped(size.rows), self.cols().clipped(size.cols))
    }

    /// A range that ends before it starts is empty.
    #[inline]
    pub(crate) fn from_ranges(rows: Range<usize>, cols: Range<usize>) -> Self {
        Self::new(Pos::new(rows.start, cols.start), Size::new(rows.len(), cols.len()))
    }

    #[inline]
    fn spanning(rows: Interval, cols: Interval) -> Self {
        Self::new(Pos::new(rows.start, cols.start), Size::new(rows.len, cols.len))
    }

    #[inline]
    pub(super) const fn rows(self) -> Interval {
        Interval { start: self.corner.row, len: self.size.rows }
    }

    #[inline]
    pub(super) const fn cols(self) -> Interval {
        Interval { start: self.corner.col, len: self.size.cols }
    }

    /// No row if there is no column, so that iterating an empty rectangle ends at once.
    #[inline]
    fn size_to_walk(self) -> Size {
        if self.is_empty() { Size::default() } else { self.reachable().size }
    }
}
