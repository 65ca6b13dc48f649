//! The two stencils that are needed most.

mod summable;

use alloc::vec::Vec;
use core::any::type_name;

use crate::geometry::{Neighbourhood, Pos};
use crate::grid::{Grid, View, with_avx2};
use crate::local::Edge;
use crate::local::fold::{Folder, Tap};
use crate::local::stencil::{Slices, Stencil, push_rows};
pub use summable::Summable;

/// The most offsets for which the compiler reliably unrolls a sum, and so vectorises the stencil.
const MOST_UNROLLED: usize = 25;

/// # Sums and counts
impl<T> Grid<T> {
    /// The sum of each cell's neighbours, in an integer or float type `S` of your choice. O(cells × N).
    /// It is fastest with the smallest type that is sure to hold the sum, such as `u16` for bytes.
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
    /// In every build, if a sum does not fit an integer `S`.
    #[doc(alias = "sum_neighbors")]
    #[must_use = "this returns a new grid"]
    #[track_caller]
    pub fn sum_neighbours<S: From<T> + Summable, const N: usize>(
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
    /// O(cells × N). It does not compile for a neighbourhood of more than 255 cells.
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
    ///
    /// # Panics
    ///
    /// As [`Grid::sum_neighbours`].
    #[must_use = "this returns a new grid"]
    #[track_caller]
    pub fn sum_neighbours<S: From<T> + Summable, const N: usize>(
        self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
    ) -> Grid<S>
    where
        T: Clone,
    {
        let add = |sum: S, cell: &T| sum.add_term(S::from(cell.clone()));
        let mut cells = Vec::with_capacity(self.len());
        let mut stencil = Stencil::new(self, 0..self.height(), hood, edge);
        let taps = stencil.starts.map(|start| Tap { start, weight: () });
        let mut folder = (N > MOST_UNROLLED).then(|| Folder::new(taps, S::EMPTY_SUM));
        while let Some(band) = stencil.advance(self) {
            if let Some(pos) = first_overflow::<T, S, N>(&band) {
                overflow::<S>(pos);
            }
            match &mut folder {
                Some(folder) => {
                    folder.push_band(&mut cells, &band.rows, &mut |sum, (), cell| add(sum, cell))
                }
                None => push_rows(&mut cells, &band, &mut |_, around| {
                    around.into_iter().fold(S::EMPTY_SUM, add)
                }),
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
            return ones.fold_neighbours(hood, edge, 0, |count, _, one| count + one);
        }
        ones.stencil_in_place(hood, edge, |_, around| around.into_iter().sum());
        ones
    }
}

#[cold]
#[track_caller]
pub(super) fn overflow<S>(pos: Pos) -> ! {
    panic!("the sum around {pos} does not fit in `{}`: pick a wider type", type_name::<S>())
}

with_avx2! {
    /// A quick test, which passes only if any `count` of `cells` have a sum that fits.
    pub(super) fn are_small<T: Clone, S: From<T> + Summable>(cells: &[T], count: u128) -> bool {
        let terms = cells.iter().map(|cell| S::from(cell.clone()));
        // So many terms of a narrower primitive always fit. With this constant, the compiler sees that.
        let safe_count = const { 1 << (8 * size_of::<S>().saturating_sub(size_of::<T>())).saturating_sub(1) };
        count <= safe_count && S::are_small(terms.clone(), safe_count) || S::are_small(terms, count)
    }
}

/// The first cell of a band whose sum does not fit.
fn first_overflow<T: Clone, S: From<T> + Summable, const N: usize>(
    band: &Slices<'_, T, N>,
) -> Option<Pos> {
    let rows = &band.rows;
    let term = |cell: &T| S::from(cell.clone());
    if S::are_small(rows.padded.iter().map(term), N as u128) {
        return None;
    }
    let mut fits = Vec::with_capacity(rows.height * rows.width);
    push_rows(&mut fits, band, &mut |_, around| sum_fits(around.map(term)));
    if fits.iter().fold(true, |all, &fits| all & fits) {
        return None;
    }
    let index = fits.iter().position(|&fits| !fits)?;
    Some(Pos::new(rows.top + index / rows.width, index % rows.width))
}

/// A sum fits if it wraps downwards as often as upwards.
#[inline(always)]
fn sum_fits<S: Summable, const N: usize>(terms: [S; N]) -> bool {
    let mut sum = S::EMPTY_SUM;
    let mut wraps_of = |&term: &S| {
        let wraps = sum.wraps(term);
        sum = sum.add_term(term);
        wraps
    };
    // Counting in bytes vectorises best.
    let counts =
        terms.chunks(i8::MAX as usize).map(|terms| terms.iter().map(&mut wraps_of).sum::<i8>());
    counts.map(i32::from).sum::<i32>() == 0
}
