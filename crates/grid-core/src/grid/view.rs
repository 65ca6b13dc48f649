//! A borrowed rectangle of a grid.

mod iter;

use alloc::vec::Vec;
use core::ops::Index;

use crate::geometry::{Pos, Size, WithPositions};
use crate::grid::Grid;
use crate::grid::cells::outside;
use crate::grid::iter::ByIndex;
pub use iter::ViewIter;

/// A rectangle of a grid, with positions counted from its own top left.
///
/// Indexing with `view[pos]` panics outside the view, even where the grid goes on. Views are equal
/// when their sizes and cells are, wherever they lie.
pub struct View<'a, T> {
    grid: &'a Grid<T>,
    corner: Pos,
    size: Size,
}

impl<T> Grid<T> {
    /// The rectangle of `size` whose top left is `corner`, or `None` if it does not fit.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Size};
    ///
    /// let grid: Grid<char> = "abc\ndef\nghi".parse()?;
    /// assert_eq!(grid.view(Pos::new(1, 1), Size::new(2, 2)).unwrap().to_string(), "ef\nhi");
    /// assert!(grid.view(Pos::new(1, 1), Size::new(2, 3)).is_none());
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[doc(alias = "subgrid", alias = "crop")]
    pub fn view(&self, corner: Pos, size: Size) -> Option<View<'_, T>> {
        let fits = corner.row.checked_add(size.rows)? <= self.height()
            && corner.col.checked_add(size.cols)? <= self.width();
        fits.then_some(View { grid: self, corner, size })
    }

    /// The rectangle of `size` that has `centre` in its middle, moved as far as it takes to stay
    /// inside the grid, and cut where it is larger. An even side has its extra cell before `centre`.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Size};
    ///
    /// let map: Grid<char> = "abcde\nfghij".parse()?;
    /// let camera = map.view_around(Pos::new(0, 4), Size::new(3, 3));
    /// assert_eq!(camera.to_string(), "cde\nhij");
    /// assert_eq!(camera.corner(), Pos::new(0, 2));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[doc(alias = "camera", alias = "viewport")]
    pub fn view_around(&self, centre: Pos, size: Size) -> View<'_, T> {
        let size = Size::new(size.rows.min(self.height()), size.cols.min(self.width()));
        let top = centre.row.saturating_sub(size.rows / 2).min(self.height() - size.rows);
        let left = centre.col.saturating_sub(size.cols / 2).min(self.width() - size.cols);
        View { grid: self, corner: Pos::new(top, left), size }
    }

    pub(crate) fn as_view(&self) -> View<'_, T> {
        View { grid: self, corner: Pos::default(), size: self.size }
    }
}

impl<'a, T> View<'a, T> {
    /// The view's rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.size.cols
    }

    /// The position in the grid of the view's top left.
    pub fn corner(self) -> Pos {
        self.corner
    }

    /// The cell at `pos`, or `None` outside the view.
    #[inline]
    pub fn get(self, pos: Pos) -> Option<&'a T> {
        self.size.contains(pos).then(|| &self.grid.cells[self.row_start(pos.row) + pos.col])
    }

    /// The rows as slices, from the top.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator + Clone {
        ByIndex::new(self.size.rows, move |row| self.row(row))
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = &'a T> + ExactSizeIterator + Clone {
        self.into_iter()
    }

    /// The cells with their positions in the view, in reading order.
    pub fn cells(
        self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &'a T)> + ExactSizeIterator + Clone {
        WithPositions::new(self.size.positions(), self.into_iter())
    }

    /// A grid of copies of the cells. O(cells of the view).
    pub fn to_grid(self) -> Grid<T>
    where
        T: Clone,
    {
        let mut cells = Vec::with_capacity(self.iter().len());
        self.nonempty_rows().for_each(|row| cells.extend_from_slice(row));
        Grid { size: self.size, cells }
    }

    /// As [`rows`](Self::rows), but none if there is no column, however many there are.
    pub(crate) fn nonempty_rows(self) -> impl Iterator<Item = &'a [T]> {
        self.rows().take_while(|row| !row.is_empty())
    }

    #[inline]
    fn row(self, row: usize) -> &'a [T] {
        &self.grid.cells[self.row_start(row)..][..self.size.cols]
    }

    /// The index in the grid of the first cell of `row`.
    #[inline]
    fn row_start(self, row: usize) -> usize {
        (self.corner.row + row) * self.grid.width() + self.corner.col
    }
}

/// The whole grid.
impl<'a, T> From<&'a Grid<T>> for View<'a, T> {
    fn from(grid: &'a Grid<T>) -> Self {
        grid.as_view()
    }
}

impl<T: PartialEq> PartialEq for View<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.nonempty_rows().eq(other.nonempty_rows())
    }
}

impl<T: Eq> Eq for View<'_, T> {}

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
        let Some(cell) = self.get(pos) else { outside(pos, self.size) };
        cell
    }
}
