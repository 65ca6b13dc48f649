//! The positions around a cell, within some bounds.

use core::iter::FusedIterator;

use crate::geometry::{Neighbourhood, Offset, Pos, Size};

/// # Neighbours
impl Size {
    /// The positions of the neighbours of `centre` that lie inside. `centre` itself need not.
    /// O(N) in all.
    ///
    /// ```
    /// use grid_core::{FOUR, Pos, Size};
    ///
    /// let (size, corner) = (Size::new(3, 3), Pos::new(0, 0));
    /// assert!(size.neighbours(corner, FOUR).eq([Pos::new(0, 1), Pos::new(1, 0)]));
    /// assert_eq!(size.wrapping_neighbours(corner, FOUR).count(), 4);
    /// ```
    #[doc(alias = "neighbors")]
    #[inline]
    pub fn neighbours<const N: usize>(self, centre: Pos, hood: Neighbourhood<N>) -> Neighbours<N> {
        Neighbours::new(self, centre, hood, Border::Clip)
    }

    /// As [`neighbours`](Self::neighbours), with opposite edges joined. See
    /// [`Grid::wrapping_neighbours`](crate::Grid::wrapping_neighbours).
    #[doc(alias = "wrapping_neighbors")]
    #[inline]
    pub fn wrapping_neighbours<const N: usize>(
        self,
        centre: Pos,
        hood: Neighbourhood<N>,
    ) -> Neighbours<N> {
        Neighbours::new(self, centre, hood, Border::Wrap)
    }
}

#[derive(Clone, Copy, Debug)]
enum Border {
    Clip,
    Wrap,
}

/// The positions of a cell's neighbours. See [`Grid::neighbours`](crate::Grid::neighbours).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Neighbours<const N: usize> {
    size: Size,
    centre: Pos,
    offsets: [Offset; N],
    border: Border,
    /// No offset leaves the grid, so none needs checking.
    interior: bool,
    visited: usize,
}

impl<const N: usize> Neighbours<N> {
    #[inline]
    fn new(size: Size, centre: Pos, hood: Neighbourhood<N>, border: Border) -> Self {
        let radius = hood.radius();
        let clear = |at: usize, len: usize| at >= radius && at < len.saturating_sub(radius);
        let Size { rows, cols } = size.reachable();
        let interior = clear(centre.row, rows) && clear(centre.col, cols);
        Self { size, centre, offsets: hood.offsets, border, interior, visited: 0 }
    }

    /// Pairs each position with the offset that led to it.
    #[inline]
    pub fn with_offsets(self) -> impl DoubleEndedIterator<Item = (Offset, Pos)> + Clone {
        let left = self.offsets.into_iter().skip(self.visited);
        left.filter_map(move |offset| Some((offset, self.checked(offset)?)))
    }

    #[inline]
    fn checked(&self, offset: Offset) -> Option<Pos> {
        match self.border {
            Border::Clip => self.size.step(self.centre, offset),
            Border::Wrap => self.size.wrapping_step(self.centre, offset),
        }
    }
}

impl<const N: usize> Iterator for Neighbours<N> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        loop {
            let offset = *self.offsets.get(self.visited)?;
            self.visited += 1;
            if self.interior {
                return Some(self.centre + offset);
            }
            if let Some(pos) = self.checked(offset) {
                return Some(pos);
            }
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(N - self.visited))
    }

    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(self, init: B, mut combine: F) -> B {
        // `combine` is called in one place only, so that even a large one is inlined.
        let mut result = init;
        for &offset in &self.offsets[self.visited..] {
            let pos = if self.interior { Some(self.centre + offset) } else { self.checked(offset) };
            if let Some(pos) = pos {
                result = combine(result, pos);
            }
        }
        result
    }
}

impl<const N: usize> FusedIterator for Neighbours<N> {}
