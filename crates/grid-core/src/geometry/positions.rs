//! Positions in reading order, alone or paired with cells.

use core::iter::FusedIterator;
use core::ops::Range;

use crate::geometry::{Pos, Size};

/// The positions of a grid, in reading order.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Positions {
    /// The indices of the cells that are yet to come.
    indices: Range<usize>,
    /// The position of the first of them, kept so that `next` need not divide.
    front: Pos,
    width: usize,
}

impl Positions {
    #[inline]
    pub(crate) fn new(size: Size, area: usize) -> Self {
        Self { indices: 0..area, front: Pos::default(), width: size.cols }
    }

    #[inline]
    fn position_of(&self, index: usize) -> Pos {
        Pos::new(index / self.width, index % self.width)
    }

    /// Returns `front`, and moves it on.
    #[inline]
    fn advance_front(&mut self) -> Pos {
        let pos = self.front;
        self.front.col += 1;
        if self.front.col == self.width as isize {
            end_of_row();
            self.front = Pos::new(pos.row + 1, 0);
        }
        pos
    }
}

/// A call to this marks a path as rare. The compiler then branches around it, where it would
/// otherwise make each position wait for the one before.
#[cold]
#[inline]
fn end_of_row() {}

impl Iterator for Positions {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        self.indices.next()?;
        Some(self.advance_front())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Pos> {
        let index = self.indices.nth(skipped)?;
        self.front = self.position_of(index);
        Some(self.advance_front())
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<Pos> {
        self.next_back()
    }

    /// Two nested loops, of which the compiler can vectorise the inner one.
    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(self, init: B, mut combine: F) -> B {
        let mut result = init;
        let mut remaining = self.len();
        let Pos { mut row, col: mut first_col } = self.front;
        while remaining > 0 {
            let count = remaining.min(self.width - first_col as usize);
            for col in first_col..first_col + count as isize {
                result = combine(result, Pos::new(row, col));
            }
            remaining -= count;
            row += 1;
            first_col = 0;
        }
        result
    }
}

impl DoubleEndedIterator for Positions {
    #[inline]
    fn next_back(&mut self) -> Option<Pos> {
        self.nth_back(0)
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<Pos> {
        self.indices.nth_back(skipped).map(|index| self.position_of(index))
    }
}

impl ExactSizeIterator for Positions {}
impl FusedIterator for Positions {}

/// `positions.zip(cells)`, for two of equal length. Unlike `Zip`, it skips as fast as they do.
#[derive(Clone)]
pub struct WithPositions<I> {
    positions: Positions,
    cells: I,
}

impl<I> WithPositions<I> {
    pub fn new(positions: Positions, cells: I) -> Self {
        Self { positions, cells }
    }
}

impl<I: DoubleEndedIterator> Iterator for WithPositions<I> {
    type Item = (Pos, I::Item);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let cell = self.cells.next()?;
        self.positions.indices.start += 1;
        Some((self.positions.advance_front(), cell))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.positions.size_hint()
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.positions.nth(skipped).zip(self.cells.nth(skipped))
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, init: B, mut combine: F) -> B {
        self.positions.fold(init, |result, pos| {
            let cell = self.cells.next().expect("there is a cell for each position");
            combine(result, (pos, cell))
        })
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for WithPositions<I> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.positions.next_back().zip(self.cells.next_back())
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<Self::Item> {
        self.positions.nth_back(skipped).zip(self.cells.nth_back(skipped))
    }
}

impl<I: DoubleEndedIterator> ExactSizeIterator for WithPositions<I> {}
