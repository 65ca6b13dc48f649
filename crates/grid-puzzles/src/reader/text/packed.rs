//! Packed rows, left in their text. It has a byte for each cell already, and the page faults of a
//! second copy take longer than solving a mine field does.

use grid_core::{Grid, Size};

use super::form::has_content;
use crate::reader::Alphabet;
use crate::reader::lines::{Lines, trim};

/// Rows that have been checked, so that taking their cells cannot fail.
#[derive(Clone, Debug)]
pub struct PackedRows<'t> {
    lines: Lines<'t>,
    size: Size,
    alphabet: Alphabet,
}

impl<'t> PackedRows<'t> {
    pub(super) fn new(text: &'t str, size: Size, alphabet: &Alphabet) -> Self {
        Self { lines: Lines::new(text), size, alphabet: *alphabet }
    }

    /// The size of the rows not yet taken.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Moves the next `count` rows, or all that are left, to the end of `cells`.
    pub fn take_into(&mut self, count: usize, cells: &mut Vec<u8>) {
        let count = count.min(self.size.rows);
        self.size.rows -= count;
        cells.reserve_exact(count * self.size.cols);
        for line in self.lines.by_ref().filter(|line| has_content(line)).take(count) {
            self.alphabet.append_packed(trim(line), cells).expect("the row was checked");
        }
    }

    pub fn into_grid(mut self) -> Grid<u8> {
        let (Size { rows, cols }, mut cells) = (self.size, Vec::new());
        self.take_into(rows, &mut cells);
        Grid::from_vec(rows, cols, cells).expect("every row was measured")
    }
}
