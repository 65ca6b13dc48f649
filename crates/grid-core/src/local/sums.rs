//! The two stencils that are needed most.

use alloc::vec::Vec;
use core::iter::{self, Sum};
use core::mem;

use crate::geometry::Neighbourhood;
use crate::grid::{Grid, View};
use crate::local::Edge;
use crate::local::stencil::Band;

/// The most offsets for which the compiler reliably unrolls a sum, and so vectorises the stencil.
const MOST_UNROLLED: usize = 25;

/// With more offsets than that, so many are added to a row of sums in one pass.
const GROUP: usize = 8;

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
        self.as_view().sum_neighbours(hood, edge)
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
        counts: impl FnMut(&T) -> bool,
    ) -> Grid<u8> {
        self.as_view().count_neighbours(hood, edge, counts)
    }
}

/// # Sums and counts
impl<T> View<'_, T> {
    /// As [`Grid::sum_neighbours`].
    #[must_use = "this returns a new grid"]
    pub fn sum_neighbours<S: From<T> + Sum, const N: usize>(
        self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
    ) -> Grid<S>
    where
        T: Clone,
    {
        if N <= MOST_UNROLLED {
            return self.stencil(hood, edge, |_, around| {
                around.into_iter().map(|cell| S::from(cell.clone())).sum()
            });
        }
        let mut cells = Vec::with_capacity(self.len());
        let mut band = Band::new(self, 0..self.height(), hood, edge);
        while let Some(rows) = band.advance(self) {
            for row in 0..rows.height {
                let start = cells.len();
                cells.resize_with(start + rows.width, zero);
                let (_, around) = rows.row(row);
                let (groups, rest) = around.as_chunks::<GROUP>();
                groups.iter().for_each(|&group| add_rows(&mut cells[start..], group));
                rest.iter().for_each(|&row| add_rows(&mut cells[start..], [row]));
            }
        }
        Grid { size: self.size(), cells }
    }

    /// As [`Grid::count_neighbours`].
    #[must_use = "this returns a new grid"]
    pub fn count_neighbours<const N: usize>(
        self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut counts: impl FnMut(&T) -> bool,
    ) -> Grid<u8> {
        const { assert!(N <= u8::MAX as usize, "the count must fit a u8") };
        let edge = edge.map(|value| u8::from(counts(&value)));
        let mut ones = self.map(|cell| u8::from(counts(cell)));
        if N > MOST_UNROLLED {
            return ones.sum_neighbours(hood, edge);
        }
        ones.stencil_in_place(hood, edge, |_, around| around.into_iter().sum());
        ones
    }
}

/// Adds `rows` to `sums` in order, so that floats round as they would in one long sum.
// Kept apart from its caller, so that the compiler knows that `sums` overlaps no input.
#[inline(never)]
fn add_rows<T: Clone, S: From<T> + Sum, const N: usize>(sums: &mut [S], rows: [&[T]; N]) {
    let rows = rows.map(|row| &row[..sums.len()]);
    for col in 0..sums.len() {
        let so_far = mem::replace(&mut sums[col], zero());
        let terms = rows.iter().map(|row| S::from(row[col].clone()));
        sums[col] = iter::once(so_far).chain(terms).sum();
    }
}

fn zero<S: Sum>() -> S {
    iter::empty().sum()
}
