//! Where a wanted cell is.

use core::{iter, slice};

use crate::geometry::Pos;
use crate::grid::{Grid, View};

/// # Finding cells
impl<T> Grid<T> {
    /// The first position in reading order whose cell satisfies `wanted`. O(cells).
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let map: Grid<char> = "..#\n.S#".parse()?;
    /// assert_eq!(map.position(|&cell| cell == 'S'), Some(Pos::new(1, 1)));
    /// assert_eq!(map.position(|&cell| cell == 'E'), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "find")]
    #[must_use]
    pub fn position(&self, wanted: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.as_view().position(wanted)
    }

    /// Every position whose cell satisfies `wanted`, in reading order. O(cells) in all.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let mut map: Grid<char> = "*..\n.*.".parse()?;
    /// let fires: Vec<Pos> = map.positions_where(|&cell| cell == '*').collect();
    /// for fire in fires {
    ///     map.update_neighbours(fire, FOUR, |cell| *cell = '*');
    /// }
    /// assert_eq!(map.to_string(), "**.\n***");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// The iterator borrows the grid. To change cells as you go, collect it first, as here.
    #[doc(alias = "find_all", alias = "positions_of")]
    pub fn positions_where(&self, wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        self.as_view().positions_where(wanted)
    }
}

/// # Finding cells
impl<T> View<'_, T> {
    /// As [`Grid::position`].
    #[must_use]
    pub fn position(self, wanted: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.positions_where(wanted).next()
    }

    /// As [`Grid::positions_where`].
    pub fn positions_where(self, wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        let mut rows = self.nonempty_rows();
        let cells = rows.next().unwrap_or_default().iter();
        PositionsWhere { row: 0, cells, rows, width: self.width(), wanted }
    }
}

struct PositionsWhere<'a, T, R, F> {
    /// The row that is being scanned, and what is left of it.
    row: usize,
    cells: slice::Iter<'a, T>,
    /// The rows below.
    rows: R,
    width: usize,
    wanted: F,
}

impl<'a, T, R, F> Iterator for PositionsWhere<'a, T, R, F>
where
    R: ExactSizeIterator<Item = &'a [T]>,
    F: FnMut(&T) -> bool,
{
    type Item = Pos;

    /// Scans the cells alone, which beats tracking the position of each when few are wanted.
    #[inline]
    fn next(&mut self) -> Option<Pos> {
        while !self.cells.any(&mut self.wanted) {
            self.cells = self.rows.next()?.iter();
            self.row += 1;
        }
        Some(Pos::new(self.row, self.width - 1 - self.cells.len()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.cells.len() + self.rows.len() * self.width))
    }

    /// Goes row by row, so that `count` and `sum` can vectorise.
    #[inline]
    fn fold<B, G: FnMut(B, Pos) -> B>(mut self, init: B, mut combine: G) -> B {
        let mut result = init;
        let rows = iter::once(self.cells.as_slice()).chain(self.rows);
        for (below, cells) in rows.enumerate() {
            let cols = (self.width - cells.len()) as isize..self.width as isize;
            for (col, cell) in cols.zip(cells) {
                if (self.wanted)(cell) {
                    result = combine(result, Pos::new(self.row + below, col));
                }
            }
        }
        result
    }
}
