//! Reaching a grid's cells.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::geometry::{Pos, Size};
use crate::grid::Grid;

impl<T> Grid<T> {
    /// The cell at `pos`, or `None` if its row or its column is outside.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.contains(pos).then(|| &self[pos])
    }

    /// As [`get`](Self::get), to change.
    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.size.contains(pos).then(|| &mut self[pos])
    }

    /// Row number `row`, or `None` if it is outside.
    pub fn row(&self, row: usize) -> Option<&[T]> {
        (row < self.height()).then(|| &self.cells[row * self.width()..][..self.width()])
    }

    /// As [`row`](Self::row), to change.
    pub fn row_mut(&mut self, row: usize) -> Option<&mut [T]> {
        let Size { rows, cols } = self.size;
        (row < rows).then(|| &mut self.cells[row * cols..][..cols])
    }

    /// Sets every cell to `value`. O(cells).
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    /// Exchanges two cells.
    ///
    /// # Panics
    ///
    /// If either position is outside the grid.
    #[track_caller]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        let a = self.index_of(a);
        let b = self.index_of(b);
        self.cells.swap(a, b);
    }

    /// The cells in reading order, without a copy.
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// The cells in reading order.
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// The cells in reading order, to change.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    #[inline]
    #[track_caller]
    fn index_of(&self, pos: Pos) -> usize {
        if !self.size.contains(pos) {
            outside(pos, self.size);
        }
        pos.row * self.width() + pos.col
    }
}

#[cold]
#[track_caller]
pub(crate) fn outside(pos: Pos, size: Size) -> ! {
    panic!("position {pos} is outside a {size} grid")
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;
    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}
