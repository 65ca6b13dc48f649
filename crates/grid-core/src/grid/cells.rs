//! Reaching a grid's cells.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::geometry::{Coordinate, Pos, Size};
use crate::grid::Grid;

/// # Reading and writing cells
///
/// `grid[pos]` is the cell at a [`Pos`], and panics outside the grid. You cannot index with a
/// plain pair, so write `grid[Pos::new(1, 2)]`.
impl<T> Grid<T> {
    /// The cell at `pos`, or `None` if its row or its column is outside.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert_eq!(grid.get(Pos::new(1, 0)), Some(&3));
    /// assert_eq!(grid.get(Pos::new(0, 2)), None);
    /// assert_eq!(grid[(0, 1).into()], 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        Some(&self.cells[self.size.strided_index(pos, self.width())?])
    }

    /// The cell at `pos` for writing, or `None` if it is outside.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut hits = Grid::filled(1, 2, 0)?;
    /// for shot in [Pos::new(0, 1), Pos::new(7, 7)] {
    ///     if let Some(count) = hits.get_mut(shot) {
    ///         *count += 1;
    ///     }
    /// }
    /// assert_eq!(hits.as_slice(), [0, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        let index = self.size.strided_index(pos, self.width())?;
        Some(&mut self.cells[index])
    }

    /// Row number `row`, or `None` if it is outside. The number may be `pos.row`, a `usize`, or any other integer
    /// that [`Pos::new`] takes.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert_eq!(grid.row(1), Some(&[3, 4][..]));
    /// assert_eq!(grid.row(2), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn row(&self, row: impl Coordinate) -> Option<&[T]> {
        self.as_view().row(row)
    }

    /// Row number `row` for writing, or `None` if it is outside.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut screen: Grid<char> = "ab..\ncd..".parse()?;
    /// screen.row_mut(1).unwrap().rotate_right(1);
    /// assert_eq!(screen.to_string(), "ab..\n.cd.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn row_mut(&mut self, row: impl Coordinate) -> Option<&mut [T]> {
        self.as_view_mut().into_rows().nth(row.to_index()?)
    }

    /// Sets every cell to `value`. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut screen: Grid<char> = "ab\ncd".parse()?;
    /// screen.fill('.');
    /// assert_eq!(screen.to_string(), "..\n..");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    /// Exchanges two cells.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut tiles: Grid<char> = "1_\n32".parse()?;
    /// tiles.swap(Pos::new(0, 1), Pos::new(1, 1));
    /// assert_eq!(tiles.to_string(), "12\n3_");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If either position is outside the grid.
    #[track_caller]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        self.as_view_mut().swap(a, b);
    }

    /// The cells in reading order, without a copy.
    #[must_use]
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// The cells in reading order.
    #[must_use]
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// The cells in reading order, for writing.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut grid = Grid::from_rows([[4, 1], [3, 2]])?;
    /// grid.as_mut_slice().sort();
    /// assert_eq!(grid.as_slice(), [1, 2, 3, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    #[inline]
    #[track_caller]
    fn index_of(&self, pos: Pos) -> usize {
        let Some(index) = self.size.strided_index(pos, self.width()) else {
            outside(pos, self.size)
        };
        index
    }
}

#[cold]
#[track_caller]
pub(crate) fn outside(pos: Pos, size: Size) -> ! {
    panic!("position {pos} is outside a {size} grid")
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;
    #[inline]
    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}
