//! The iterator over the values of a cell's neighbours.

use core::fmt;
use core::iter::FusedIterator;

use crate::geometry::{Neighbours, Offset, Pos};
use crate::grid::View;

/// The values of a cell's neighbours. See [`Grid::neighbour_values`](crate::Grid::neighbour_values).
#[must_use = "iterators are lazy"]
pub struct NeighbourValues<'a, T, const N: usize> {
    cells: &'a [T],
    stride: usize,
    positions: Neighbours<N>,
}

impl<'a, T, const N: usize> NeighbourValues<'a, T, N> {
    #[inline]
    pub(super) fn new(view: View<'a, T>, positions: Neighbours<N>) -> Self {
        let (cells, stride) = view.strided();
        Self { cells, stride, positions }
    }

    /// Pairs each value with the offset that led to it.
    #[inline]
    pub fn with_offsets(self) -> impl DoubleEndedIterator<Item = (Offset, &'a T)> + Clone {
        let cell = self.lookup();
        self.positions.with_offsets().map(move |(offset, pos)| (offset, cell(pos)))
    }

    #[inline]
    fn lookup(&self) -> impl Fn(Pos) -> &'a T + Clone + use<'a, T, N> {
        let Self { cells, stride, .. } = *self;
        move |pos| &cells[pos.row as usize * stride + pos.col as usize]
    }
}

impl<'a, T, const N: usize> Iterator for NeighbourValues<'a, T, N> {
    type Item = &'a T;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a T> {
        self.positions.next().map(self.lookup())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.positions.size_hint()
    }

    #[inline]
    fn fold<B, F: FnMut(B, &'a T) -> B>(self, init: B, combine: F) -> B {
        let cell = self.lookup();
        self.positions.map(cell).fold(init, combine)
    }
}

impl<T, const N: usize> FusedIterator for NeighbourValues<'_, T, N> {}

impl<T, const N: usize> Clone for NeighbourValues<'_, T, N> {
    fn clone(&self) -> Self {
        Self { positions: self.positions.clone(), ..*self }
    }
}

/// The values that are yet to come.
impl<T: fmt::Debug, const N: usize> fmt::Debug for NeighbourValues<'_, T, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
