//! Windows that are wider than the grid.
//!
//! Far from the grid every edge repeats itself. So a wide window is a narrow one, and on both sides
//! some *laps* of that pattern, which add the same to every cell of the line:
//!
//! ```text
//! abc abc a[b]c abc abc      With `Wrap`, a radius of 7 is one of 1, and two laps.
//! ```

use crate::local::Edge;

/// A radius along one axis.
#[derive(Clone, Copy)]
pub struct Reach {
    /// The radius without the laps. It is less than twice the length of the line.
    pub radius: usize,
    laps: usize,
    /// The number of cells that a lap adds on each side.
    period: isize,
    len: isize,
}

impl Reach {
    pub fn new<T>(radius: usize, edge: &Edge<T>, len: usize) -> Self {
        let (period, laps) = match edge.period(len) {
            Some(period) => (period, radius / period),
            None => (1, radius.saturating_sub(len - 1)),
        };
        Self { radius: radius - laps * period, laps, period: period as isize, len: len as isize }
    }

    /// What all the laps add, or `None` if there is none. `cell` gives what stands at an index.
    #[inline]
    pub fn laps<T: Copy>(
        self,
        cell: impl Fn(isize) -> T,
        combine: &impl Fn(T, T) -> T,
    ) -> Option<T> {
        if self.laps == 0 {
            return None;
        }
        let lap = (-self.period..0).chain(self.len..self.len + self.period);
        Some(repeated(lap.map(cell).reduce(combine)?, self.laps, combine))
    }
}

/// 2 × `radius` + 1 copies of `value`, combined. `radius` is at least 1.
pub fn window_of<T: Copy>(value: T, radius: usize, combine: &impl Fn(T, T) -> T) -> T {
    combine(value, repeated(combine(value, value), radius, combine))
}

/// `count` copies of `value`, combined by doubling. `count` is at least 1.
fn repeated<T: Copy>(value: T, count: usize, combine: &impl Fn(T, T) -> T) -> T {
    (0..count.ilog2()).rev().fold(value, |half, bit| {
        let doubled = combine(half, half);
        if count >> bit & 1 == 1 { combine(doubled, value) } else { doubled }
    })
}
