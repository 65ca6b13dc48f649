//! Choosing, for each cell of a row, among the nearest sources of all the columns.
//!
//! From column x, the squared distance to a source in column c and h rows away is x² − 2cx + (c² + h²).
//! The x² is the same for all, and the rest is a line in x. So the sources that are ever nearest form
//! the lower envelope of those lines, and take their turns from left to right.

use alloc::vec;
use alloc::vec::Vec;

use super::NO_ROW;

#[derive(Clone, Copy, Default)]
struct Line {
    /// c² + h².
    intercept: i64,
    col: u32,
    /// The first cell for which it is the lowest so far. That may lie beyond the row.
    start: u32,
}

pub struct Envelope {
    /// A stack, above one unused entry.
    lines: Vec<Line>,
    /// For each cell, the column whose turn starts there, or 0.
    turns: Vec<u32>,
}

impl Envelope {
    pub fn new(width: usize) -> Self {
        Self { lines: vec![Line::default(); width + 1], turns: vec![0; width + 1] }
    }

    /// Writes to `out` the nearest source for each cell of `row`. Some column has a source.
    pub fn choose(&mut self, row: i32, source_rows: &[i32], out: &mut [u32], col_bits: u32) {
        // Turns are of any length, so a loop over each would be mispredicted. But columns only rise.
        self.turns.fill(0);
        for line in lower_envelope(&mut self.lines, row, source_rows) {
            self.turns[line.start as usize] = line.col;
        }
        let mut col = 0;
        for (out, &turn) in out.iter_mut().zip(&self.turns) {
            col = turn.max(col);
            *out = (source_rows[col as usize] as u32) << col_bits | col;
        }
    }
}

// Kept apart from its caller, so that its loop has the registers to itself.
#[inline(never)]
fn lower_envelope<'a>(stack: &'a mut [Line], row: i32, source_rows: &[i32]) -> &'a [Line] {
    let width = source_rows.len() as u64;
    let mut len = 0;
    let mut top = Line::default();
    for (col, &source_row) in (0_u32..).zip(source_rows) {
        if source_row == NO_ROW {
            continue;
        }
        let intercept = i64::from(col).pow(2) + i64::from(row - source_row).pow(2);
        let mut start = 0;
        while len > 0 {
            // The two lines cross at rise / run.
            let rise = intercept - top.intercept;
            let run = 2 * i64::from(col - top.col);
            if rise > i64::from(top.start) * run {
                start = width.min(rise as u64 / run as u64 + 1) as u32;
                break;
            }
            len -= 1;
            top = stack[len];
        }
        top = Line { intercept, col, start };
        len += 1;
        stack[len] = top;
    }
    &stack[1..=len]
}
