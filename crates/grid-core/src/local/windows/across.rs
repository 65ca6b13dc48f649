//! Sliding windows along a row, by repeated doubling.
//!
//! A *span* is some cells side by side, combined into one value. Two spans of n cells make one of 2n, and one
//! more cell makes 2n + 1. So the binary digits of the window's width say how to grow it: 51 is reached by way
//! of 1, 3, 6, 12 and 25.
//!
//! The method in `down` needs only three steps for each cell, but it cannot be vectorised along a row. There it
//! is slower than doubling for bytes, and for floats unless the window is many hundreds of cells wide. Only a wide
//! sum of wide integers gains by sliding a cell at a time.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::{self, zip};
use core::mem;
use core::ops::Range;

use super::reach::{Offsets, Reach};
use super::rows::update;
use super::rule::Rule;
use crate::local::Edge;

/// Where doubling would write so many bytes for each cell, a sum of integers slides along the row instead.
const SLIDE_BYTES: usize = 16;

pub struct Across<T> {
    edge: Edge<T>,
    reach: Reach,
    /// The current row, with margins as wide as its windows need.
    padded: Vec<T>,
    row: Range<usize>,
    /// The part of `padded` from the start of the first window to the end of the last.
    covered: Range<usize>,
    /// For each cell of that part, the span that starts there.
    spans: Vec<T>,
    /// Room for the next, longer spans.
    longer: Vec<T>,
}

impl<T: Copy> Across<T> {
    /// For the windows of the first `count` cells in rows of `width`. `blank` is any value.
    pub fn new(width: usize, count: usize, offsets: Offsets, edge: Edge<T>, blank: T) -> Self {
        let reach = Reach::new(offsets, &edge, width);
        let (margin, first) =
            (reach.first.min(0).unsigned_abs(), reach.first.max(0).unsigned_abs());
        let (row, covered) = (margin..margin + width, first..first + count + reach.len - 1);
        let (padded, spans) = (vec![blank; row.end.max(covered.end)], vec![blank; covered.len()]);
        Self { edge, reach, padded, row, covered, longer: spans.clone(), spans }
    }

    /// The row along which the next windows run. It stays as it is between them.
    #[inline]
    pub fn row(&mut self) -> &mut [T] {
        &mut self.padded[self.row.clone()]
    }

    /// Appends the result for each window along the row.
    pub fn push_windows<C, R: Rule<C, Total = T>>(&mut self, out: &mut Vec<R::Result>, rule: &R) {
        self.edge.write_margins(&mut self.padded, self.row.clone());
        let (row, cells) = (&self.padded[self.row.clone()], &self.padded[self.covered.clone()]);
        let combine = &|a, b| rule.combine(a, b);
        let laps = self.reach.laps(|col| *self.edge.cell(row, col), combine);
        let result = move |window| rule.result(laps.map_or(window, |laps| combine(window, laps)));
        let wanted = self.reach.len;
        if wanted == 1 {
            return out.extend(cells.iter().map(move |&cell| result(cell)));
        }
        if R::CAN_SUBTRACT && wanted.ilog2() as usize * size_of::<T>() >= SLIDE_BYTES {
            let (first, rest) = cells.split_at(wanted);
            let mut window = first[1..].iter().fold(first[0], |sum, &cell| combine(sum, cell));
            out.push(result(window));
            return out.extend(zip(cells, rest).map(move |(&old, &new)| {
                window = combine(window, rule.without(new, old));
                result(window)
            }));
        }
        for digits_left in (1..wanted.ilog2()).rev() {
            let length = wanted >> digits_left;
            let longer = &mut self.longer[..=cells.len() - length];
            double_spans(longer, cells, &self.spans, length, combine, |span| span);
            mem::swap(&mut self.spans, &mut self.longer);
        }
        let start = out.len();
        out.extend(iter::repeat_n(rule.result(cells[0]), cells.len() + 1 - wanted));
        double_spans(&mut out[start..], cells, &self.spans, wanted, combine, result);
    }
}

/// Writes the `result` of each span of `length`, given the `spans` of half that length. Spans of 1 are the `cells`.
#[inline]
fn double_spans<T: Copy, R: Copy>(
    out: &mut [R],
    cells: &[T],
    spans: &[T],
    length: usize,
    combine: &impl Fn(T, T) -> T,
    result: impl Fn(T) -> R,
) {
    let half = length / 2;
    let spans = if half == 1 { cells } else { spans };
    let halves = zip(spans, &spans[half..]);
    if length.is_multiple_of(2) {
        update(out, halves, move |_, (&a, &b)| result(combine(a, b)));
    } else {
        let parts = halves.zip(&cells[length - 1..]);
        update(out, parts, move |_, ((&a, &b), &last)| result(combine(combine(a, b), last)));
    }
}
