//! Windows along a row, by doubling.
//!
//! Two spans of n cells make one of 2n, and one more cell makes 2n + 1. So the binary digits of the
//! window's width say how to grow it: 51 is reached by way of 1, 3, 6, 12 and 25.
//!
//! The three steps a cell of `down` cannot be vectorised along a row. They are slower for bytes at any
//! real width, and for floats up to some hundreds.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::reach::{Offsets, Reach};
use crate::local::edge::{Edge, Excerpt};

pub struct Across<T> {
    edge: Edge<T>,
    reach: Reach,
    /// The cells from the start of the first window to the end of the last.
    excerpt: Excerpt<T>,
    /// Those of the current row.
    padded: Vec<T>,
    /// For each cell of `padded`, the span that starts there.
    spans: Vec<T>,
    /// Room for the next, longer spans.
    longer: Vec<T>,
}

impl<T: Copy> Across<T> {
    /// `blank` is any value.
    pub fn new(width: usize, offsets: Offsets, edge: Edge<T>, blank: T) -> Self {
        let reach = Reach::new(offsets, &edge, width);
        let padded = vec![blank; width + reach.len - 1];
        let excerpt = Excerpt::new(&edge, width, reach.first, padded.len());
        Self { edge, reach, excerpt, spans: padded.clone(), longer: padded.clone(), padded }
    }

    /// Appends to `out` the window around each cell of `row`.
    pub fn push_row(&mut self, out: &mut Vec<T>, row: &[T], combine: &impl Fn(T, T) -> T) {
        let len = self.reach.len;
        let start = out.len();
        self.padded.clear();
        self.excerpt.push(&mut self.padded, row);
        if len == 1 {
            out.extend_from_slice(&self.padded);
        } else {
            // A window is two spans of half its length, and perhaps one more cell.
            let half = len / 2;
            self.grow_spans(half, combine);
            let spans = if half == 1 { &self.padded } else { &self.spans };
            let pairs = spans[..row.len()].iter().zip(&spans[half..]);
            if len.is_multiple_of(2) {
                out.extend(pairs.map(|(&a, &b)| combine(a, b)));
            } else {
                let parts = pairs.zip(&self.padded[len - 1..]);
                out.extend(parts.map(|((&a, &b), &last)| combine(combine(a, b), last)));
            }
        }
        if let Some(laps) = self.reach.laps(|col| *self.edge.cell(row, col), combine) {
            out[start..].iter_mut().for_each(|window| *window = combine(*window, laps));
        }
    }

    /// Makes the spans `wanted` cells long. Spans of 1 are `padded` itself.
    fn grow_spans(&mut self, wanted: usize, combine: &impl Fn(T, T) -> T) {
        for digits_left in (0..wanted.ilog2()).rev() {
            let length = wanted >> digits_left;
            let half = length / 2;
            let spans = if half == 1 { &self.padded } else { &self.spans };
            let longer = &mut self.longer[..=self.padded.len() - length];
            let pairs = longer.iter_mut().zip(spans.iter().zip(&spans[half..]));
            if length.is_multiple_of(2) {
                pairs.for_each(|(out, (&a, &b))| *out = combine(a, b));
            } else {
                for ((out, (&a, &b)), &last) in pairs.zip(&self.padded[length - 1..]) {
                    *out = combine(combine(a, b), last);
                }
            }
            mem::swap(&mut self.spans, &mut self.longer);
        }
    }
}
