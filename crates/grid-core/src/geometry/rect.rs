//! Rectangles that borrow nothing.

use core::ops::Range;

use crate::geometry::{Pos, Size};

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
/// Nothing here overflows or panics. A rectangle ends before row and column `usize::MAX`, which no
/// grid has either. It cannot begin above row 0 or left of column 0: a corner that was moved there
/// has [wrapped](Pos#above-row-0-and-left-of-column-0), and leaves nothing inside any grid. Keep the
/// corner of a thing that may hang over those edges as an [`Offset`](crate::Offset).
#[doc(alias = "rectangle", alias = "bounds", alias = "aabb")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    corner: Pos,
    /// Adding it to the corner never overflows.
    size: Size,
}

impl Rect {
    /// The rectangle of `size` whose top left is `corner`. It is smaller only if it would reach row
    /// or column `usize::MAX`.
    #[inline]
    #[must_use]
    pub const fn new(corner: Pos, size: Size) -> Self {
        let rows = corner.row.saturating_add(size.rows) - corner.row;
        let cols = corner.col.saturating_add(size.cols) - corner.col;
        Self { corner, size: Size::new(rows, cols) }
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
    #[doc(alias = "bounding_box", alias = "from_corners", alias = "union")]
    #[must_use]
    pub fn bounding(positions: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let cells = positions.into_iter().map(|pos| Self::new(pos, Size::new(1, 1)));
        cells.reduce(Self::hull)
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

    /// The numbers of its rows.
    ///
    /// ```
    /// use grid_core::{Pos, Rect, Size};
    ///
    /// let panel = Rect::new(Pos::new(2, 10), Size::new(3, 20));
    /// assert_eq!((panel.row_range(), panel.col_range()), (2..5, 10..30));
    /// ```
    #[doc(alias = "top", alias = "bottom", alias = "height")]
    #[inline]
    #[must_use]
    pub const fn row_range(self) -> Range<usize> {
        self.corner.row..self.corner.row + self.size.rows
    }

    /// The numbers of its columns.
    #[doc(alias = "left", alias = "right", alias = "width")]
    #[inline]
    #[must_use]
    pub const fn col_range(self) -> Range<usize> {
        self.corner.col..self.corner.col + self.size.cols
    }

    /// The corner plus half of the size, rounded down. An empty rectangle does not contain it.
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
        Pos::new(self.corner.row + self.size.rows / 2, self.corner.col + self.size.cols / 2)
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
        self.row_range().contains(&pos.row) && self.col_range().contains(&pos.col)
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
        let shared = |a: Range<usize>, b: Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        let rows = shared(self.row_range(), other.row_range());
        let cols = shared(self.col_range(), other.col_range());
        Some(Self::spanning(rows, cols)).filter(|shared| !shared.is_empty())
    }

    /// With `margin` more cells on each side, but none above row 0 or left of column 0. There,
    /// [`shrunk`](Self::shrunk) does not undo it. An empty rectangle stays as it is.
    #[doc(alias = "inflate", alias = "expand")]
    #[inline]
    #[must_use = "this returns a new rectangle"]
    pub fn grown(self, margin: usize) -> Self {
        if self.is_empty() {
            return self;
        }
        let grow =
            |span: Range<usize>| span.start.saturating_sub(margin)..span.end.saturating_add(margin);
        Self::spanning(grow(self.row_range()), grow(self.col_range()))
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
        let shrink = |span: Range<usize>| {
            let margin = margin.min(span.len().div_ceil(2));
            span.start + margin..span.end - margin
        };
        Self::spanning(shrink(self.row_range()), shrink(self.col_range()))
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
        self.nonempty_rows()
            .flat_map(move |row| self.col_range().map(move |col| Pos::new(row, col)))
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
        let inner = self.shrunk(1);
        self.nonempty_rows().flat_map(move |row| {
            // A row between the first and the last leaps from one end to the other.
            let leap = if inner.row_range().contains(&row) { inner.size.cols + 1 } else { 1 };
            self.col_range().step_by(leap).map(move |col| Pos::new(row, col))
        })
    }

    /// A span that ends before it starts is empty.
    #[inline]
    pub(crate) fn spanning(rows: Range<usize>, cols: Range<usize>) -> Self {
        Self { corner: Pos::new(rows.start, cols.start), size: Size::new(rows.len(), cols.len()) }
    }

    /// The smallest rectangle that holds both.
    #[inline]
    pub(crate) fn hull(self, other: Self) -> Self {
        let both = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self::spanning(
            both(self.row_range(), other.row_range()),
            both(self.col_range(), other.col_range()),
        )
    }

    /// The part that lies in a grid of `size`. Even an empty part lies within the grid's outline.
    #[inline]
    pub(crate) fn clipped_to(self, size: Size) -> Self {
        let clip = |span: Range<usize>, len: usize| span.start.min(len)..span.end.min(len);
        Self::spanning(clip(self.row_range(), size.rows), clip(self.col_range(), size.cols))
    }

    /// No row if there is no column, so that iterating an empty rectangle ends at once.
    #[inline]
    fn nonempty_rows(self) -> Range<usize> {
        if self.is_empty() { 0..0 } else { self.row_range() }
    }
}

/// The indices at most `reach` from `middle`.
#[inline]
pub(crate) fn span_around(middle: usize, reach: usize) -> Range<usize> {
    middle.saturating_sub(reach)..middle.saturating_add(reach).saturating_add(1)
}
