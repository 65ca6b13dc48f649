//! A copy of a grid that shows what lies beyond it.

use crate::geometry::Size;
use crate::grid::{Grid, ShapeError, room_for};
use crate::local::edge::{Edge, Source};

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

        for row in 0..size.rows {
            let inside = match edge.source(row as isize - margin as isize, self.height()) {
                Source::Cell(row) => self.as_view().row(row),
                Source::Value(_) => &[],
            };
            if let Edge::Fill(value) = &edge {
                cells.resize(row * size.cols + margin, value.clone());
                cells.extend_from_slice(inside);
                cells.resize((row + 1) * size.cols, value.clone());
            } else {
                let beyond = |col: isize| edge.cell(inside, col).clone();
                let (width, margin) = (inside.len() as isize, margin as isize);
                cells.extend((-margin..0).map(beyond));
                cells.extend_from_slice(inside);
                cells.extend((width..width + margin).map(beyond));
            }
        }
        Ok(Self { size, cells })
    }
}
