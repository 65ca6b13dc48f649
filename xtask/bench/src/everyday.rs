//! grid-core's ordinary calls, each beside the obvious loop on a flat vector.

mod building;
mod reading;
mod reshaping;
mod text;
mod walking;

use std::hint::black_box;

use grid_core::{Grid, Size};
use grid_puzzles::random::Random;

use crate::table::{Table, Target};
use crate::timing::race;

pub fn run(table: &mut Table) {
    for side in [140, 1000] {
        let grid = Random::new(1).grid(Size::new(side, side), |random, _| random.below(10) as u8);
        let mut rows = Rows { table, grid };
        building::run(&mut rows);
        reading::run(&mut rows);
        reshaping::run(&mut rows);
        walking::run(&mut rows);
        text::run(&mut rows);
    }
}

/// The table's rows for one square grid of digits.
struct Rows<'a> {
    table: &'a mut Table,
    grid: Grid<u8>,
}

impl Rows<'_> {
    /// `by_hand` gets the cells and the length of a side.
    fn compare<T: PartialEq>(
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
