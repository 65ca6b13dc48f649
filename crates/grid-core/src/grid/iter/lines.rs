//! Iterators over whole rows or columns.

use core::mem;
use core::ops::Range;

use crate::geometry::Size;

/// `(0..len).map(item)`, but it does not make the items that it skips.
#[derive(Clone)]
pub struct ByIndex<F> {
    indices: Range<usize>,
    item: F,
}

impl<F> ByIndex<F> {
    pub fn new<T>(len: usize, item: F) -> Self
    where
        F: Fn(usize) -> T,
    {
        Self { indices: 0..len, item }
    }
}

impl<T, F: Fn(usize) -> T> Iterator for ByIndex<F> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.indices.next().map(&self.item)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }

    fn nth(&mut self, skipped: usize) -> Option<T> {
        self.indices.nth(skipped).map(&self.item)
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<T> {
        self.next_back()
    }
}

impl<T, F: Fn(usize) -> T> DoubleEndedIterator for ByIndex<F> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.indices.next_back().map(&self.item)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<T> {
        self.indices.nth_back(skipped).map(&self.item)
    }
}

impl<T, F: Fn(usize) -> T> ExactSizeIterator for ByIndex<F> {}

/// `chunks_exact_mut`, but for a width of 0 too, and with gaps between the rows.
pub struct RowsMut<'a, T> {
    /// The rows that are yet to come, and their cells.
    rows: Range<usize>,
    cells: &'a mut [T],
    width: usize,
    stride: usize,
}

impl<'a, T> RowsMut<'a, T> {
    pub fn new(cells: &'a mut [T], size: Size, stride: usize) -> Self {
        Self { rows: 0..size.rows, cells, width: size.cols, stride }
    }
}

impl<'a, T> Iterator for RowsMut<'a, T> {
    type Item = &'a mut [T];

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rows.size_hint()
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.rows.nth(skipped)?;
        let from_row = &mut mem::take(&mut self.cells)[skipped * self.stride..];
        // The last row may have no gap after it.
        if self.rows.is_empty() {
            return Some(&mut from_row[..self.width]);
        }
        let (row, rest) = from_row.split_at_mut(self.stride);
        self.cells = rest;
        Some(&mut row[..self.width])
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }
}

impl<T> DoubleEndedIterator for RowsMut<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Self::Item> {
        self.rows.nth_back(skipped)?;
        let (rest, from_row) = mem::take(&mut self.cells).split_at_mut(self.len() * self.stride);
        self.cells = rest;
        Some(&mut from_row[..self.width])
    }
}

impl<T> ExactSizeIterator for RowsMut<'_, T> {}
