//! grid-core's ordinary calls, each beside the obvious loop on a flat vector.

mod beyond;
mod building;
mod reading;
mod rectangles;
mod reshaping;
mod rows;
mod text;
mod walking;

use grid_core::Size;
use grid_puzzles::random::Random;

use crate::table::Table;
use rows::Rows;

pub fn run(table: &mut Table) {
    for side in [140, 1000] {
        let grid = Random::new(1).grid(Size::new(side, side), |random, _| random.below(10) as u8);
        let mut rows = Rows { table, grid };
        building::run(&mut rows);
        reading::run(&mut rows);
        rectangles::run(&mut rows);
        beyond::run(&mut rows);
        reshaping::run(&mut rows);
        walking::run(&mut rows);
        text::run(&mut rows);
    }
}
