//! A borrowed rectangle of cells.

mod iter;

use core::hash::{Hash, Hasher};
use core::ops::Index;

use crate::geometry::{Coordinate, Pos, Positions, Rect, Size, WithPositions};
use crate::grid::cells::outside;
use crate::grid::iter::ByIndex;
use crate::grid::layout::Layout;
use crate::grid::{Grid, ShapeError};
pub use iter::ViewIter;

/// A rectangle of a grid or of any slice, with positions counted from its own top left.
///
/// ```
/// use grid_core::{Grid, Pos, Rect, Size};
///
/// let grid: Grid<char> = "abc\ndef\nghi".parse()?;
/// let view = grid.clipped(Rect::new(Pos::new(1, 0), Size::new(2, 2)));
/// assert_eq!((view.height(), view.width()), (2, 2));
/// assert_eq!(view[Pos::new(0, 1)], 'e');
/// assert_eq!(view.get(Pos::new(0, 2)), None);
/// assert_eq!(String::from_iter(view.iter()), "degh");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Indexing with `view[pos]` panics outside the view, even where the grid goes on. Views are equal,
/// and hash alike, when their sizes and cells are equal, wherever they lie.
///
/// A view has every call of [`Grid`] that reads cells. Those calls treat the view as the whole map: they
/// never read a cell outside it, and they do not copy it first. For a few calls that need no cells, such as `disc`
/// and `wrapping_step`, use its [`size`](Self::size).
///
/// # To and from an `image` buffer
///
/// Nothing is copied either way. `image` puts the width first, and grid-core the rows.
///
/// ```
/// use grid_core::{Pos, Size, View, ViewMut};
/// use image::{GrayImage, RgbImage};
///
/// let grey = GrayImage::new(3, 2);
/// let size = Size::new(grey.height() as usize, grey.width() as usize);
/// let grid = View::from_slice(&grey, size, size.cols)?.map(|level| 255 - level);
/// let negative = GrayImage::from_raw(grid.width() as u32, grid.height() as u32, grid.into_vec());
/// assert_eq!(negative.unwrap()[(2, 1)].0, [255]);
///
/// // With several channels, a cell is an array.
/// let mut colour = RgbImage::new(3, 2);
/// let (pixels, _) = colour.as_chunks_mut::<3>();
/// ViewMut::from_slice(pixels, size, size.cols)?[Pos::new(1, 2)] = [255, 0, 0];
/// assert_eq!(colour[(2, 1)].0, [255, 0, 0]);
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
///
/// # Rows that are padded by bytes
///
/// A BMP file pads each row to a multiple of four bytes. With three bytes for a pixel, the padding is not a
/// whole number of pixels, so no stride fits. Copy such an image a row at a time.
///
/// ```
/// use grid_core::Grid;
///
/// let (width, row_bytes) = (1, 4);
/// let file = [10, 20, 30, 0, 40, 50, 60, 0];
/// let rows = file.chunks(row_bytes).map(|row| row.as_chunks::<3>().0[..width].iter().copied());
/// assert_eq!(Grid::from_rows(rows)?.as_slice(), [[10, 20, 30], [40, 50, 60]]);
/// # Ok::<(), grid_core::ShapeError>(())
/// ```
///
/// # To and from an `ndarray` array
///
/// ```
/// use grid_core::{Grid, Size, View};
/// use ndarray::Array2;
///
/// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
/// let array = Array2::from_shape_vec((grid.height(), grid.width()), grid.into_vec())?;
///
/// // This copies only an array that is not stored row by row, such as a transposed one.
/// let array = array.as_standard_layout();
/// let size = Size::new(array.nrows(), array.ncols());
/// let view = View::from_slice(array.as_slice().unwrap(), size, size.cols)?;
/// assert_eq!(view.to_string(), "123\n456");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct View<'a, T> {
    /// From the top left on. It may go on past the last cell.
    pub(super) cells: &'a [T],
    pub(super) layout: Layout,
}

/// # Making and reading a view
///
/// A view of a grid comes from [`Grid::clipped`] and the calls beside it.
impl<'a, T> View<'a, T> {
    /// A view of memory that someone else owns. Its rows start `stride` cells apart, and the padding
    /// between them is never read. The last row needs none.
    ///
    /// ```
    /// use grid_core::{Size, View};
    ///
    /// let frame = [1, 2, 3, 0, 4, 5, 6];
    /// let view = View::from_slice(&frame, Size::new(2, 3), 4)?;
    /// assert_eq!(view.to_string(), "123\n456");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// The stride counts cells, not bytes.
    ///
    /// # Errors
    ///
    /// [`ShapeError::StrideTooShort`] if `stride` is less than the width,
    /// [`ShapeError::SliceTooShort`] if `cells` ends before the last row does, and
    /// [`ShapeError::TooLarge`] if no slice could be long enough.
    #[doc(alias = "stride", alias = "pitch", alias = "framebuffer")]
    #[inline]
    pub fn from_slice(cells: &'a [T], size: Size, stride: usize) -> Result<Self, ShapeError> {
        Ok(Self { cells, layout: Layout::checked(size, stride, cells.len())? })
    }

    /// The view's rows and columns.
    #[must_use]
    pub fn size(self) -> Size {
        self.layout.size
    }

    /// The number of rows.
    #[must_use]
    pub fn height(self) -> usize {
        self.size().rows
    }

    /// The number of columns.
    #[must_use]
    pub fn width(self) -> usize {
        self.size().cols
    }

    /// The rectangle of the view's own positions. It begins at (0, 0), wherever the view was taken.
    #[inline]
    #[must_use]
    pub fn rect(self) -> Rect {
        self.size().rect()
    }

    /// The number of cells.
    #[inline]
    #[must_use]
    pub fn len(self) -> usize {
        self.height() * self.width()
    }

    /// Whether there are no cells.
    #[inline]
    #[must_use]
    pub fn is_empty(self) -> bool {
        self.rect().is_empty()
    }

    /// Whether `pos`, counted from the view's own top left, lies inside the view.
    #[inline]
    #[must_use]
    pub fn contains(self, pos: Pos) -> bool {
        self.layout.index_of(pos).is_some()
    }

    /// The cell at `pos`, or `None` outside the view.
    #[inline]
    #[must_use]
    pub fn get(self, pos: Pos) -> Option<&'a T> {
        Some(&self.cells[self.layout.index_of(pos)?])
    }

    /// As [`Grid::row`].
    #[inline]
    #[must_use]
    pub fn row(self, row: impl Coordinate) -> Option<&'a [T]> {
        row.to_index().filter(|&row| row < self.height()).map(|row| self.row_inside(row))
    }

    /// The rows as slices, from the top.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Rect, Size};
    ///
    /// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
    /// let right = grid.clipped(Rect::new(Pos::new(0, 1), Size::new(2, 2)));
    /// assert!(right.rows().eq([[2, 3], [5, 6]]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator + Clone {
        ByIndex::new(self.size().rows, move |row| self.row_inside(row))
    }

    /// As [`Grid::col`].
    #[must_use]
    pub fn col(
        self,
        col: impl Coordinate,
    ) -> Option<impl DoubleEndedIterator<Item = &'a T> + ExactSizeIterator + Clone> {
        self.cols().nth(col.to_index()?)
    }

    /// As [`Grid::cols`].
    pub fn cols(
        self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &'a T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        let cells = &self.cells[..self.layout.extent()];
        let stride = self.layout.stride.max(1);
        ByIndex::new(self.width(), move |col| cells.iter().skip(col).step_by(stride))
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = &'a T> + ExactSizeIterator + Clone {
        self.into_iter()
    }

    /// Every position of the view, in reading order. The iterator does not borrow the cells.
    pub fn positions(self) -> Positions {
        self.size().positions()
    }

    /// The cells with their positions in the view, in reading order.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Rect, Size};
    ///
    /// let map: Grid<char> = "....\n..@.".parse()?;
    /// let camera = map.clipped(Rect::new(Pos::new(1, 1), Size::new(1, 3)));
    /// assert_eq!(camera.cells().find(|&(_, &cell)| cell == '@'), Some((Pos::new(0, 1), &'@')));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(
        self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &'a T)> + ExactSizeIterator + Clone {
        WithPositions::new(self.positions(), self.into_iter())
    }

    /// As [`rows`](Self::rows), but none if there is no column, however many there are.
    #[inline]
    pub(crate) fn nonempty_rows(self) -> impl ExactSizeIterator<Item = &'a [T]> {
        let rows = if self.is_empty() { 0 } else { self.height() };
        ByIndex::new(rows, move |row| self.row_inside(row))
    }

    /// `row` must be inside.
    #[inline]
    pub(crate) fn row_inside(self, row: usize) -> &'a [T] {
        &self.cells[row * self.layout.stride..][..self.width()]
    }

    /// `pos` must be inside. This is faster than indexing, which checks each axis.
    #[inline]
    pub(crate) fn cell_inside(self, pos: Pos) -> &'a T {
        debug_assert!(self.contains(pos));
        &self.cells[pos.row as usize * self.layout.stride + pos.col as usize]
    }

    /// All the cells, if there is no gap between the rows.
    #[inline]
    pub(crate) fn as_packed(self) -> Option<&'a [T]> {
        (self.layout.stride == self.width()).then(|| &self.cells[..self.len()])
    }

    /// The cells from the top left on, and how far apart the rows start.
    #[inline]
    pub(crate) fn strided(self) -> (&'a [T], usize) {
        (self.cells, self.layout.stride)
    }

    /// The rectangle must be inside.
    #[inline]
    pub(super) fn part(self, corner: Pos, size: Size) -> Self {
        let (start, layout) = self.layout.part(corner, size);
        Self { cells: &self.cells[start..], layout }
    }
}

/// # Between the view and its grid
///
/// Here "the grid" is whatever the view was taken from. For a view of a view, that is the outer view.
impl<T> View<'_, T> {
    /// The position in the grid of the view's top left.
    #[must_use]
    pub fn corner(self) -> Pos {
        self.layout.corner
    }

    /// Where a position of the view lies in the grid: `corner() + pos`.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Size};
    ///
    /// let world = Grid::filled(100, 100, '.')?;
    /// let camera = world.view_around(Pos::new(50, 50), Size::new(5, 9));
    /// let clicked = Pos::new(0, 8);
    /// assert_eq!(camera.pos_in_grid(clicked), Pos::new(48, 54));
    ///
    /// assert_eq!(camera.pos_in_view(Pos::new(50, 50)), Some(Pos::new(2, 4)));
    /// assert_eq!(camera.pos_in_view(Pos::new(47, 50)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "to_world")]
    #[inline]
    #[must_use]
    pub fn pos_in_grid(self, pos: Pos) -> Pos {
        self.corner() + pos
    }

    /// Where a position of the grid lies in the view, or `None` if the view does not show it.
    #[doc(alias = "to_screen", alias = "to_local")]
    #[inline]
    #[must_use]
    pub fn pos_in_view(self, pos: Pos) -> Option<Pos> {
        let pos = Pos::from(pos - self.corner());
        self.contains(pos).then_some(pos)
    }
}

/// The whole grid.
impl<'a, T> From<&'a Grid<T>> for View<'a, T> {
    #[inline]
    fn from(grid: &'a Grid<T>) -> Self {
        Self { cells: &grid.cells, layout: Layout::packed(grid.size) }
    }
}

impl<T: PartialEq> PartialEq for View<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.nonempty_rows().eq(other.nonempty_rows())
    }
}

impl<T: Eq> Eq for View<'_, T> {}

impl<T: Hash> Hash for View<'_, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size().hash(state);
        self.nonempty_rows().for_each(|row| T::hash_slice(row, state));
    }
}

impl<T> Clone for View<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for View<'_, T> {}

impl<T> Index<Pos> for View<'_, T> {
    type Output = T;
    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        let Some(cell) = self.get(pos) else { outside(pos, self.size()) };
        cell
    }
}
