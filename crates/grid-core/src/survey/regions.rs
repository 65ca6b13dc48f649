//! Connected regions.

use alloc::vec::Vec;

use crate::geometry::{Neighbourhood, Pos};
use crate::grid::{Grid, View};

/// # Regions as lists
impl<T> Grid<T> {
    /// The groups of cells that are connected by steps between `joined` neighbours.
    ///
    /// A cell that is not joined to itself is in no region. `joined` should not depend on the order
    /// of its arguments, and an offset of `hood` connects both ways. Regions come in the reading
    /// order of their first cells, and each begins with that cell. O(cells × N).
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
    /// With [`EIGHT`](crate::EIGHT), a region spreads between two walls that touch at a corner.
    ///
    /// Where one test of a cell says whether it belongs, [`labels`](Self::labels) is many times faster.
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
            if !core::mem::take(&mut unclaimed[first]) {
                continue;
            }
            let mut region = alloc::vec![first];
            let mut explored = 0;
            while let Some(&pos) = region.get(explored) {
                explored += 1;
                for near in offsets.iter().filter_map(|&by| self.size().step(pos, by)) {
                    if unclaimed[near] && joined(&self[pos], &self[near]) {
                        unclaimed[near] = false;
                        region.push(near);
                    }
                }
            }
            regions.push(region);
        }
        regions
    }
}
