//! Inserting and removing rows and columns.

use alloc::vec::Vec;
use core::mem;

use crate::geometry::{Pos, Size};
use crate::grid::build::count_cells;
use crate::grid::{Grid, ShapeError};

/// # Adding and removing lines
impl<T> Grid<T> {
    /// Inserts `cells` as row number `row`; `height()` appends. A 0×0 grid takes a row of any
    /// length. O(cells from that row on). `cells` is read to its end, so cut an endless iterator
    /// short with `take`.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut grid = Grid::from_rows([[1, 2]])?;
    /// grid.insert_row(grid.height(), [3, 4])?;
    /// assert_eq!(grid.to_string(), "12\n34");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `row > height()`, the length is not the width, or the height would overflow.
    /// The grid is then unchanged.
    pub fn insert_row(
        &mut self,
        row: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), ShapeError> {
        let size = self.size;
        if row > size.rows {
            return Err(ShapeError::OutOfRange { at: Pos::new(row, 0), size });
        }
        let cells = Vec::from_iter(cells);
        let found = cells.len();
        if found != size.cols && size != Size::default() {
            return Err(ShapeError::RowLength { row, expected: size.cols, found });
        }
        let rows = size.rows.checked_add(1).ok_or(ShapeError::TooLarge { size })?;
        count_cells(Size::new(rows, found))?;
        self.cells.splice(row * found..row * found, cells);
        self.size = Size::new(rows, found);
        Ok(())
    }

    /// Inserts `cells` as column number `col`; `width()` appends. A 0×0 grid takes a column of
    /// any length. O(cells). `cells` is read to its end, as for [`insert_row`](Self::insert_row).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut level: Grid<char> = "..\n.#".parse()?;
    /// level.insert_col(0, vec!['~'; level.height()])?;
    /// assert_eq!(level.to_string(), "~..\n~.#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `col > width()`, the length is not the height, or the width would overflow.
    /// The grid is then unchanged.
    pub fn insert_col(
        &mut self,
        col: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), ShapeError> {
        let size = self.size;
        if col > size.cols {
            return Err(ShapeError::OutOfRange { at: Pos::new(0, col), size });
        }
        let cells = Vec::from_iter(cells);
        let found = cells.len();
        if found != size.rows && size != Size::default() {
            return Err(ShapeError::ColLength { col, expected: size.rows, found });
        }
        let cols = size.cols.checked_add(1).ok_or(ShapeError::TooLarge { size })?;
        let mut widened = Vec::with_capacity(count_cells(Size::new(found, cols))?);
        let mut old = mem::take(self).into_iter();
        for cell in cells {
            widened.extend(old.by_ref().take(col));
            widened.push(cell);
            widened.extend(old.by_ref().take(size.cols - col));
        }
        *self = Self { size: Size::new(found, cols), cells: widened };
        Ok(())
    }

    /// Takes out row number `row`, or returns `None` if it is outside. The width stays, even when
    /// no row is left. O(cells from that row on).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut well: Grid<char> = "#..\n###\n.##".parse()?;
    /// assert_eq!(well.remove_row(1), Some(vec!['#'; 3]));
    /// well.insert_row(0, ['.'; 3])?;
    /// assert_eq!(well.to_string(), "...\n#..\n.##");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_row(&mut self, row: usize) -> Option<Vec<T>> {
        let Size { rows, cols } = self.size;
        (row < rows).then(|| {
            self.size.rows -= 1;
            self.cells.drain(row * cols..(row + 1) * cols).collect()
        })
    }

    /// Takes out column number `col`, or returns `None` if it is outside. The height stays, even
    /// when no column is left. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut table = Grid::from_rows([[1, 7, 8], [2, 9, 6]])?;
    /// assert_eq!(table.remove_col(0), Some(vec![1, 2]));
    /// assert_eq!(table.to_string(), "78\n96");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_col(&mut self, col: usize) -> Option<Vec<T>> {
        let Size { rows, cols } = self.size;
        if col >= cols {
            return None;
        }
        let mut removed = Vec::with_capacity(rows);
        let mut narrowed = Vec::with_capacity(self.len() - rows);
        let mut old = mem::take(self).into_iter();
        for _ in 0..rows {
            narrowed.extend(old.by_ref().take(col));
            removed.extend(old.next());
            narrowed.extend(old.by_ref().take(cols - col - 1));
        }
        *self = Self { size: Size::new(rows, cols - 1), cells: narrowed };
        Some(removed)
    }
}
