//! Windows along a row, by doubling.
//!
//! Two spans of n cells make one of 2n, and one more cell makes 2n + 1. So the binary digits of the
//! window's width say how to grow it: 51 is reached by way of 1, 3, 6, 12 and 25.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::reach::Reach;
use crate::local::Edge;

pub struct Across<T> {
    edge: Edge<T>,
    reach: Reach,
    /// The row with its margins.
    padded: Vec<T>,
    /// For each cell of `padded`, the span that starts there.
    spans: Vec<T>,
    /// Room for the next, longer spans.
    longer: Vec<T>,
}

impl<T: Copy> Across<T> {
    /// `blank` is any value.
    pub fn new(width: usize, radius: usize, edge: Edge<T>, blank: T) -> Self {
        let reach = Reach::new(radius, &edge, width);
        let padded = vec![blank; width + 2 * reach.radius];
        Self { edge, reach, spans: padded.clone(), longer: padded.clone(), padded }
    }

    /// Appends to `out` the window around each cell of `row`.
    pub fn push_row(&mut self, out: &mut Vec<T>, row: &[T], combine: &impl Fn(T, T) -> T) {
        let radius = self.reach.radius;
        let start = out.len();
        if radius == 0 {
            out.extend_from_slice(row);
        } else {
            self.pad(row);
            self.grow_spans(combine);
            // A window is two spans of `radius` cells, and its last cell.
            let spans = if radius == 1 { &self.padded } else { &self.spans };
            let parts = spans.iter().zip(&spans[radius..]).zip(&self.padded[2 * radius..]);
            out.extend(parts.map(|((&a, &b), &last)| combine(combine(a, b), last)));
        }
        if let Some(laps) = self.reach.laps(|col| *self.edge.cell(row, col), combine) {
            out[start..].iter_mut().for_each(|window| *window = combine(*window, laps));
        }
    }

    fn pad(&mut self, row: &[T]) {
        let (before, rest) = self.padded.split_at_mut(self.reach.radius);
        let (middle, after) = rest.split_at_mut(row.len());
        middle.copy_from_slice(row);
        self.edge.write_margins(before, row, after);
    }

    /// Makes the spans as long as the radius. Spans of 1 are `padded` itself.
    fn grow_spans(&mut self, combine: &impl Fn(T, T) -> T) {
        let radius = self.reach.radius;
        for digits_left in (0..radius.ilog2()).rev() {
            let length = radius >> digits_left;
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
