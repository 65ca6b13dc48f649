//! New grids, made cell by cell from others.

use crate::grid::Grid;

impl<T> Grid<T> {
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
}
