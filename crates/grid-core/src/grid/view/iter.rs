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
    /// The row with which `rest` begins.
    next_row: usize,
}

impl<'a, T> IntoIterator for View<'a, T> {
    type Item = &'a T;
    type IntoIter = ViewIter<'a, T>;

    #[inline]
    fn into_iter(self) -> ViewIter<'a, T> {
        ViewIter { view: self, front: [].iter(), rest: 0..self.len(), next_row: 0 }
    }
}

impl<'a, T> ViewIter<'a, T> {
    /// Takes the first row of `rest`, which may have lost cells at its end.
    #[inline]
    fn take_row(&mut self) -> Option<slice::Iter<'a, T>> {
        if self.rest.is_empty() {
            return None;
        }
        let count = self.view.width().min(self.rest.len());
        let cells = &self.view.row_inside(self.next_row)[..count];
        self.rest.start += count;
        self.next_row += 1;
        Some(cells.iter())
    }
}

impl<'a, T> Iterator for ViewIter<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        if let Some(cell) = self.front.next() {
            return Some(cell);
        }
        self.front = self.take_row()?;
        self.front.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.front.len() + self.rest.len();
        (len, Some(len))
    }

    fn nth(&mut self, skipped: usize) -> Option<&'a T> {
        let Some(in_rest) = skipped.checked_sub(self.front.len()) else {
            return self.front.nth(skipped);
        };
        if in_rest >= self.rest.len() {
            self.front = [].iter();
            self.rest = 0..0;
            return None;
        }
        let width = self.view.width();
        self.next_row += in_rest / width;
        self.rest.start += in_rest / width * width;
        self.front = self.take_row()?;
        self.front.nth(in_rest % width)
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<&'a T> {
        self.next_back()
    }

    #[inline]
    fn fold<B, F: FnMut(B, &'a T) -> B>(mut self, init: B, mut combine: F) -> B {
        let mut result = self.front.clone().fold(init, &mut combine);
        while let Some(cells) = self.take_row() {
            result = cells.fold(result, &mut combine);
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
            Some(index) => {
                self.view.row_inside(index / self.view.width()).get(index % self.view.width())
            }
            None => self.front.nth_back(skipped - in_rest),
        }
    }
}

impl<T> ExactSizeIterator for ViewIter<'_, T> {}
impl<T> FusedIterator for ViewIter<'_, T> {}

impl<T> Clone for ViewIter<'_, T> {
    fn clone(&self) -> Self {
        Self {
            view: self.view,
            front: self.front.clone(),
            rest: self.rest.clone(),
            next_row: self.next_row,
        }
    }
}

impl<T> fmt::Debug for ViewIter<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ViewIter").field("len", &self.len()).finish_non_exhaustive()
    }
}
