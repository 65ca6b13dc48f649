//! How large a grid is.

use crate::geometry::{Pos, Rect, Size};
use crate::grid::Grid;

/// # Measuring
impl<T> Grid<T> {
    /// The rows and columns.
    ///
    /// ```
    /// use grid_core::{Grid, Size};
    ///
    /// let grid = Grid::filled(2, 3, 0)?;
    /// assert_eq!(grid.size(), Size::new(2, 3));
    /// assert_eq!((grid.height(), grid.width(), grid.len()), (2, 3, 6));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "shape")]
    #[must_use]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rectangle of all the grid's positions.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let grid = Grid::filled(4, 5, 0)?;
    /// assert_eq!(grid.rect().border().count(), 14);
    /// assert_eq!(grid.rect().centre(), Pos::new(2, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "bounds")]
    #[must_use]
    pub fn rect(&self) -> Rect {
        self.size.rect()
    }

    /// The number of rows.
    #[doc(alias = "nrows")]
    #[must_use]
    pub fn height(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    #[doc(alias = "ncols")]
    #[must_use]
    pub fn width(&self) -> usize {
        self.size.cols
    }

    /// The number of cells.
    #[must_use]
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Whether there are no cells, as in a 0×5 or 5×0 grid.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let no_rows = Grid::filled(0, 5, '.')?;
    /// assert!(no_rows.is_empty());
    /// assert_eq!(no_rows.width(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// An empty grid takes no memory, so a tiny file can describe one with 2⁶⁴ − 1 rows. A call that visits
    /// each row, such as `to_string`, would never end on it. If you load a grid from a source that you do not
    /// trust, check its size first. The same goes for a grid of `()`.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether `pos` lies inside.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let grid = Grid::filled(2, 3, 0)?;
    /// assert!(grid.contains(Pos::new(1, 2)));
    /// assert!(!grid.contains(Pos::new(2, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "in_bounds")]
    #[inline]
    #[must_use]
    pub fn contains(&self, pos: Pos) -> bool {
        self.as_view().contains(pos)
    }
}
