//! How large a grid is.

use crate::geometry::{Pos, Size};
use crate::grid::Grid;

impl<T> Grid<T> {
    /// The rows and columns.
    #[doc(alias = "shape")]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of rows.
    #[doc(alias = "nrows")]
    pub fn height(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    #[doc(alias = "ncols")]
    pub fn width(&self) -> usize {
        self.size.cols
    }

    /// The number of cells.
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether there are no cells, as in a 0×5 or 5×0 grid.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether `pos` lies inside.
    #[doc(alias = "in_bounds")]
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.size.contains(pos)
    }
}
