//! A grid as nested vectors.

use grid_core::{Grid, Pos};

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

    pub fn transposed(&self) -> Self {
        let column = |col: usize| self.rows.iter().map(|row| row[col]).collect();
        Self { rows: (0..self.width).map(column).collect(), width: self.rows.len() }
    }

    /// Its grid after `change`.
    pub fn changed(&self, change: impl FnOnce(&mut Grid<u8>)) -> Grid<u8> {
        let mut grid = self.grid();
        change(&mut grid);
        grid
    }
}
