//! Iterators over a grid's cells, rows and columns. All are exact-size and double-ended.

use alloc::vec;
use core::iter::FusedIterator;
use core::ops::Range;
use core::{mem, slice};

use crate::{Grid, Pos, Size};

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
        self.positions().zip(self)
    }

    /// As [`cells`](Self::cells), to change.
    pub fn cells_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = (Pos, &mut T)> + ExactSizeIterator {
        self.positions().zip(self)
    }

    /// The rows as slices, from the top. A 5×0 grid has five empty ones.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        self.as_view().rows()
    }

    /// As [`rows`](Self::rows), to change.
    pub fn rows_mut(&mut self) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator {
        RowsMut { left: 0..self.height(), width: self.width(), cells: &mut self.cells }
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
        (0..self.width()).map(|col| self.iter().skip(col).step_by(self.width()))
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

/// The positions of a grid, in reading order.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Positions {
    front: Pos,
    left: Range<usize>,
    width: usize,
}

impl Positions {
    #[inline]
    pub(crate) fn new(size: Size, area: usize) -> Self {
        Self { front: Pos::default(), left: 0..area, width: size.cols }
    }
}

impl Iterator for Positions {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.left.next()?;
        let pos = self.front;
        self.front.col += 1;
        if self.front.col == self.width {
            self.front = Pos::new(pos.row + 1, 0);
        }
        Some(pos)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl DoubleEndedIterator for Positions {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        self.left.next_back().map(|index| Pos::new(index / self.width, index % self.width))
    }
}

impl ExactSizeIterator for Positions {}
impl FusedIterator for Positions {}

/// `chunks_exact_mut`, but for a width of 0 too.
struct RowsMut<'a, T> {
    left: Range<usize>,
    width: usize,
    cells: &'a mut [T],
}

impl<'a, T> Iterator for RowsMut<'a, T> {
    type Item = &'a mut [T];

    fn next(&mut self) -> Option<Self::Item> {
        self.left.next()?;
        self.cells.split_off_mut(..self.width)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<T> DoubleEndedIterator for RowsMut<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.left.next_back()?;
        let (rest, row) = mem::take(&mut self.cells).split_at_mut(self.left.len() * self.width);
        self.cells = rest;
        Some(row)
    }
}

impl<T> ExactSizeIterator for RowsMut<'_, T> {}
