//! Visiting the neighbours of one cell.

mod values;

use crate::geometry::{Neighbourhood, Neighbours, Pos};
use crate::grid::{Grid, View, ViewMut};
pub use values::NeighbourValues;

/// # Neighbours of one cell
///
/// Each call takes a [`Neighbourhood`]: [`FOUR`](crate::FOUR), [`FIVE`](crate::FIVE),
/// [`EIGHT`](crate::EIGHT), [`NINE`](crate::NINE) or your own.
impl<T> Grid<T> {
    /// The positions of the neighbours of `centre` that lie inside the grid. The iterator does not
    /// borrow the grid. O(N) in all.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Offset, Pos};
    ///
    /// let mut grid = Grid::filled(2, 2, 0)?;
    /// for pos in grid.neighbours(Pos::new(0, 0), FOUR) {
    ///     grid[pos] += 1;
    /// }
    /// assert_eq!(grid.as_slice(), [0, 1, 1, 0]);
    ///
    /// let mut steps = grid.neighbours(Pos::new(1, 1), FOUR).with_offsets();
    /// assert_eq!(steps.next(), Some((Offset::new(-1, 0), Pos::new(0, 1))));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// `centre` may be outside. It then gives those of its neighbours that are inside, if there are any.
    #[doc(alias = "neighbors")]
    #[inline]
    pub fn neighbours<const N: usize>(&self, centre: Pos, hood: Neighbourhood<N>) -> Neighbours<N> {
        self.size.neighbours(centre, hood)
    }

    /// As [`neighbours`](Self::neighbours), with opposite edges joined.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let world: Grid<char> = "abc\ndef\nghi".parse()?;
    /// let corner = Pos::new(0, 0);
    /// assert_eq!(world.wrapping_neighbours(corner, FOUR).next(), Some(Pos::new(2, 0)));
    /// assert_eq!(String::from_iter(world.wrapping_neighbour_values(corner, FOUR)), "gcbd");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// Each offset gives one position, unless the grid is empty. So on a grid narrower than the
    /// neighbourhood a cell comes up more than once, and may be its own neighbour: on a 1×1 grid
    /// [`EIGHT`](crate::EIGHT) gives the one cell eight times.
    #[doc(alias = "wrapping_neighbors", alias = "torus")]
    #[inline]
    pub fn wrapping_neighbours<const N: usize>(
        &self,
        centre: Pos,
        hood: Neighbourhood<N>,
    ) -> Neighbours<N> {
        self.size.wrapping_neighbours(centre, hood)
    }

    /// The cells at [`neighbours`](Self::neighbours). To do this for every cell, a
    /// [`stencil`](Self::stencil) is many times faster.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let heights = Grid::from_rows([[2, 1, 9], [3, 9, 8]])?;
    /// let pos = Pos::new(0, 1);
    /// assert!(heights.neighbour_values(pos, FOUR).all(|&near| near > heights[pos]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "neighbor_values")]
    #[inline]
    pub fn neighbour_values<const N: usize>(
        &self,
        centre: Pos,
        hood: Neighbourhood<N>,
    ) -> NeighbourValues<'_, T, N> {
        self.as_view().neighbour_values(centre, hood)
    }

    /// The cells at [`wrapping_neighbours`](Self::wrapping_neighbours).
    #[doc(alias = "wrapping_neighbor_values")]
    #[inline]
    pub fn wrapping_neighbour_values<const N: usize>(
        &self,
        centre: Pos,
        hood: Neighbourhood<N>,
    ) -> NeighbourValues<'_, T, N> {
        self.as_view().wrapping_neighbour_values(centre, hood)
    }

    /// Calls `update` on each cell at [`neighbours`](Self::neighbours). O(N).
    ///
    /// ```
    /// use grid_core::{FIVE, Grid, Pos};
    ///
    /// let mut lamps = Grid::filled(3, 3, 0)?;
    /// lamps.update_neighbours(Pos::new(0, 0), FIVE, |lamp| *lamp ^= 1);
    /// assert_eq!(lamps.to_string(), "110\n100\n000");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "neighbours_mut", alias = "neighbors_mut")]
    #[inline]
    pub fn update_neighbours<const N: usize>(
        &mut self,
        centre: Pos,
        hood: Neighbourhood<N>,
        update: impl FnMut(&mut T),
    ) {
        self.as_view_mut().update_neighbours(centre, hood, update);
    }

    /// Calls `update` on each cell at [`wrapping_neighbours`](Self::wrapping_neighbours), as often
    /// as it comes up. O(N).
    ///
    /// ```
    /// use grid_core::{FIVE, Grid, Pos};
    ///
    /// let mut lamps = Grid::filled(3, 3, 0)?;
    /// lamps.update_wrapping_neighbours(Pos::new(0, 0), FIVE, |lamp| *lamp ^= 1);
    /// assert_eq!(lamps.to_string(), "111\n100\n100");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn update_wrapping_neighbours<const N: usize>(
        &mut self,
        centre: Pos,
        hood: Neighbourhood<N>,
        update: impl FnMut(&mut T),
    ) {
        self.as_view_mut().update_wrapping_neighbours(centre, hood, update);
    }
}

/// # Neighbours of one cell
impl<'a, T> View<'a, T> {
    /// As [`Grid::neighbours`].
    #[inline]
    pub fn neighbours<const N: usize>(self, centre: Pos, hood: Neighbourhood<N>) -> Neighbours<N> {
        self.size().neighbours(centre, hood)
    }

    /// As [`Grid::neighbour_values`].
    #[inline]
    pub fn neighbour_values<const N: usize>(
        self,
        centre: Pos,
        hood: Neighbourhood<N>,
    ) -> NeighbourValues<'a, T, N> {
        NeighbourValues::new(self, self.neighbours(centre, hood))
    }

    /// As [`Grid::wrapping_neighbour_values`].
    #[inline]
    pub fn wrapping_neighbour_values<const N: usize>(
        self,
        centre: Pos,
        hood: Neighbourhood<N>,
    ) -> NeighbourValues<'a, T, N> {
        NeighbourValues::new(self, self.size().wrapping_neighbours(centre, hood))
    }
}

/// # Neighbours of one cell
impl<T> ViewMut<'_, T> {
    /// As [`Grid::update_neighbours`].
    #[inline]
    pub fn update_neighbours<const N: usize>(
        &mut self,
        centre: Pos,
        hood: Neighbourhood<N>,
        mut update: impl FnMut(&mut T),
    ) {
        self.size().neighbours(centre, hood).for_each(|pos| update(&mut self[pos]));
    }

    /// As [`Grid::update_wrapping_neighbours`].
    #[inline]
    pub fn update_wrapping_neighbours<const N: usize>(
        &mut self,
        centre: Pos,
        hood: Neighbourhood<N>,
        mut update: impl FnMut(&mut T),
    ) {
        self.size().wrapping_neighbours(centre, hood).for_each(|pos| update(&mut self[pos]));
    }
}
