//! Windows that are wider than the grid.
//!
//! Far from the grid, the cells repeat a pattern. We call one whole repeat a *lap*. A wide window is a narrow
//! window plus some laps, and the laps add the same amount for every cell of the line:
//!
//! ```text
//! abc abc [a]bc abc ab      With `Wrap`, this window is two cells and four laps.
//! ```

use core::ops::Range;

use crate::local::Edge;

/// A window along one axis, counted from its cell, with both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offsets {
    pub first: i128,
    pub last: i128,
}

impl Offsets {
    pub fn len(self) -> u128 {
        (self.last + 1 - self.first) as u128
    }

    /// How far its further end is from the cell.
    pub fn reach(self) -> u128 {
        self.first.unsigned_abs().max(self.last.unsigned_abs())
    }
}

/// A window along one line, as a narrow one and its laps.
pub struct Reach {
    /// Where the narrow window starts, counted from its cell.
    pub first: isize,
    /// From 1 to one more than twice the length of the line.
    pub len: usize,
    laps: [Laps; 2],
}

/// So many times the cells at some indices.
struct Laps {
    indices: Range<isize>,
    count: u128,
}

impl Reach {
    pub fn new<T>(offsets: Offsets, edge: &Edge<T>, line: usize) -> Self {
        match edge.period(line) {
            Some(period) => Self::periodic(offsets, period as isize),
            None => Self::with_constant_sides(offsets, line as isize),
        }
    }

    fn periodic(offsets: Offsets, period: isize) -> Self {
        let count = (offsets.len() - 1) / period as u128;
        Self {
            first: (offsets.first % period as i128) as isize,
            len: (offsets.len() - count * period as u128) as usize,
            laps: [Laps { indices: 0..period, count }, Laps { indices: 0..0, count: 0 }],
        }
    }

    /// An offset as long as the line is beyond it from every cell, so all longer ones see the same.
    fn with_constant_sides(Offsets { first, last }: Offsets, line: isize) -> Self {
        let limit = line as i128;
        let before = (last.min(-limit) - first).max(0) as u128;
        let after = (last - first.max(limit)).max(0) as u128;
        let [first, last] = [first, last].map(|offset| offset.clamp(-limit, limit) as isize);
        Self {
            first,
            len: first.abs_diff(last) + 1,
            laps: [
                Laps { indices: -1..0, count: before },
                Laps { indices: line..line + 1, count: after },
            ],
        }
    }

    /// What all the laps add, or `None` if there is none. `cell` gives what stands at an index.
    #[inline]
    pub fn laps<T: Clone>(
        &self,
        cell: impl Fn(isize) -> T,
        combine: &impl Fn(T, T) -> T,
    ) -> Option<T> {
        let totals = self.laps.iter().filter(|laps| laps.count > 0).filter_map(|laps| {
            let lap = laps.indices.clone().map(&cell).reduce(combine)?;
            Some(repeated(lap, laps.count, combine))
        });
        totals.reduce(combine)
    }
}

/// `count` copies of `value`, combined by doubling. `count` is at least 1.
pub fn repeated<T: Clone>(value: T, count: u128, combine: &impl Fn(T, T) -> T) -> T {
    (0..count.ilog2()).rev().fold(value.clone(), |half, bit| {
        let doubled = combine(half.clone(), half);
        if count >> bit & 1 == 1 { combine(doubled, value.clone()) } else { doubled }
    })
}
