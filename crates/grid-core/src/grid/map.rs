//! New grids, made cell by cell from others.

use alloc::vec::Vec;

use crate::grid::{Grid, View};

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

    /// A grid of what `combine` makes of each cell and the cell at its position in `other`, a `&Grid`
    /// or a [`View`]. O(cells).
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
    pub fn zip_map<'a, U: 'a, V>(
        &'a self,
        other: impl Into<View<'a, U>>,
        combine: impl FnMut(&'a T, &'a U) -> V,
    ) -> Grid<V> {
        self.as_view().zip_map(other, combine)
    }
}

/// # Mapping
impl<'a, T> View<'a, T> {
    /// A grid of what `convert` makes of each cell. O(cells of the view).
    ///
    /// ```
    /// use grid_core::{Size, View};
    ///
    /// let photo = [200_u8, 10, 0, 30, 250, 0];
    /// let view = View::from_slice(&photo, Size::new(2, 2), 3)?;
    /// assert_eq!(view.map(|&grey| if grey > 127 { '#' } else { '.' }).to_string(), "#.\n.#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use = "this returns a new grid"]
    pub fn map<U>(self, mut convert: impl FnMut(&'a T) -> U) -> Grid<U> {
        let mut cells = Vec::with_capacity(self.len());
        self.nonempty_rows().for_each(|row| cells.extend(row.iter().map(&mut convert)));
        Grid { size: self.size(), cells }
    }

    /// A grid of copies of the cells. O(cells of the view).
    ///
    /// ```
    /// use grid_core::{Grid, Size};
    ///
    /// let sheet: Grid<char> = "ab..\ncd..".parse()?;
    /// let mut sprite = sheet.clipped(Size::new(2, 2).rect()).to_grid();
    /// sprite.flip_left_right();
    /// assert_eq!(sprite.to_string(), "ba\ndc");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_grid(self) -> Grid<T>
    where
        T: Clone,
    {
        let mut cells = Vec::with_capacity(self.len());
        self.nonempty_rows().for_each(|row| cells.extend_from_slice(row));
        Grid { size: self.size(), cells }
    }

    /// As [`Grid::zip_map`].
    ///
    /// # Panics
    ///
    /// If `other` has another size.
    #[track_caller]
    #[must_use = "this returns a new grid"]
    pub fn zip_map<'o, U: 'o, V>(
        self,
        other: impl Into<View<'o, U>>,
        mut combine: impl FnMut(&'a T, &'o U) -> V,
    ) -> Grid<V> {
        let (size, other) = (self.size(), other.into());
        assert!(size == other.size(), "cannot zip a {size} grid with a {} one", other.size());
        let mut cells = Vec::with_capacity(self.len());
        let mut zip = |(own, other): (&'a [T], &'o [U])| {
            cells.extend(own.iter().zip(other).map(|(own, other)| combine(own, other)));
        };
        // One long run is faster than many short ones.
        match self.as_packed().zip(other.as_packed()) {
            Some(all) => zip(all),
            None => self.nonempty_rows().zip(other.rows()).for_each(zip),
        }
        Grid { size, cells }
    }
}
