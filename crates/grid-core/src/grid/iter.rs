//! Iterators over a grid's cells, rows and columns. All are exact-size and double-ended, and skip
//! ahead in constant time.

mod lines;

use alloc::vec;
use core::slice;

use crate::geometry::{Pos, Positions, WithPositions};
use crate::grid::Grid;
pub(crate) use lines::ByIndex;
use lines::RowsMut;

impl<T> Grid<T> {
    /// The cells in reading order.
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// As [`iter`](Self::iter), to change.
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// The positions in reading order. The iterator does not borrow the grid.
    pub fn positions(&self) -> Positions {
        Positions::new(self.size, self.len())
    }

    /// The cells with their positions, in reading order.
    #[doc(alias = "enumerate", alias = "indexed_iter")]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = (Pos, &T)> + ExactSizeIterator + Clone {
        WithPositions::new(self.positions(), self.iter())
    }

    /// As [`cells`](Self::cells), to change.
    pub fn cells_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &mut T)> + ExactSizeIterator {
        WithPositions::new(self.positions(), self.iter_mut())
    }

    /// The rows as slices, from the top. A 5×0 grid has five empty ones.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        self.as_view().rows()
    }

    /// As [`rows`](Self::rows), to change.
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        RowsMut::new(self.size, &mut self.cells)
    }

    /// The cells of column number `col` from the top, or `None` if it is outside.
    #[doc(alias = "column")]
    pub fn col(
        &self,
        col: usize,
    ) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone> {
        (col < self.width()).then(|| self.iter().skip(col).step_by(self.width()))
    }

    /// As [`col`](Self::col), to change.
    pub fn col_mut(
        &mut self,
        col: usize,
    ) -> Option<impl DoubleEndedIterator<Item = &mut T> + ExactSizeIterator> {
        let width = self.width();
        (col < width).then(|| self.iter_mut().skip(col).step_by(width))
    }

    /// The columns, from the left.
    #[doc(alias = "columns")]
    pub fn cols(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        ByIndex::new(self.width(), |col| self.iter().skip(col).step_by(self.width()))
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
