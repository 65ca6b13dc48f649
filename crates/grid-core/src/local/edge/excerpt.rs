//! Copying the same range of columns out of many rows, where the range may reach beyond the edge.

use alloc::vec::Vec;
use core::ops::Range;

use super::Edge;
use crate::geometry::modulo;

/// A stretch of a line, as a few runs that are worked out once.
pub struct Excerpt<T> {
    runs: [Run<T>; 3],
    /// The runs are one period if the stretch is longer. It then goes on by repeating them.
    len: usize,
}

enum Run<T> {
    Forwards(Range<usize>),
    Backwards(Range<usize>),
    Copies { index: usize, count: usize },
    Fill { value: T, count: usize },
}

impl<T: Clone> Excerpt<T> {
    /// The `len` cells from `first` on, along a line of `line`. Only a `Fill` serves an empty line.
    pub fn new(edge: &Edge<T>, line: usize, first: isize, len: usize) -> Self {
        let runs = match edge.period(line) {
            Some(period) => {
                periodic_runs(edge, line, modulo(first, period), period, len.min(period))
            }
            None => runs_with_constant_sides(edge, line, first, len),
        };
        Self { runs, len }
    }

    #[inline(always)]
    pub fn push(&self, out: &mut Vec<T>, line: &[T]) {
        let start = out.len();
        for run in &self.runs {
            match run {
                Run::Forwards(cells) if cells.is_empty() => {}
                Run::Forwards(cells) => out.extend_from_slice(&line[cells.clone()]),
                Run::Backwards(cells) => out.extend(line[cells.clone()].iter().rev().cloned()),
                Run::Copies { index, count } => out.resize(out.len() + count, line[*index].clone()),
                Run::Fill { value, count } => out.resize(out.len() + count, value.clone()),
            }
        }
        while out.len() - start < self.len {
            let done = out.len() - start;
            out.extend_from_within(start..start + done.min(self.len - done));
        }
    }
}

/// A period is the line, and then for a reflection the line backwards.
fn periodic_runs<T>(
    edge: &Edge<T>,
    line: usize,
    mut phase: usize,
    period: usize,
    mut left: usize,
) -> [Run<T>; 3] {
    [(); 3].map(|()| {
        let count = left.min(if phase < line { line - phase } else { period - phase });
        let run = if phase < line {
            Run::Forwards(phase..phase + count)
        } else {
            let end = period - phase + usize::from(matches!(edge, Edge::Mirror));
            Run::Backwards(end - count..end)
        };
        phase = (phase + count) % period;
        left -= count;
        run
    })
}

fn runs_with_constant_sides<T: Clone>(
    edge: &Edge<T>,
    line: usize,
    first: isize,
    len: usize,
) -> [Run<T>; 3] {
    let before = len.min(first.min(0).unsigned_abs());
    let from = line.min(first.max(0).unsigned_abs());
    let inside = (len - before).min(line - from);
    let side = |index: usize, count: usize| match edge {
        Edge::Fill(value) => Run::Fill { value: value.clone(), count },
        _ => Run::Copies { index, count },
    };
    let after = len - before - inside;
    [side(0, before), Run::Forwards(from..from + inside), side(line.saturating_sub(1), after)]
}
