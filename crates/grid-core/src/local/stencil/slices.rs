//! A stencil's input as plain slices of the padded rows: one for the cells, and one for each offset.

use core::ops::Range;

use crate::geometry::{Neighbourhood, Offset};
use crate::grid::View;
use crate::local::Edge;
use crate::local::band::{Band, Rows};

/// Moves down a grid, a band at a time.
pub struct Stencil<T, const N: usize> {
    band: Band<T>,
    /// Where each neighbour of a band's first cell is.
    pub starts: [usize; N],
}

pub struct Slices<'a, T, const N: usize> {
    pub rows: Rows<'a, T>,
    centres: &'a [T],
    around: [&'a [T]; N],
}

impl<T: Clone, const N: usize> Stencil<T, N> {
    #[inline]
    pub fn new(
        grid: View<'_, T>,
        rows: Range<usize>,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
    ) -> Self {
        let mut offsets = hood.offsets;
        let band = Band::new(grid, rows, &mut offsets, edge);
        Self { starts: offsets.map(|by| band.start_of(by)), band }
    }

    /// As [`Band::advance`].
    #[inline]
    pub fn advance(&mut self, grid: View<'_, T>) -> Option<Slices<'_, T, N>> {
        let centre = self.band.start_of(Offset::default());
        let rows = self.band.advance(grid)?;
        let from =
            |start: usize| &rows.padded[start..][..(rows.height - 1) * rows.stride + rows.width];
        Some(Slices { centres: from(centre), around: self.starts.map(from), rows })
    }
}

impl<'a, T, const N: usize> Slices<'a, T, N> {
    /// The cells of row number `row`, and for each offset the cells at that offset.
    #[inline(always)]
    pub fn row(&self, row: usize) -> (&'a [T], [&'a [T]; N]) {
        // With their lengths seen to be equal, one bounds check serves all the slices.
        let start = row * self.rows.stride;
        let cut = |cells: &'a [T]| &cells[..self.centres.len()][start..][..self.rows.width];
        // A plain loop, because `array::map` and `array::from_fn` are not always inlined.
        let centres = cut(self.centres);
        let mut around = self.around;
        for cells in &mut around {
            *cells = cut(cells);
        }
        (centres, around)
    }
}
