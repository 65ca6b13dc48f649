//! The two stencils that are needed most.

use core::iter::Sum;

use crate::geometry::Neighbourhood;
use crate::grid::Grid;
use crate::local::Edge;

/// # Sums and counts
impl<T> Grid<T> {
    /// The sum of each cell's neighbours, in a type `S` of your choice. Costs as
    /// [`stencil`](Self::stencil), and is fastest in the narrowest `S` that holds the sums.
    ///
    /// **A sum that `S` cannot hold wraps in a release build**, as with `+`: in a `u8`, eight 40s
    /// make 64.
    ///
    /// ```
    /// use grid_core::{EIGHT, Edge, Grid};
    ///
    /// let grid = Grid::from_rows([[200_u8, 0], [100, 1]])?;
    /// let sums: Grid<u16> = grid.sum_neighbours(EIGHT, Edge::Fill(0));
    /// assert_eq!(sums.as_slice(), [101, 301, 201, 300]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// Where [`Iterator::sum`] would: if a sum overflows `S` and overflow checks are on.
    #[doc(alias = "sum_neighbors")]
    #[must_use = "this returns a new grid"]
    pub fn sum_neighbours<S: From<T> + Sum, const N: usize>(
        &self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
    ) -> Grid<S>
    where
        T: Clone,
    {
        self.stencil(hood, edge, |_, around| {
            around.into_iter().map(|cell| S::from(cell.clone())).sum()
        })
    }

    /// How many of each cell's neighbours satisfy `counts`, which is asked once about each cell.
    /// Costs as [`stencil`](Self::stencil). More than 255 neighbours do not compile.
    ///
    /// ```
    /// use grid_core::{EIGHT, Edge, Grid};
    ///
    /// let field: Grid<char> = "*..\n..*".parse()?;
    /// let near = field.count_neighbours(EIGHT, Edge::Fill('.'), |&cell| cell == '*');
    /// assert_eq!(near.to_string(), "021\n120");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[doc(alias = "count_neighbors")]
    #[must_use = "this returns a new grid"]
    pub fn count_neighbours<const N: usize>(
        &self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut counts: impl FnMut(&T) -> bool,
    ) -> Grid<u8> {
        const { assert!(N <= u8::MAX as usize, "the count must fit a u8") };
        let edge = match edge {
            Edge::Fill(value) => Edge::Fill(u8::from(counts(&value))),
            Edge::Wrap => Edge::Wrap,
            Edge::Clamp => Edge::Clamp,
        };
        let mut ones = self.map(|cell| u8::from(counts(cell)));
        ones.stencil_in_place(hood, edge, |_, around| around.into_iter().sum());
        ones
    }
}
