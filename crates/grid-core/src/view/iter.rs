//! The cells of a view, a row at a time.

use core::iter::FusedIterator;
use core::ops::Range;
use core::{fmt, slice};

use super::View;

/// The cells of a [`View`], in reading order.
#[must_use = "iterators are lazy"]
pub struct ViewIter<'a, T> {
    view: View<'a, T>,
    /// The next cells, up to the end of their row or of `rest`.
    front: slice::Iter<'a, T>,
    /// The cells after those, numbered in the view's reading order.
    rest: Range<usize>,
}

impl<'a, T> IntoIterator for View<'a, T> {
    type Item = &'a T;
    type IntoIter = ViewIter<'a, T>;

    #[inline]
    fn into_iter(self) -> ViewIter<'a, T> {
        ViewIter { view: self, front: [].iter(), rest: 0..self.height() * self.width() }
    }
}

impl<'a, T> ViewIter<'a, T> {
    /// The cell of this number, and those after it in its row.
    #[inline]
    fn cells_from(&self, index: usize) -> &'a [T] {
        let width = self.view.width();
        &self.view.row(index / width)[index % width..]
    }

    /// Takes the first cells of `rest`, up to the end of their row.
    #[inline]
    fn next_row(&mut self) -> Option<slice::Iter<'a, T>> {
        if self.rest.is_empty() {
            return None;
        }
        let cells = self.cells_from(self.rest.start);
        let count = cells.len().min(self.rest.len());
        self.rest.start += count;
        Some(cells[..count].iter())
    }
}

impl<'a, T> Iterator for ViewIter<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        if let Some(cell) = self.front.next() {
            return Some(cell);
        }
        self.front = self.next_row()?;
        self.front.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.rest.len();
        (len, Some(len))
    }

    fn nth(&mut self, skipped: usize) -> Option<&'a T> {
        let in_front = self.front.len();
        self.front.nth(skipped).or_else(|| {
            let index = self.rest.nth(skipped - in_front)?;
            self.cells_from(index).first()
        })
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<&'a T> {
        self.next_back()
    }

    #[inline]
    fn fold<B, F: FnMut(B, &'a T) -> B>(mut self, init: B, mut combine: F) -> B {
        let mut result = init;
        let mut row = Some(self.front.clone());
        while let Some(cells) = row {
            result = cells.fold(result, &mut combine);
            row = self.next_row();
        }
        result
    }
}

impl<'a, T> DoubleEndedIterator for ViewIter<'a, T> {
    fn next_back(&mut self) -> Option<&'a T> {
        self.nth_back(0)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<&'a T> {
        let in_rest = self.rest.len();
        match self.rest.nth_back(skipped) {
            Some(index) => self.cells_from(index).first(),
            None => self.front.nth_back(skipped - in_rest),
        }
    }
}

impl<T> ExactSizeIterator for ViewIter<'_, T> {}
impl<T> FusedIterator for ViewIter<'_, T> {}

impl<T> Clone for ViewIter<'_, T> {
    fn clone(&self) -> Self {
        Self { view: self.view, front: self.front.clone(), rest: self.rest.clone() }
    }
}

impl<T> fmt::Debug for ViewIter<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ViewIter").field("len", &self.len()).finish_non_exhaustive()
    }
}
