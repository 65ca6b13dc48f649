//! The grid itself: building one, and reaching its cells.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use crate::geometry::{Pos, Size};
use crate::grid::ShapeError;

/// A rectangle of cells, stored row by row in one vector.
///
/// A method takes constant time and does not panic unless its documentation says otherwise.
/// Indexing with `grid[pos]` panics outside the grid; [`get`](Self::get) does not.
///
/// Over every cell, `for_each`, `fold` and `sum` run as nested loops, which the compiler can
/// vectorise. A `for` over [`positions`](Self::positions), [`cells`](Self::cells) or a
/// [`View`](crate::View) is one flat loop, and takes up to five times as long if its body is tiny.
///
/// Memory does not limit the sides of a grid that has no cells, or whose cells are `()`. A stored
/// grid may have 2⁶⁴ − 1 rows and no column, and then whatever visits each row, such as `to_string`,
/// never ends. Check the size of a grid from a source that you do not trust.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    pub(crate) size: Size,
    /// Always `size.rows * size.cols` long.
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell. O(cells).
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
    /// # Errors
    ///
    /// [`ShapeError::TooLarge`] if the cells cannot be counted or allocated.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut cell: impl FnMut(Pos) -> T,
    ) -> Result<Self, ShapeError> {
        let size = Size::new(rows, cols);
        let mut cells = room_for(size)?;
        if cols > 0 {
            for row in 0..rows {
                cells.extend((0..cols).map(|col| cell(Pos::new(row, col))));
            }
        }
        Ok(Self { size, cells })
    }

    /// A grid of `cells`, given in reading order.
    ///
    /// # Errors
    ///
    /// If `rows * cols` overflows or is not the number of cells.
    pub fn from_vec(rows: usize, cols: usize, cells: Vec<T>) -> Result<Self, ShapeError> {
        let size = Size::new(rows, cols);
        if size.area().ok_or(ShapeError::TooLarge { size })? != cells.len() {
            return Err(ShapeError::CellCount { size, found: cells.len() });
        }
        Ok(Self { size, cells })
    }

    /// A grid of the given rows: nested arrays, vectors or iterators. No rows make 0×0. O(cells).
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
        }
        Ok(grid)
    }

    /// The cells in reading order, without a copy.
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// The cells in reading order.
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// The cells in reading order, to change.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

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

    /// The cell at `pos`, or `None` if its row or its column is outside.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.contains(pos).then(|| &self[pos])
    }

    /// As [`get`](Self::get), to change.
    #[inline]
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.size.contains(pos).then(|| &mut self[pos])
    }

    /// Row number `row`, or `None` if it is outside.
    pub fn row(&self, row: usize) -> Option<&[T]> {
        (row < self.height()).then(|| &self.cells[row * self.width()..][..self.width()])
    }

    /// As [`row`](Self::row), to change.
    pub fn row_mut(&mut self, row: usize) -> Option<&mut [T]> {
        let Size { rows, cols } = self.size;
        (row < rows).then(|| &mut self.cells[row * cols..][..cols])
    }

    /// The first position in reading order whose cell satisfies `wanted`. O(cells).
    #[doc(alias = "find")]
    pub fn position(&self, wanted: impl FnMut(&T) -> bool) -> Option<Pos> {
        let index = self.cells.iter().position(wanted)?;
        Some(Pos::new(index / self.width(), index % self.width()))
    }

    /// Every position whose cell satisfies `wanted`, in reading order. O(cells) in all.
    #[doc(alias = "find_all", alias = "positions_of")]
    pub fn positions_where(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        self.cells().filter(move |(_, cell)| wanted(cell)).map(|(pos, _)| pos)
    }

    /// A grid of the same size, of what `convert` makes of each cell. O(cells).
    pub fn map<'a, U>(&'a self, convert: impl FnMut(&'a T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    /// As [`map`](Self::map), by value, which lets the new grid reuse the memory. O(cells).
    pub fn into_map<U>(self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.into_iter().map(convert).collect() }
    }

    /// A grid of what `combine` makes of each cell and the cell of `other` at its position. O(cells).
    ///
    /// # Panics
    ///
    /// If `other` has another size.
    #[doc(alias = "zip_with", alias = "map2")]
    #[track_caller]
    pub fn zip_map<'a, U, V>(
        &'a self,
        other: &'a Grid<U>,
        mut combine: impl FnMut(&'a T, &'a U) -> V,
    ) -> Grid<V> {
        assert!(
            self.size == other.size,
            "cannot zip a {} grid with a {} one",
            self.size,
            other.size
        );
        let cells = self.iter().zip(other).map(|(own, other)| combine(own, other)).collect();
        Grid { size: self.size, cells }
    }

    /// Sets every cell to `value`. O(cells).
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.cells.fill(value);
    }

    /// Exchanges two cells.
    ///
    /// # Panics
    ///
    /// If either position is outside the grid.
    #[track_caller]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        let a = self.index_of(a);
        let b = self.index_of(b);
        self.cells.swap(a, b);
    }

    #[inline]
    #[track_caller]
    fn index_of(&self, pos: Pos) -> usize {
        if !self.size.contains(pos) {
            outside(pos, self.size);
        }
        pos.row * self.width() + pos.col
    }
}

/// An empty vector with room for the cells of `size`.
pub(crate) fn room_for<T>(size: Size) -> Result<Vec<T>, ShapeError> {
    let mut cells = Vec::new();
    match size.area() {
        Some(area) if cells.try_reserve_exact(area).is_ok() => Ok(cells),
        _ => Err(ShapeError::TooLarge { size }),
    }
}

#[cold]
#[track_caller]
pub(crate) fn outside(pos: Pos, size: Size) -> ! {
    panic!("position {pos} is outside a {size} grid")
}

impl<T> Default for Grid<T> {
    /// The 0×0 grid.
    fn default() -> Self {
        Self { size: Size::default(), cells: Vec::new() }
    }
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
