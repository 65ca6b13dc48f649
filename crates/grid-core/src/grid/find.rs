//! Where a wanted cell is.

use crate::geometry::Pos;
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
    pub fn positions_where(&self, mut wanted: impl FnMut(&T) -> bool) -> impl Iterator<Item = Pos> {
        self.cells().filter(move |(_, cell)| wanted(cell)).map(|(pos, _)| pos)
    }
}
