//! Connected regions.

use alloc::vec::Vec;
use core::mem;

use crate::geometry::{Neighbourhood, Pos};
use crate::grid::{Grid, View};
use crate::survey::connected::fill_region;

/// # Regions as lists
impl<T> Grid<T> {
    /// The connected regions, each as a list of positions. `joined` says whether two neighbouring cells belong
    /// to the same region. O(cells × N).
    ///
    /// ```
    /// use grid_core::{FOUR, Grid};
    ///
    /// let map: Grid<char> = "##.\n..#".parse()?;
    /// let islands = map.regions(FOUR, |&a, &b| a == '#' && b == '#');
    /// assert_eq!(islands.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1]);
    /// assert_eq!(map.regions(FOUR, |a, b| a == b).len(), 4);
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// A cell for which `joined(cell, cell)` is false is in no region, as the `.` cells of the islands show.
    /// `joined` should not depend on the order of its arguments. An offset of `hood` connects both ways.
    ///
    /// Each list begins with the region's first cell in reading order, and the lists are sorted by that cell.
    ///
    /// Steps by `EIGHT` [cut corners](crate::EIGHT#cutting-corners).
    ///
    /// If you can tell from one cell alone whether it belongs, [`labels`](Self::labels) is many times faster.
    #[must_use]
    pub fn regions<const N: usize>(
        &self,
        hood: Neighbourhood<N>,
        joined: impl FnMut(&T, &T) -> bool,
    ) -> Vec<Vec<Pos>> {
        self.as_view().regions(hood, joined)
    }
}

/// # Regions as lists
impl<T> View<'_, T> {
    /// As [`Grid::regions`].
    #[must_use]
    pub fn regions<const N: usize>(
        self,
        hood: Neighbourhood<N>,
        mut joined: impl FnMut(&T, &T) -> bool,
    ) -> Vec<Vec<Pos>> {
        let offsets = hood.both_ways();
        let mut unclaimed = self.map(|cell| joined(cell, cell));
        let mut regions = Vec::new();
        for first in self.positions() {
            if !mem::take(&mut unclaimed[first]) {
                continue;
            }
            let mut region = Vec::new();
            fill_region(&mut region, first, self.size(), &offsets, |from, to| {
                unclaimed[to] && joined(&self[from], &self[to]) && mem::take(&mut unclaimed[to])
            });
            regions.push(region);
        }
        regions
    }
}
