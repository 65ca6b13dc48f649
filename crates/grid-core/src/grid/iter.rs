//! Iterators over a grid's cells, rows and columns. All are exact-size and double-ended, and skip
//! ahead in constant time.

mod lines;

use alloc::vec;
use core::slice;

use crate::geometry::{Coordinate, Pos, Positions, WithPositions};
use crate::grid::Grid;
pub(crate) use lines::{ByIndex, RowsMut};

/// # Iterating
///
/// If a loop does very little for each cell, its form matters. The compiler can vectorise `for_each`, `fold`,
/// `sum`, and a `for` over [`rows`](Self::rows). It cannot vectorise a `for` over [`cells`](Self::cells) or
/// over a [`View`](crate::View).
impl<T> Grid<T> {
    /// The cells in reading order.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut energy = Grid::from_rows([[1, 9], [9, 4]])?;
    /// energy.iter_mut().for_each(|level| *level += 1);
    /// assert_eq!(energy.iter().filter(|&&level| level > 9).count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// As [`iter`](Self::iter), for writing.
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// Every position, in reading order. The iterator does not borrow the grid.
    ///
    /// For only the positions of certain cells, use [`positions_where`](Self::positions_where).
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut totals = Grid::from_rows([[1, 2, 3], [4, 5, 6]])?;
    /// for pos in totals.positions().filter(|pos| pos.row > 0) {
    ///     totals[pos] += totals[Pos::new(pos.row - 1, pos.col)];
    /// }
    /// assert_eq!(totals.to_string(), "123\n579");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> Positions {
        Positions::new(self.size, self.len())
    }

    /// The cells with their positions, in reading order.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let heights = Grid::from_rows([[1, 2], [7, 3]])?;
    /// let summit = heights.cells().max_by_key(|&(_, height)| height);
    /// assert_eq!(summit, Some((Pos::new(1, 0), &7)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "enumerate", alias = "indexed_iter")]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = (Pos, &T)> + ExactSizeIterator + Clone {
        WithPositions::new(self.positions(), self.iter())
    }

    /// As [`cells`](Self::cells), for writing.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut matrix = Grid::filled(2, 2, 1)?;
    /// for (pos, cell) in matrix.cells_mut() {
    ///     *cell += usize::from(pos.row == pos.col);
    /// }
    /// assert_eq!(matrix.to_string(), "21\n12");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cells_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &mut T)> + ExactSizeIterator {
        WithPositions::new(self.positions(), self.iter_mut())
    }

    /// The rows as slices, from the top. A 5×0 grid has five empty ones.
    ///
    /// For the number of rows, use [`height`](Self::height).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut grid = Grid::from_rows([[3, 1, 2], [9, 7, 8]])?;
    /// grid.rows_mut().for_each(|row| row.sort());
    /// assert!(grid.rows().map(|row| row[1]).eq([2, 8]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        self.as_view().rows()
    }

    /// As [`rows`](Self::rows), for writing.
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        self.as_view_mut().into_rows()
    }

    /// The cells of column number `col` from the top, or `None` if it is outside.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut grid: Grid<char> = "ab\ncd".parse()?;
    /// grid.col_mut(1).unwrap().for_each(char::make_ascii_uppercase);
    /// assert_eq!(String::from_iter(grid.col(1).unwrap()), "BD");
    /// assert!(grid.col(2).is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "column")]
    #[must_use]
    pub fn col(
        &self,
        col: impl Coordinate,
    ) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone> {
        self.as_view().col(col)
    }

    /// As [`col`](Self::col), for writing.
    #[must_use]
    pub fn col_mut(
        &mut self,
        col: impl Coordinate,
    ) -> Option<impl DoubleEndedIterator<Item = &mut T> + ExactSizeIterator> {
        self.as_view_mut().into_col(col.to_index()?)
    }

    /// The columns, from the left.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// let totals: Vec<i32> = grid.cols().map(Iterator::sum).collect();
    /// assert_eq!(totals, [4, 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "columns")]
    pub fn cols(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        self.as_view().cols()
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = vec::IntoIter<T>;
    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
