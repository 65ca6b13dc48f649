//! A stencil for any number of offsets.
//!
//! The compiler vectorises a rule only if it has unrolled the loop over the offsets, and it gives up
//! on many. So here a few offsets at a time are folded into a whole row of results.

use alloc::vec::Vec;

use crate::geometry::Neighbourhood;
use crate::grid::{Grid, View};
use crate::local::Edge;
use crate::local::stencil::{Band, Rows};

/// So many offsets are folded into a row in one pass.
const GROUP: usize = 8;

/// # Folds over many neighbours
impl<T: Clone> Grid<T> {
    /// A grid of what `combine` makes of each cell's neighbours, one after another. It begins with
    /// `init`, and gets the result so far, the offset's index in `hood`, and the neighbour.
    ///
    /// ```
    /// use grid_core::{Edge, Grid, Neighbourhood};
    ///
    /// // A convolution with 81 weights.
    /// let hood = Neighbourhood::<81>::square();
    /// let weights = hood.offsets().map(|by| 0.5_f32.powi(by.manhattan_length() as i32));
    ///
    /// let lamps = Grid::from_rows([[0.0, 0.0, 8.0, 0.0]])?;
    /// let light = lamps.fold_neighbours(hood, Edge::Fill(0.0), 0.0_f32, |sum, index, lamp| {
    ///     sum + weights[index] * lamp
    /// });
    /// assert_eq!(light.as_slice(), [2.0, 4.0, 8.0, 4.0]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// Give `init` a type that is wide enough for the result. With a plain `0`, bytes are added as bytes:
    ///
    /// ```
    /// use grid_core::{Edge, Grid, NINE};
    ///
    /// let photo = Grid::filled(2, 2, 200_u8)?;
    /// let sums = photo.fold_neighbours(NINE, Edge::Clamp, 0_u32, |sum, _, &grey| sum + u32::from(grey));
    /// assert_eq!(sums.as_slice(), [1800; 4]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// Each cell meets its neighbours in the order of `hood`, but the cells of a row take turns. That
    /// lets the compiler vectorise plain arithmetic for any `N`. It costs and panics as a
    /// [`stencil`](Self::stencil) does.
    #[doc(alias = "fold_neighbors", alias = "convolve", alias = "correlate", alias = "filter2d")]
    #[must_use = "this returns a new grid"]
    pub fn fold_neighbours<U: Clone, const N: usize>(
        &self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        init: U,
        combine: impl FnMut(U, usize, &T) -> U,
    ) -> Grid<U> {
        self.as_view().fold_neighbours(hood, edge, init, combine)
    }
}

/// # Folds over many neighbours
impl<T: Clone> View<'_, T> {
    /// As [`Grid::fold_neighbours`].
    #[must_use = "this returns a new grid"]
    pub fn fold_neighbours<U: Clone, const N: usize>(
        self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        init: U,
        mut combine: impl FnMut(U, usize, &T) -> U,
    ) -> Grid<U> {
        let mut cells = Vec::with_capacity(self.len());
        let mut band = Band::new(self, 0..self.height(), hood, edge);
        while let Some(rows) = band.advance(self) {
            push_folds(&mut cells, &rows, &init, &mut combine);
        }
        Grid { size: self.size(), cells }
    }
}

/// Appends the result for each cell of a band.
pub fn push_folds<T, U: Clone, const N: usize>(
    out: &mut Vec<U>,
    rows: &Rows<'_, T, N>,
    init: &U,
    combine: &mut impl FnMut(U, usize, &T) -> U,
) {
    for row in 0..rows.height {
        let start = out.len();
        out.resize(start + rows.width, init.clone());
        let (_, around) = rows.row(row);
        let (groups, rest) = around.as_chunks::<GROUP>();
        for (index, &group) in groups.iter().enumerate() {
            fold_group(&mut out[start..], index * GROUP, group, combine);
        }
        for (index, &cells) in (N - rest.len()..).zip(rest) {
            fold_group(&mut out[start..], index, [cells], combine);
        }
    }
}

/// Folds in the neighbours at the offsets from number `first` on.
// Kept apart from its caller, so that the compiler knows that `results` overlaps no input.
#[inline(never)]
fn fold_group<T, U: Clone, const N: usize>(
    results: &mut [U],
    first: usize,
    group: [&[T]; N],
    combine: &mut impl FnMut(U, usize, &T) -> U,
) {
    let group = group.map(|cells| &cells[..results.len()]);
    for col in 0..results.len() {
        let mut result = results[col].clone();
        for (index, cells) in group.iter().enumerate() {
            result = combine(result, first + index, &cells[col]);
        }
        results[col] = result;
    }
}
