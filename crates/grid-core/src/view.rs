//! A borrowed rectangle of a grid.

use core::ops::Index;

use crate::grid::outside;
use crate::{Grid, Pos, Size};

/// A rectangle of a grid, with positions counted from its own top left.
///
/// Indexing with `view[pos]` panics outside the view, even where the grid goes on.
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

    pub(crate) fn as_view(&self) -> View<'_, T> {
        View { grid: self, corner: Pos::default(), size: self.size }
    }
}

impl<'a, T> View<'a, T> {
    /// The view's rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// The position in the grid of the view's top left.
    pub(crate) fn corner(self) -> Pos {
        self.corner
    }

    /// The cell at `pos`, or `None` outside the view.
    pub fn get(self, pos: Pos) -> Option<&'a T> {
        self.size.contains(pos).then(|| &self.row(pos.row)[pos.col])
    }

    /// The rows as slices, from the top.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = &'a [T]> + ExactSizeIterator + Clone {
        (0..self.size.rows).map(move |row| self.row(row))
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = &'a T> + ExactSizeIterator + Clone {
        self.cells().map(|(_, cell)| cell)
    }

    /// The cells with their positions in the view, in reading order.
    pub fn cells(
        self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &'a T)> + ExactSizeIterator + Clone {
        self.size.positions().map(move |pos| (pos, &self.row(pos.row)[pos.col]))
    }

    /// A grid of copies of the cells. O(cells of the view).
    pub fn to_grid(self) -> Grid<T>
    where
        T: Clone,
    {
        Grid { size: self.size, cells: self.iter().cloned().collect() }
    }

    fn row(self, row: usize) -> &'a [T] {
        let start = (self.corner.row + row) * self.grid.width() + self.corner.col;
        &self.grid.cells[start..][..self.size.cols]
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
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        let Some(cell) = self.get(pos) else { outside(pos, self.size) };
        cell
    }
}
