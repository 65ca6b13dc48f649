//! Arithmetic along one axis.

use core::ops::Range;

/// The first coordinate past the end of the plane.
const BEYOND: i128 = isize::MAX as i128 + 1;

/// So many coordinates in a row. Any start and any length will do, and nothing here overflows.
#[derive(Clone, Copy)]
pub struct Interval {
    pub start: isize,
    pub len: usize,
}

impl Interval {
    /// From `start` up to `end`, as far as the plane goes. It is empty if it ends before it starts.
    #[inline]
    fn between(start: i128, end: i128) -> Self {
        let start = start.max(isize::MIN as i128);
        let len = (end.min(BEYOND) - start).clamp(0, usize::MAX as i128);
        Self { start: start.min(BEYOND - 1) as isize, len: len as usize }
    }

    #[inline]
    const fn start(self) -> i128 {
        self.start as i128
    }

    #[inline]
    const fn end(self) -> i128 {
        self.start() + self.len_in_plane() as i128
    }

    /// How many of its coordinates a position can have.
    #[inline]
    pub const fn len_in_plane(self) -> usize {
        let room = self.start.abs_diff(isize::MAX).saturating_add(1);
        if self.len < room { self.len } else { room }
    }

    /// The part that is not negative.
    #[inline]
    pub const fn indices(self) -> Range<usize> {
        let from_zero = self.start.unsigned_abs();
        if self.start < 0 {
            0..self.len.saturating_sub(from_zero)
        } else {
            from_zero..from_zero.saturating_add(self.len)
        }
    }

    /// The part from 0 up to `len`.
    #[inline]
    pub fn clipped(self, len: usize) -> Range<usize> {
        let Range { start, end } = self.indices();
        start.min(len)..end.min(len)
    }

    #[inline]
    pub fn contains(self, coordinate: isize) -> bool {
        // A coordinate before the start wraps to a distance that leads past the end of the plane.
        (coordinate.wrapping_sub(self.start) as usize) < self.len_in_plane()
    }

    /// The nearest of its coordinates. It must have one.
    #[inline]
    pub fn clamp(self, coordinate: isize) -> isize {
        coordinate.clamp(self.start, self.last())
    }

    /// Its greatest coordinate. It must have one.
    #[inline]
    pub fn last(self) -> isize {
        self.start.saturating_add_unsigned(self.len - 1)
    }

    /// Up to `len` of its coordinates, and the rest.
    #[inline]
    pub fn split_at(self, len: usize) -> (Self, Self) {
        let first = Self { len: len.min(self.len), ..self };
        (first, Self::between(first.end(), self.end()))
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self::between(self.start().max(other.start()), self.end().min(other.end()))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::between(self.start().min(other.start()), self.end().max(other.end()))
    }

    #[inline]
    pub fn grown(self, margin: usize) -> Self {
        Self::between(self.start() - margin as i128, self.end() + margin as i128)
    }

    #[inline]
    pub fn shrunk(self, margin: usize) -> Self {
        let margin = margin.min(self.len_in_plane().div_ceil(2)) as i128;
        Self::between(self.start() + margin, self.end() - margin)
    }
}

/// `index mod len`, which is never negative.
#[inline]
pub fn modulo(index: isize, len: usize) -> usize {
    match isize::try_from(len) {
        Ok(len) => index.rem_euclid(len) as usize,
        // So long a period holds every index of one sign.
        Err(_) => usize::try_from(index).unwrap_or(len.wrapping_add_signed(index)),
    }
}
