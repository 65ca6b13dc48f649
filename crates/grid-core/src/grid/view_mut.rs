//! A borrowed rectangle of cells, for writing.

use core::ops::{Index, IndexMut};

use crate::geometry::{Coordinate, Pos, Rect, Size, WithPositions};
use crate::grid::cells::outside;
use crate::grid::iter::RowsMut;
use crate::grid::layout::Layout;
use crate::grid::{Grid, ShapeError, View};

/// A rectangle of a grid or of any slice, for writing. Positions count from its own top left, and
/// no write reaches a cell outside it.
///
/// ```
/// use grid_core::{Pos, Rect, Size, ViewMut};
///
/// // Two rows of three pixels, with one of padding after each.
/// let mut pixels = [0; 8];
/// let mut frame = ViewMut::from_slice(&mut pixels, Size::new(2, 3), 4)?;
/// frame.fill(1);
/// frame[Pos::new(0, 0)] = 7;
/// frame.clipped_mut(Rect::new(Pos::new(1, 1), Size::new(9, 9))).fill(2);
/// assert_eq!(frame.as_view().to_string(), "711\n122");
/// assert_eq!(pixels, [7, 1, 1, 0, 1, 2, 2, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// It has each call of [`Grid`] that writes in place and keeps the shape. Indexing with `view[pos]`
/// panics outside the view. For the other ways to read, take [`as_view`](Self::as_view).
pub struct ViewMut<'a, T> {
    /// From the top left on. It may go on past the last cell.
    cells: &'a mut [T],
    layout: Layout,
}

/// # Making a view and writing to it
///
/// A view of a grid comes from [`Grid::clipped_mut`] or [`Grid::as_view_mut`].
impl<'a, T> ViewMut<'a, T> {
    /// As [`View::from_slice`]. The padding between the rows is never touched.
    ///
    /// # Errors
    ///
    /// As [`View::from_slice`].
    #[doc(alias = "stride", alias = "pitch", alias = "framebuffer")]
    #[inline]
    pub fn from_slice(cells: &'a mut [T], size: Size, stride: usize) -> Result<Self, ShapeError> {
        Ok(Self { layout: Layout::checked(size, stride, cells.len())?, cells })
    }

    /// The same rectangle, for reading.
    #[inline]
    #[must_use]
    pub fn as_view(&self) -> View<'_, T> {
        View { cells: self.cells, layout: self.layout }
    }

    /// The view's rows and columns.
    #[must_use]
    pub fn size(&self) -> Size {
        self.layout.size
    }

    /// As [`View::corner`].
    #[must_use]
    pub fn corner(&self) -> Pos {
        self.layout.corner
    }

    /// The number of rows.
    #[must_use]
    pub fn height(&self) -> usize {
        self.size().rows
    }

    /// The number of columns.
    #[must_use]
    pub fn width(&self) -> usize {
        self.size().cols
    }

    /// As [`View::rect`].
    #[inline]
    #[must_use]
    pub fn rect(&self) -> Rect {
        self.as_view().rect()
    }

    /// The number of cells.
    #[inline]
    #[must_use]
    pub fn len(&self) -> usize {
        self.as_view().len()
    }

    /// Whether there are no cells.
    #[inline]
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.as_view().is_empty()
    }

    /// As [`View::contains`].
    #[inline]
    #[must_use]
    pub fn contains(&self, pos: Pos) -> bool {
        self.as_view().contains(pos)
    }

    /// The cell at `pos`, or `None` outside the view.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.as_view().get(pos)
    }

    /// The cell at `pos` for writing, or `None` outside the view.
    ///
    /// ```
    /// use grid_core::{Pos, Size, ViewMut};
    ///
    /// let mut pixels = ['.'; 6];
    /// let mut frame = ViewMut::from_slice(&mut pixels, Size::new(2, 3), 3)?;
    /// for pos in Pos::new(0, 0).line_to(Pos::new(5, 5)) {
    ///     if let Some(pixel) = frame.get_mut(pos) {
    ///         *pixel = '#';
    ///     }
    /// }
    /// assert_eq!(frame.as_view().to_string(), "#..\n.#.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        Some(&mut self.cells[self.layout.index_of(pos)?])
    }

    /// The rows as slices for writing, from the top.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Rect, Size};
    ///
    /// let mut screen: Grid<char> = "[abc]\n[def]".parse()?;
    /// let mut ticker = screen.clipped_mut(Rect::new(Pos::new(0, 1), Size::new(2, 3)));
    /// ticker.rows_mut().for_each(|row| row.rotate_left(1));
    /// assert_eq!(screen.to_string(), "[bca]\n[efd]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        ViewMut::from(self).into_rows()
    }

    /// As [`Grid::row_mut`].
    #[inline]
    #[must_use]
    pub fn row_mut(&mut self, row: impl Coordinate) -> Option<&mut [T]> {
        self.rows_mut().nth(row.to_index()?)
    }

    /// As [`Grid::col_mut`].
    #[must_use]
    pub fn col_mut(
        &mut self,
        col: impl Coordinate,
    ) -> Option<impl DoubleEndedIterator<Item = &mut T> + ExactSizeIterator> {
        ViewMut::from(self).into_col(col.to_index()?)
    }

    /// As [`Grid::iter_mut`].
    #[inline]
    pub fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut T> {
        self.nonempty_rows_mut().flatten()
    }

    /// As [`Grid::cells_mut`].
    #[inline]
    pub fn cells_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &mut T)> + ExactSizeIterator {
        WithPositions::new(self.size().positions(), self.iter_mut())
    }

    /// As [`Grid::swap`].
    ///
    /// # Panics
    ///
    /// If either position is outside the view.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        self.cells.swap(self.index_of(a), self.index_of(b));
    }

    /// Sets every cell to `value`. O(cells of the view).
    #[inline]
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.nonempty_rows_mut().for_each(|row| row.fill(value.clone()));
    }

    /// The part of `rect` that lies inside this view, which may be empty.
    #[inline]
    #[must_use]
    pub fn clipped_mut(&mut self, rect: Rect) -> ViewMut<'_, T> {
        ViewMut::from(self).into_clipped(rect)
    }

    /// As [`clipped_mut`](Self::clipped_mut), by value, so that the part can outlive this view.
    ///
    /// ```
    /// use grid_core::{Grid, ViewMut};
    ///
    /// fn framed(mut panel: ViewMut<'_, char>) -> ViewMut<'_, char> {
    ///     panel.fill('#');
    ///     let inside = panel.rect().shrunk(1);
    ///     panel.into_clipped(inside)
    /// }
    ///
    /// let mut screen = Grid::filled(3, 4, ' ')?;
    /// framed(screen.as_view_mut()).fill('.');
    /// assert_eq!(screen.to_string(), "####\n#..#\n####");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn into_clipped(self, rect: Rect) -> Self {
        let inside = rect.clipped_to(self.size());
        let (start, layout) = self.layout.part(inside.corner(), inside.size());
        Self { cells: &mut self.cells[start..], layout }
    }

    /// As [`rows_mut`](Self::rows_mut), but none if there is no column, however many there are.
    #[inline]
    pub(crate) fn nonempty_rows_mut(&mut self) -> RowsMut<'_, T> {
        let size = if self.width() == 0 { Size::default() } else { self.size() };
        RowsMut::new(self.cells, size, self.layout.stride)
    }

    #[inline]
    pub(super) fn into_rows(self) -> RowsMut<'a, T> {
        RowsMut::new(self.cells, self.layout.size, self.layout.stride)
    }

    pub(super) fn into_col(
        self,
        col: usize,
    ) -> Option<impl DoubleEndedIterator<Item = &'a mut T> + ExactSizeIterator> {
        let Self { cells, layout } = self;
        let cells = cells[..layout.extent()].iter_mut();
        (col < layout.size.cols).then(|| cells.skip(col).step_by(layout.stride.max(1)))
    }

    #[inline]
    #[track_caller]
    fn index_of(&self, pos: Pos) -> usize {
        let Some(index) = self.layout.index_of(pos) else { outside(pos, self.size()) };
        index
    }

    /// All the cells, if there is no gap between the rows.
    #[inline]
    pub(crate) fn as_packed_mut(&mut self) -> Option<&mut [T]> {
        let len = self.as_view().as_packed()?.len();
        Some(&mut self.cells[..len])
    }

    /// The cells from the top left on, and how far apart the rows start.
    #[inline]
    pub(crate) fn strided_mut(&mut self) -> (&mut [T], usize) {
        (self.cells, self.layout.stride)
    }
}

/// The whole grid.
impl<'a, T> From<&'a mut Grid<T>> for ViewMut<'a, T> {
    #[inline]
    fn from(grid: &'a mut Grid<T>) -> Self {
        Self { cells: &mut grid.cells, layout: Layout::packed(grid.size) }
    }
}

/// The same rectangle for a shorter time, so that you can lend a view and keep it.
impl<'a, T> From<&'a mut ViewMut<'_, T>> for ViewMut<'a, T> {
    #[inline]
    fn from(view: &'a mut ViewMut<'_, T>) -> Self {
        Self { cells: view.cells, layout: view.layout }
    }
}

/// The same rectangle, for reading.
impl<'a, T> From<&'a ViewMut<'_, T>> for View<'a, T> {
    #[inline]
    fn from(view: &'a ViewMut<'_, T>) -> Self {
        view.as_view()
    }
}

impl<T> Index<Pos> for ViewMut<'_, T> {
    type Output = T;
    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for ViewMut<'_, T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.index_of(pos)]
    }
}
