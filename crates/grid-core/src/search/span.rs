//! Bounds on a path that need no cell to be read: its fewest steps, and how far it can stray.

use crate::geometry::{Offset, Pos, Size, reach};

/// A length, by the three measures that bound how far a path can stray.
#[derive(Clone, Copy)]
pub struct Span {
    rows: usize,
    cols: usize,
    manhattan: usize,
}

impl Span {
    #[inline]
    pub fn between(a: Pos, b: Pos) -> Self {
        let (rows, cols) = a.apart(b);
        Self { rows, cols, manhattan: a.manhattan_distance(b) }
    }

    /// The most that one of `offsets` covers, by each measure.
    #[inline]
    pub fn of_longest_step(offsets: &[Offset]) -> Self {
        let (rows, cols) = reach(offsets);
        let manhattan = offsets.iter().map(|by| by.manhattan_length()).max().unwrap_or(0);
        Self { rows, cols, manhattan }
    }

    /// No path covers this span in fewer steps.
    #[inline]
    pub fn fewest_steps(self, step: Self) -> usize {
        // Most steps are one cell long, and a division is slow.
        let steps = |length: usize, step: usize| match step {
            0 | 1 => length,
            2 => length.div_ceil(2),
            _ => length.div_ceil(step),
        };
        steps(self.rows, step.rows)
            .max(steps(self.cols, step.cols))
            .max(steps(self.manhattan, step.manhattan))
    }

    /// How far a path of `max_steps` across this span can leave the rectangle of its ends. It must
    /// come back, so that is half of the length that it has to spare.
    #[inline]
    pub fn margins(self, step: Self, max_steps: usize) -> Size {
        let spare =
            |length: usize, step: usize| step.saturating_mul(max_steps).saturating_sub(length);
        let overall = spare(self.manhattan, step.manhattan);
        let rows = spare(self.rows, step.rows).min(overall);
        let cols = spare(self.cols, step.cols).min(overall);
        Size::new(rows / 2, cols / 2)
    }
}
