//! A grid as nested vectors: slow, and plainly right.

#![allow(dead_code, reason = "each test file uses a part")]

use grid_core::{Grid, Pos};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
pub struct Model {
    pub rows: Vec<Vec<u8>>,
    /// Kept apart, because there may be no row to measure.
    pub width: usize,
}

impl Model {
    pub fn grid(&self) -> Grid<u8> {
        Grid::from_vec(self.rows.len(), self.width, self.rows.concat()).unwrap()
    }

    pub fn cells(&self) -> Vec<(Pos, u8)> {
        let cell = |row: usize, col: usize| (Pos::new(row, col), self.rows[row][col]);
        (0..self.rows.len())
            .flat_map(|row| (0..self.width).map(move |col| cell(row, col)))
            .collect()
    }
}

/// Grids from 0×0 up, of cells from 0 to 3.
pub fn models(max_rows: usize, max_cols: usize) -> impl Strategy<Value = Model> {
    (0..=max_rows, 0..=max_cols).prop_flat_map(|(height, width)| {
        vec(vec(0..4_u8, width), height).prop_map(move |rows| Model { rows, width })
    })
}

/// Positions inside and outside the models.
pub fn positions() -> impl Strategy<Value = Pos> {
    let axis = || prop_oneof![20 => 0..7_usize, 1 => Just(usize::MAX)];
    (axis(), axis()).prop_map(Pos::from)
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(600)
    }
}
