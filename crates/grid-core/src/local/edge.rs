//! What lies beyond a grid, and a copy that shows it.

use crate::geometry::{Size, wrap};
use crate::grid::{Grid, ShapeError, room_for};

/// What lies beyond the edge of a grid, for a [`stencil`](Grid::stencil) or a
/// [`padded`](Grid::padded) copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edge<T> {
    /// This value.
    Fill(T),
    /// The opposite side, as in [`Grid::wrapping_neighbours`].
    Wrap,
    /// The nearest cell of the grid.
    Clamp,
}

/// # Padding
impl<T: Clone> Grid<T> {
    /// A copy with `margin` more cells on each of the four sides, as `edge` gives them.
    /// O(cells of the copy).
    ///
    /// ```
    /// use grid_core::{Edge, Grid};
    ///
    /// let grid = Grid::from_rows([[1, 2]])?;
    /// assert_eq!(grid.padded(1, Edge::Fill(0))?.to_string(), "0000\n0120\n0000");
    /// assert_eq!(grid.padded(1, Edge::Wrap)?.to_string(), "2121\n2121\n2121");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// To grow on one side only, [`paste`](Self::paste) the grid into a larger one.
    ///
    /// # Errors
    ///
    /// [`ShapeError::TooLarge`] if the cells cannot be counted or allocated.
    /// [`ShapeError::CellCount`] if the grid is empty, as a 0×5 grid is, and `edge` is not a `Fill`:
    /// there is then no cell to copy.
    #[doc(alias = "pad", alias = "border", alias = "grow")]
    pub fn padded(&self, margin: usize, edge: Edge<T>) -> Result<Self, ShapeError> {
        if margin == 0 {
            return Ok(self.clone());
        }
        let grown = |side: usize| {
            let grown = margin.checked_mul(2).and_then(|margins| margins.checked_add(side));
            grown.ok_or(ShapeError::TooLarge { size: self.size })
        };
        let size = Size::new(grown(self.height())?, grown(self.width())?);
        let mut cells = room_for(size)?;
        if self.is_empty() && !matches!(edge, Edge::Fill(_)) {
            return Err(ShapeError::CellCount { size, found: 0 });
        }

        // The row or column of the grid that stands at `index` of the copy.
        let source = |index: usize, len: usize| match edge {
            Edge::Wrap => wrap(index, -(margin as isize), len),
            _ => index.saturating_sub(margin).min(len - 1),
        };
        for row in 0..size.rows {
            if let Edge::Fill(value) = &edge {
                let inside = row.checked_sub(margin).and_then(|row| self.row(row));
                cells.resize(row * size.cols + margin, value.clone());
                cells.extend_from_slice(inside.unwrap_or_default());
                cells.resize((row + 1) * size.cols, value.clone());
            } else {
                let width = self.width();
                let inside = &self.cells[source(row, self.height()) * width..][..width];
                let beyond = |col| inside[source(col, width)].clone();
                cells.extend((0..margin).map(beyond));
                cells.extend_from_slice(inside);
                cells.extend((margin + width..size.cols).map(beyond));
            }
        }
        Ok(Self { size, cells })
    }
}
