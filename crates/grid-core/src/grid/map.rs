//! New grids, made cell by cell from others.

use crate::grid::Grid;

/// # Mapping
impl<T> Grid<T> {
    /// A grid of the same size, of what `convert` makes of each cell. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let map: Grid<char> = "#.\n.#".parse()?;
    /// let is_wall = map.map(|&cell| cell == '#');
    /// assert_eq!(is_wall.into_map(u8::from).to_string(), "10\n01");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use = "this returns a new grid"]
    pub fn map<'a, U>(&'a self, convert: impl FnMut(&'a T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(convert).collect() }
    }

    /// As [`map`](Self::map), by value, which lets the new grid reuse the memory. O(cells).
    #[must_use = "this returns a new grid"]
    pub fn into_map<U>(self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.into_iter().map(convert).collect() }
    }

    /// A grid of what `combine` makes of each cell and the cell of `other` at its position. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let map: Grid<char> = "#.$".parse()?;
    /// let is_seen = Grid::from_rows([[true, true, false]])?;
    /// let screen = map.zip_map(&is_seen, |&cell, &is_seen| if is_seen { cell } else { '?' });
    /// assert_eq!(screen.to_string(), "#.?");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `other` has another size.
    #[doc(alias = "zip_with", alias = "map2")]
    #[track_caller]
    #[must_use = "this returns a new grid"]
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
}
