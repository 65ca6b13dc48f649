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
///
/// ```
/// use grid_core::{Grid, Pos, Size};
///
/// let grid: Grid<char> = "abc\ndef\nghi".parse()?;
/// let view = grid.view(Pos::new(1, 0), Size::new(2, 2)).unwrap();
/// assert_eq!((view.height(), view.width()), (2, 2));
/// assert_eq!(view[Pos::new(0, 1)], 'e');
/// assert_eq!(view.get(Pos::new(0, 2)), None);
/// assert_eq!(String::from_iter(view.iter()), "degh");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct View<'a, T> {
    grid: &'a Grid<T>,
    corner: Pos,
    size: Size,
}

/// # Views
///
/// A [`View`] borrows a rectangle of the grid, and copies nothing.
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
    #[must_use]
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
    #[must_use]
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
    #[must_use]
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of rows.
    #[must_use]
    pub fn height(self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    #[must_use]
    pub fn width(self) -> usize {
        self.size.cols
    }

    /// The position in the grid of the view's top left.
    #[must_use]
    pub fn corner(self) -> Pos {
        self.corner
    }

    /// The cell at `pos`, or `None` outside the view.
    #[inline]
    #[must_use]
    pub fn get(self, pos: Pos) -> Option<&'a T> {
        self.size.contains(pos).then(|| &self.grid.cells[self.row_start(pos.row) + pos.col])
    }

    /// The rows as slices, from the top.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Size};
    ///
    /// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
    /// let right = grid.view(Pos::new(0, 1), Size::new(2, 2)).unwrap();
    /// assert!(right.rows().eq([[2, 3], [5, 6]]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator + Clone {
        ByIndex::new(self.size.rows, move |row| self.row(row))
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = &'a T> + ExactSizeIterator + Clone {
        self.into_iter()
    }

    /// The cells with their positions in the view, in reading order.
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Size};
    ///
    /// let map: Grid<char> = "....\n..@.".parse()?;
    /// let camera = map.view(Pos::new(1, 1), Size::new(1, 3)).unwrap();
    /// assert_eq!(camera.cells().find(|&(_, &cell)| cell == '@'), Some((Pos::new(0, 1), &'@')));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells(
        self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &'a T)> + ExactSizeIterator + Clone {
        WithPositions::new(self.size.positions(), self.into_iter())
    }

    /// A grid of copies of the cells. O(cells of the view).
    ///
    /// ```
    /// use grid_core::{Grid, Pos, Size};
    ///
    /// let sheet: Grid<char> = "ab..\ncd..".parse()?;
    /// let mut sprite = sheet.view(Pos::new(0, 0), Size::new(2, 2)).unwrap().to_grid();
    /// sprite.flip_left_right();
    /// assert_eq!(sprite.to_string(), "ba\ndc");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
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
