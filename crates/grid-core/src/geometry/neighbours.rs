//! The positions around a cell, within some bounds.

use core::iter::FusedIterator;

use crate::geometry::{Neighbourhood, Offset, Pos, Size};

const MOST_IN_REGISTERS: usize = 9;

/// # Neighbours
impl Size {
    /// The positions of the neighbours of `centre` that lie inside. O(N) in all.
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
    is_interior: bool,
    /// The index of the next offset. The interior has a counter of its own, so that its `for` loop unrolls.
    next_unchecked: usize,
    next_checked: usize,
}

impl<const N: usize> Neighbours<N> {
    #[inline]
    fn new(size: Size, centre: Pos, hood: Neighbourhood<N>, border: Border) -> Self {
        let radius = hood.radius();
        let clear = |at: usize, len: usize| at >= radius && at < len.saturating_sub(radius);
        let Size { rows, cols } = size.reachable();
        let is_interior = clear(centre.row as usize, rows) && clear(centre.col as usize, cols);
        Self {
            size,
            centre,
            offsets: hood.offsets,
            border,
            is_interior,
            next_unchecked: 0,
            next_checked: 0,
        }
    }

    /// Pairs each position with the offset that led to it.
    #[inline]
    pub fn with_offsets(self) -> impl DoubleEndedIterator<Item = (Offset, Pos)> + Clone {
        let left = self.offsets.into_iter().skip(self.visited());
        left.filter_map(move |offset| Some((offset, self.checked(offset)?)))
    }

    #[inline]
    fn visited(&self) -> usize {
        self.next_unchecked + self.next_checked
    }

    /// `offsets[index]`. For a few it compares, as a variable index would keep `self` out of registers.
    #[inline(always)]
    fn offset(&self, index: usize) -> Offset {
        if N > MOST_IN_REGISTERS {
            return self.offsets[index];
        }
        let mut chosen = Offset::default();
        for candidate in 0..N {
            if candidate == index {
                chosen = self.offsets[candidate];
            }
        }
        chosen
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

    #[inline(always)]
    fn next(&mut self) -> Option<Pos> {
        if self.is_interior {
            if self.next_unchecked >= N {
                return None;
            }
            let offset = self.offset(self.next_unchecked);
            self.next_unchecked += 1;
            return Some(self.centre + offset);
        }
        while self.next_checked < N {
            let offset = self.offset(self.next_checked);
            self.next_checked += 1;
            if let Some(pos) = self.checked(offset) {
                return Some(pos);
            }
        }
        None
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(N - self.visited()))
    }

    #[inline]
    fn fold<B, F: FnMut(B, Pos) -> B>(self, init: B, mut combine: F) -> B {
        // `combine` is called in one place only, so that even a large one is inlined.
        let mut result = init;
        for &offset in &self.offsets[self.visited()..] {
            let pos =
                if self.is_interior { Some(self.centre + offset) } else { self.checked(offset) };
            if let Some(pos) = pos {
                result = combine(result, pos);
            }
        }
        result
    }
}

impl<const N: usize> FusedIterator for Neighbours<N> {}
