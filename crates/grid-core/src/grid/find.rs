//! Where a wanted cell is.

use core::slice;

use crate::geometry::{Pos, Positions, WithPositions};
use crate::grid::Grid;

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
        self.size.pos_of(self.cells.iter().position(wanted)?)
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
        PositionsWhere { positions: self.positions(), cells: self.cells.iter(), wanted }
    }
}

struct PositionsWhere<'a, T, F> {
    positions: Positions,
    cells: slice::Iter<'a, T>,
    wanted: F,
}

impl<T, F: FnMut(&T) -> bool> Iterator for PositionsWhere<'_, T, F> {
    type Item = Pos;

    /// Scans the cells alone, which beats tracking the position of each when few are wanted.
    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let remaining = self.cells.len();
        let skipped = self.cells.position(&mut self.wanted).unwrap_or(remaining);
        self.positions.nth(skipped)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (0, Some(self.cells.len()))
    }

    /// Goes row by row, so that `count` and `sum` can vectorise.
    #[inline]
    fn fold<B, G: FnMut(B, Pos) -> B>(mut self, init: B, combine: G) -> B {
        WithPositions::new(self.positions, self.cells)
            .filter(|(_, cell)| (self.wanted)(cell))
            .map(|(pos, _)| pos)
            .fold(init, combine)
    }
}
