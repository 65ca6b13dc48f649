//! One call of ours beside one loop by hand.

use std::hint::black_box;

use grid_core::Grid;

use crate::table::{Table, Target};
use crate::timing::{in_turns, race};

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
        self.add(call, ours, by_hand);
    }

    /// As `compare`, for work that writes to a canvas of the same size, which each gets first.
    pub fn compare_writes(
        &mut self,
        call: &str,
        mut ours: impl FnMut(&mut Grid<u8>, &Grid<u8>),
        mut by_hand: impl FnMut(&mut [u8], &[u8], usize),
    ) {
        let grid = &self.grid;
        let mut our_canvas = grid.clone();
        let mut canvas = grid.as_slice().to_vec();
        ours(&mut our_canvas, grid);
        by_hand(&mut canvas, grid.as_slice(), grid.width());
        assert!(our_canvas.as_slice() == canvas, "{call} gives another answer");

        let [ours, by_hand] =
            in_turns([&mut || ours(black_box(&mut our_canvas), black_box(grid)), &mut || {
                by_hand(black_box(&mut canvas), black_box(grid.as_slice()), black_box(grid.width()))
            }]);
        self.add(call, ours, by_hand);
    }

    fn add(&mut self, call: &str, ours: f64, by_hand: f64) {
        let work = format!("{call}, {}²", self.grid.width());
        self.table.compare(&work, ours, "by hand", by_hand, Target::Within(1.5));
    }
}
