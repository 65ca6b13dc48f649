//! The rows of a grid, and those that lie above and below it.

use alloc::vec;
use alloc::vec::Vec;

use super::{Edge, Source};
use crate::grid::View;

pub struct RowsOf<'a, T> {
    grid: View<'a, T>,
    edge: &'a Edge<T>,
    fill_row: Vec<T>,
}

impl<'a, T: Clone> RowsOf<'a, T> {
    /// The grid has a cell.
    pub fn new(grid: View<'a, T>, edge: &'a Edge<T>) -> Self {
        let fill_row = match edge {
            Edge::Fill(value) => vec![value.clone(); grid.width()],
            _ => Vec::new(),
        };
        Self { grid, edge, fill_row }
    }

    #[inline]
    pub fn get(&self, row: isize) -> &[T] {
        match self.edge.source(row, self.grid.height()) {
            Source::Cell(row) => self.grid.row_inside(row),
            Source::Value(_) => &self.fill_row,
        }
    }
}
