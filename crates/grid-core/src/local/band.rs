//! A padded copy of a few rows of a grid, which we call a *band*. The [`Edge`] fills its margins.
//!
//! Stencils and folds read from it, so their inner loops never have to test for the edge.

use alloc::vec::Vec;
use core::ops::Range;

use crate::geometry::{Offset, Pos, Size, reach};
use crate::grid::View;
use crate::local::edge::{Edge, Source};

/// Small enough to stay in a fast cache.
const BAND_BYTES: usize = 32 << 10;
/// With rows a whole number of vectors apart, fewer loads straddle two cache lines.
const VECTOR_BYTES: usize = 16;

/// Some rows of a grid with their margins. It moves down the grid, a band of rows at a time.
pub struct Band<T> {
    edge: Edge<T>,
    size: Size,
    row_margin: usize,
    col_margin: usize,
    /// The band's rows, with the margins on all four sides.
    padded: Vec<T>,
    /// How far apart the rows of `padded` start.
    stride: usize,
    /// The most rows in a band, without the margins.
    height: usize,
    /// The grid's rows that are yet to come.
    rows: Range<usize>,
    /// Whether `padded` holds an earlier band. The next band begins with the last rows of that one.
    has_begun: bool,
    /// The margin below the grid, if it repeats rows that an in-place stencil may overwrite.
    rows_below: Vec<T>,
}

/// One band.
pub struct Rows<'a, T> {
    /// The row of the grid with which it begins.
    pub top: usize,
    pub height: usize,
    pub width: usize,
    /// Every cell that a rule may meet, and a few more.
    pub padded: &'a [T],
    /// How far apart the rows of `padded` start.
    pub stride: usize,
}

impl<T: Clone> Band<T> {
    /// A band over `rows`, with margins for `offsets`. It replaces any offset that is longer than the grid
    /// by a shorter one that sees the same cells, which bounds the margins.
    #[inline]
    pub fn new(
        grid: View<'_, T>,
        rows: Range<usize>,
        offsets: &mut [Offset],
        edge: Edge<T>,
    ) -> Self {
        let (size, rows) =
            if grid.is_empty() { (Size::default(), 0..0) } else { (grid.size(), rows) };
        let (mut row_margin, mut col_margin) = reach(offsets);
        if row_margin >= size.rows || col_margin >= size.cols {
            offsets.iter_mut().for_each(|by| *by = edge.shortened(*by, size));
            (row_margin, col_margin) = reach(offsets);
        }
        let grown = |side: usize, margin: usize| side.saturating_add(margin.saturating_mul(2));
        let with_margins = Size::new(grown(size.rows, row_margin), grown(size.cols, col_margin));
        assert!(with_margins.cell_count().is_some(), "a {size} grid is too large for a stencil");
        let lanes = VECTOR_BYTES / size_of::<T>().clamp(1, VECTOR_BYTES);
        let stride = with_margins.cols.next_multiple_of(lanes);
        // Each band copies its margins again, so it should be well taller than they are. Folds take rows in pairs.
        let row_bytes = (stride * size_of::<T>()).max(1);
        let height =
            (BAND_BYTES / row_bytes).max(4 * row_margin + 1).next_multiple_of(2).min(rows.len());
        let blank = match &edge {
            Edge::Fill(value) => Some(value),
            _ => grid.get(Pos::default()),
        };
        let padded = match blank {
            Some(blank) => alloc::vec![blank.clone(); (height + 2 * row_margin) * stride],
            None => Vec::new(),
        };
        let mut rows_below = Vec::new();
        if edge.period(size.rows).is_some() {
            for row in size.rows..size.rows + row_margin {
                if let Source::Cell(row) = edge.source(row as isize, size.rows) {
                    rows_below.extend_from_slice(grid.row_inside(row));
                }
            }
        }
        Self {
            padded,
            rows,
            has_begun: false,
            rows_below,
            edge,
            size,
            row_margin,
            col_margin,
            stride,
            height,
        }
    }

    /// The index in [`Rows::padded`] of the cell that lies `by` from a band's first cell.
    #[inline]
    pub fn start_of(&self, by: Offset) -> usize {
        self.row_margin.wrapping_add_signed(by.row) * self.stride
            + self.col_margin.wrapping_add_signed(by.col)
    }

    /// The next band. Rows above it are not read from `grid` again, so they may have changed.
    pub fn advance(&mut self, grid: View<'_, T>) -> Option<Rows<'_, T>> {
        let top = self.rows.start;
        let height = self.height.min(self.rows.len());
        if height == 0 {
            return None;
        }
        self.rows.start += height;
        let stride = self.stride;
        let overlap = if self.has_begun { 2 * self.row_margin } else { 0 };
        self.has_begun = true;
        let (earlier, last) = self.padded.split_at_mut(self.height * stride);
        earlier[..overlap * stride].clone_from_slice(&last[..overlap * stride]);
        let first_row = (top + overlap) as isize - self.row_margin as isize;
        self.copy_rows(grid, first_row, overlap..height + 2 * self.row_margin);

        let padded = &self.padded[..(height + 2 * self.row_margin) * stride];
        Some(Rows { top, height, width: self.size.cols, padded, stride })
    }

    /// Fills `lines` of `padded` with the rows from `first_row` on, which may lie outside the grid.
    fn copy_rows(&mut self, grid: View<'_, T>, first_row: isize, lines: Range<usize>) {
        let Size { rows, cols } = self.size;
        let margin = self.col_margin;
        let lines = &mut self.padded[lines.start * self.stride..lines.end * self.stride];
        for (row, line) in (first_row..).zip(lines.chunks_mut(self.stride)) {
            let middle = &mut line[margin..][..cols];
            let source = match &self.edge {
                _ if (0..rows as isize).contains(&row) => grid.row_inside(row as usize),
                _ if row > 0 && !self.rows_below.is_empty() => {
                    &self.rows_below[(row as usize - rows) * cols..][..cols]
                }
                edge => match edge.source(row, rows) {
                    Source::Cell(row) => grid.row_inside(row),
                    Source::Value(value) => {
                        middle.fill(value.clone());
                        continue;
                    }
                },
            };
            middle.clone_from_slice(source);
            // The margins were made of the fill value, and nothing overwrites them.
            if !matches!(self.edge, Edge::Fill(_)) {
                self.edge.write_margins(&mut line[..cols + 2 * margin], margin..margin + cols);
            }
        }
    }
}
