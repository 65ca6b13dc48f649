//! Sliding windows along a row, by repeated doubling.
//!
//! A *span* is some cells side by side, combined into one value. Two spans of n cells make one of 2n, and one
//! more cell makes 2n + 1. So the binary digits of the window's width say how to grow it: 51 is reached by way
//! of 1, 3, 6, 12 and 25.
//!
//! The method in `down` needs only three steps for each cell, but it cannot be vectorised along a row. There it
//! is slower than doubling for bytes, and for floats unless the window is many hundreds of cells wide.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::reach::{Offsets, Reach};
use super::rows::write;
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
    /// For the windows of the first `count` cells in rows of `width`. `blank` is any value.
    pub fn new(width: usize, count: usize, offsets: Offsets, edge: Edge<T>, blank: T) -> Self {
        let reach = Reach::new(offsets, &edge, width);
        let padded = vec![blank; count + reach.len - 1];
        let excerpt = Excerpt::new(&edge, width, reach.first, padded.len());
        Self { edge, reach, excerpt, spans: padded.clone(), longer: padded.clone(), padded }
    }

    /// The windows along `row`.
    pub fn windows(&mut self, row: &[T], combine: &impl Fn(T, T) -> T) -> &[T] {
        self.padded.clear();
        self.excerpt.push(&mut self.padded, row);
        let wanted = self.reach.len;
        for digits_left in (0..wanted.ilog2()).rev() {
            self.double_spans(wanted >> digits_left, combine);
        }
        let count = self.padded.len() + 1 - wanted;
        let spans = if wanted == 1 { &mut self.padded } else { &mut self.spans };
        let windows = &mut spans[..count];
        if let Some(laps) = self.reach.laps(|col| *self.edge.cell(row, col), combine) {
            windows.iter_mut().for_each(|window| *window = combine(*window, laps));
        }
        windows
    }

    /// Makes spans of `length` from those of half that length. Spans of 1 are `padded` itself.
    #[inline]
    fn double_spans(&mut self, length: usize, combine: &impl Fn(T, T) -> T) {
        let half = length / 2;
        let spans = if half == 1 { &self.padded } else { &self.spans };
        let longer = &mut self.longer[..=self.padded.len() - length];
        if length.is_multiple_of(2) {
            write(longer, [spans, &spans[half..]], combine);
        } else {
            write(longer, [spans, &spans[half..], &self.padded[length - 1..]], combine);
        }
        mem::swap(&mut self.spans, &mut self.longer);
    }
}
