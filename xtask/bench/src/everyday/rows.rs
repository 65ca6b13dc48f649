//! One call of ours beside one loop by hand.

use std::hint::black_box;

use grid_core::Grid;

use crate::table::{Table, Target};
use crate::timing::race;

/// The table's rows for one square grid of digits.
pub struct Rows<'a> {
    pub table: &'a mut Table,
    pub grid: Grid<u8>,
}

impl Rows<'_> {
    /// `by_hand` gets the cells and the length of a side.
    pub fn compare<T: PartialEq>(
        &mut self,
        call: &str,
        mut ours: impl FnMut(&Grid<u8>) -> T,
        mut by_hand: impl FnMut(&[u8], usize) -> T,
    ) {
        let side = self.grid.width();
        let [ours, by_hand] = race([&mut || ours(black_box(&self.grid)), &mut || {
            by_hand(black_box(self.grid.as_slice()), black_box(side))
        }]);
        self.table.compare(
            &format!("{call}, {side}²"),
            ours,
            "by hand",
            by_hand,
            Target::Within(1.5),
        );
    }
}
