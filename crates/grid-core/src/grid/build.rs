//! Making a grid.

use alloc::vec::Vec;

use crate::geometry::{Pos, Size};
use crate::grid::{Grid, ShapeError};

/// # Building
impl<T> Grid<T> {
    /// A grid with `value` in every cell. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let board = Grid::filled(2, 3, '.')?;
    /// assert_eq!(board.to_string(), "...\n...");
    /// assert!(Grid::filled(usize::MAX, 2, '.').is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ShapeError::TooLarge`] if the cells cannot be counted or allocated.
    pub fn filled(rows: usize, cols: usize, value: T) -> Result<Self, ShapeError>
    where
        T: Clone,
    {
        let size = Size::new(rows, cols);
        let mut cells = room_for(size)?;
        cells.resize(rows * cols, value);
        Ok(Self { size, cells })
    }

    /// A grid of what `cell` returns for each position, called in reading order. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let chequered = Grid::from_fn(2, 4, |pos| (pos.row + pos.col) % 2)?;
    /// assert_eq!(chequered.to_string(), "0101\n1010");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ShapeError::TooLarge`] if the cells cannot be counted or allocated.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        cell: impl FnMut(Pos) -> T,
    ) -> Result<Self, ShapeError> {
        Self::from_size(Size::new(rows, cols), cell)
    }

    /// As [`from_fn`](Self::from_fn), for a [`Size`] that you already have.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let map: Grid<char> = "..#\n#..".parse()?;
    /// let visits = Grid::from_size(map.size(), |_| 0)?;
    /// assert_eq!(visits.to_string(), "000\n000");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ShapeError::TooLarge`] if the cells cannot be counted or allocated.
    #[doc(alias = "like", alias = "with_size")]
    pub fn from_size(size: Size, mut cell: impl FnMut(Pos) -> T) -> Result<Self, ShapeError> {
        let Size { rows, cols } = size;
        let mut cells = room_for(size)?;
        if cols > 0 {
            // Counting in `isize` tells the compiler that no coordinate is negative.
            for row in 0..rows as isize {
                cells.extend((0..cols as isize).map(|col| cell(Pos::new(row, col))));
            }
        }
        Ok(Self { size, cells })
    }

    /// A grid of `cells`, given in reading order.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let grid = Grid::from_vec(2, 3, vec![1, 2, 3, 4, 5, 6])?;
    /// assert_eq!(grid.to_string(), "123\n456");
    /// assert_eq!(grid.into_vec(), [1, 2, 3, 4, 5, 6]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `rows * cols` is more than `isize::MAX`, or is not the number of cells.
    pub fn from_vec(rows: usize, cols: usize, cells: Vec<T>) -> Result<Self, ShapeError> {
        let size = Size::new(rows, cols);
        if count_cells(size)? != cells.len() {
            return Err(ShapeError::CellCount { size, found: cells.len() });
        }
        Ok(Self { size, cells })
    }

    /// A grid of the given rows: nested arrays, vectors or iterators. No rows make 0×0. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert_eq!(grid.to_string(), "12\n34");
    ///
    /// let ragged = Grid::from_rows([vec![1, 2], vec![3]]);
    /// assert_eq!(ragged.unwrap_err().to_string(), "row 1 has length 1, expected 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ShapeError::RowLength`] for the first row whose length is not that of row 0.
    pub fn from_rows(
        rows: impl IntoIterator<Item: IntoIterator<Item = T>>,
    ) -> Result<Self, ShapeError> {
        let mut grid = Self::default();
        for (row, cells) in rows.into_iter().enumerate() {
            let before = grid.cells.len();
            grid.cells.extend(cells);
            let found = grid.cells.len() - before;
            if row > 0 && found != grid.width() {
                return Err(ShapeError::RowLength { row, expected: grid.width(), found });
            }
            grid.size = Size::new(row + 1, found);
            count_cells(grid.size)?;
        }
        Ok(grid)
    }
}

impl<T> Default for Grid<T> {
    /// The 0×0 grid.
    fn default() -> Self {
        Self { size: Size::default(), cells: Vec::new() }
    }
}

/// An empty vector with room for the cells of `size`.
pub(crate) fn room_for<T>(size: Size) -> Result<Vec<T>, ShapeError> {
    let mut cells = Vec::new();
    cells.try_reserve_exact(count_cells(size)?).map_err(|_| ShapeError::TooLarge { size })?;
    Ok(cells)
}

/// The number of cells in a grid of `size`, if there can be one.
#[inline]
pub(super) fn count_cells(size: Size) -> Result<usize, ShapeError> {
    size.cell_count().ok_or(ShapeError::TooLarge { size })
}
