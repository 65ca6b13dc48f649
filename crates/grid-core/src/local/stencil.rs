//! Applying a rule to every cell and its neighbours.
//!
//! The rule runs at vector speed because it never meets an edge. A few rows at a time are copied
//! with margins that the [`Edge`] fills. Each neighbour is then one plain slice of such a copy:
//!
//! ```text
//! . a b c .      up:    a b c
//! . d e f .      left:  . d e
//! . g h i .      right: e f .
//! ```
//!
//! Stencils do not choose AVX2 at run time. With two copies of the loop, a large rule is no longer inlined.
//! Small changes here lose the vectorisation without a sign: run `cargo xtask bench stencil`.

mod slices;

use alloc::vec::Vec;
use core::array;

use crate::geometry::Neighbourhood;
use crate::grid::{Grid, View, ViewMut};
use crate::local::Edge;
pub(super) use slices::{Slices, Stencil};

/// # Stencils
///
/// A stencil applies one rule to every cell and its neighbours. An [`Edge`] says what lies beyond
/// the grid.
impl<T: Clone> Grid<T> {
    /// A grid of what `rule` makes of each cell and its neighbours, called in reading order.
    ///
    /// ```
    /// use grid_core::{Edge, FOUR, Grid};
    ///
    /// let heights = Grid::from_rows([[1, 5, 2], [4, 3, 6]])?;
    /// let peaks = heights.stencil(FOUR, Edge::Fill(0), |centre, around| {
    ///     if around.iter().all(|&height| height < centre) { '^' } else { '.' }
    /// });
    /// assert_eq!(peaks.to_string(), ".^.\n^.^");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// It takes O(cells × N) time. Its scratch space is 32 KiB or 6 × radius + 2 rows, whichever is
    /// more.
    ///
    /// # Speed
    ///
    /// The compiler vectorises a rule of plain arithmetic on small numbers. Two habits help it:
    ///
    /// - Count by adding `u8`s, as [`count_neighbours`](Self::count_neighbours) does.
    ///   `.filter(..).count()` works in `usize`, and is many times slower.
    /// - If the rule uses weights, write it as a `move` closure. `stencil` does not vectorise a rule
    ///   that borrows them. `stencil_into`, `stencil_rows_into` and `stencil_in_place` do.
    ///
    /// For more than 25 offsets, use [`fold_neighbours`](Self::fold_neighbours). The compiler does not vectorise
    /// a stencil with so many, so it takes over ten times as long.
    ///
    /// # Panics
    ///
    /// Every stencil panics if the grid, with margins as wide as the neighbourhood, has more than
    /// `isize::MAX` cells.
    #[must_use = "this returns a new grid; `stencil_in_place` changes this one"]
    pub fn stencil<U, const N: usize>(
        &self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        rule: impl FnMut(&T, [&T; N]) -> U,
    ) -> Grid<U> {
        self.as_view().stencil(hood, edge, rule)
    }

    /// As [`stencil`](Self::stencil), into a `&mut Grid` or a [`ViewMut`] that you already have.
    ///
    /// ```
    /// use grid_core::{Edge, FIVE, Grid};
    ///
    /// let mut heat = Grid::from_rows([[0, 0, 25, 0, 0]])?;
    /// let mut next = heat.clone();
    /// heat.stencil_into(&mut next, FIVE, Edge::Clamp, |_, all| all.into_iter().sum::<u32>() / 5);
    /// std::mem::swap(&mut heat, &mut next);
    /// assert_eq!(heat.as_slice(), [0, 5, 15, 5, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `out` has another size.
    #[track_caller]
    pub fn stencil_into<'o, U: 'o, const N: usize>(
        &self,
        out: impl Into<ViewMut<'o, U>>,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        rule: impl FnMut(&T, [&T; N]) -> U,
    ) {
        self.as_view().stencil_into(out, hood, edge, rule);
    }

    /// As [`stencil`](Self::stencil), but only for some rows. It begins at `first_row`, and goes on until `out`
    /// is full. Your threads can each take a chunk of the output, as in the `threads` example.
    ///
    /// ```
    /// use grid_core::{Edge, FIVE, Grid};
    ///
    /// let grid = Grid::from_rows([[1, 2], [3, 4]])?;
    /// let mut sums = [0; 4];
    /// std::thread::scope(|scope| {
    ///     for (row, out) in sums.chunks_mut(grid.width()).enumerate() {
    ///         let grid = &grid;
    ///         scope.spawn(move || {
    ///             grid.stencil_rows_into(row, out, FIVE, Edge::Fill(0), |_, all| all.into_iter().sum())
    ///         });
    ///     }
    /// });
    /// assert_eq!(sums, [6, 7, 8, 9]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `out` is not a whole number of rows, or they go beyond the grid.
    #[doc(alias = "parallel", alias = "rayon")]
    #[track_caller]
    pub fn stencil_rows_into<U, const N: usize>(
        &self,
        first_row: usize,
        out: &mut [U],
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        rule: impl FnMut(&T, [&T; N]) -> U,
    ) {
        self.as_view().stencil_rows_into(first_row, out, hood, edge, rule);
    }

    /// As [`stencil`](Self::stencil), replacing this grid's cells. `rule` sees only old values.
    ///
    /// ```
    /// use grid_core::{EIGHT, Edge, Grid};
    ///
    /// let mut life = Grid::from_rows([[0, 0, 0], [1, 1, 1], [0, 0, 0]])?;
    /// life.stencil_in_place(EIGHT, Edge::Fill(0), |&alive, around| {
    ///     let living: u8 = around.into_iter().sum();
    ///     u8::from(living == 3 || living + alive == 3)
    /// });
    /// assert_eq!(life.to_string(), "010\n010\n010");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn stencil_in_place<const N: usize>(
        &mut self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        rule: impl FnMut(&T, [&T; N]) -> T,
    ) {
        self.as_view_mut().stencil_in_place(hood, edge, rule);
    }
}

/// # Stencils
///
/// ```
/// use grid_core::{Edge, NINE, Size, View, ViewMut};
///
/// let (size, stride) = (Size::new(1, 3), 4);
/// let camera = [10, 40, 10, 99];
/// let frame = View::from_slice(&camera, size, stride)?;
/// let blur = |_: &u32, all: [&u32; 9]| all.into_iter().sum::<u32>() / 9;
/// assert_eq!(frame.stencil(NINE, Edge::Clamp, blur).as_slice(), [20, 20, 20]);
///
/// let mut pixels = [0; 4];
/// let mut screen = ViewMut::from_slice(&mut pixels, size, stride)?;
/// frame.stencil_into(&mut screen, NINE, Edge::Clamp, blur);
/// assert_eq!(pixels, [20, 20, 20, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<T: Clone> View<'_, T> {
    /// As [`Grid::stencil`].
    #[must_use = "this returns a new grid"]
    pub fn stencil<U, const N: usize>(
        self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut rule: impl FnMut(&T, [&T; N]) -> U,
    ) -> Grid<U> {
        let mut cells = Vec::with_capacity(self.len());
        let mut stencil = Stencil::new(self, 0..self.height(), hood, edge);
        while let Some(band) = stencil.advance(self) {
            push_rows(&mut cells, &band, &mut rule);
        }
        Grid { size: self.size(), cells }
    }

    /// As [`Grid::stencil_into`].
    ///
    /// # Panics
    ///
    /// If `out` has another size.
    #[track_caller]
    pub fn stencil_into<'o, U: 'o, const N: usize>(
        self,
        out: impl Into<ViewMut<'o, U>>,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut rule: impl FnMut(&T, [&T; N]) -> U,
    ) {
        let mut out = out.into();
        assert!(
            out.size() == self.size(),
            "cannot stencil a {} grid into a {} one",
            self.size(),
            out.size()
        );
        let (out, stride) = out.strided_mut();
        let mut stencil = Stencil::new(self, 0..self.height(), hood, edge);
        while let Some(band) = stencil.advance(self) {
            write_rows(&mut out[band.rows.top * stride..], stride, band, &mut rule);
        }
    }

    /// As [`Grid::stencil_rows_into`].
    ///
    /// # Panics
    ///
    /// If `out` is not a whole number of rows, or they go beyond the view.
    #[track_caller]
    pub fn stencil_rows_into<U, const N: usize>(
        self,
        first_row: usize,
        out: &mut [U],
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut rule: impl FnMut(&T, [&T; N]) -> U,
    ) {
        let height = out.len().checked_div(self.width()).unwrap_or(0);
        let is_inside = first_row <= self.height() && height <= self.height() - first_row;
        assert!(
            is_inside && height * self.width() == out.len(),
            "{} cells from row {first_row} on are not whole rows of a {} grid",
            out.len(),
            self.size()
        );
        let width = self.width();
        let mut stencil = Stencil::new(self, first_row..first_row + height, hood, edge);
        while let Some(band) = stencil.advance(self) {
            write_rows(&mut out[(band.rows.top - first_row) * width..], width, band, &mut rule);
        }
    }
}

/// # Stencils
impl<T: Clone> ViewMut<'_, T> {
    /// As [`Grid::stencil_in_place`].
    pub fn stencil_in_place<const N: usize>(
        &mut self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut rule: impl FnMut(&T, [&T; N]) -> T,
    ) {
        let mut stencil = Stencil::new(self.as_view(), 0..self.height(), hood, edge);
        while let Some(band) = stencil.advance(self.as_view()) {
            let (out, stride) = self.strided_mut();
            write_rows(&mut out[band.rows.top * stride..], stride, band, &mut rule);
        }
    }
}

// Kept apart from their callers, so that the compiler knows that `out` overlaps no input.
#[inline(never)]
fn write_rows<T, U, const N: usize>(
    out: &mut [U],
    stride: usize,
    band: Slices<'_, T, N>,
    rule: &mut impl FnMut(&T, [&T; N]) -> U,
) {
    let width = band.rows.width;
    for row in 0..band.rows.height {
        let (centres, around) = band.row(row);
        let out = &mut out[row * stride..][..width];
        for col in 0..width {
            out[col] = rule(&centres[col], array::from_fn(|index| &around[index][col]));
        }
    }
}

#[inline(never)]
pub(super) fn push_rows<T, U, const N: usize>(
    out: &mut Vec<U>,
    band: &Slices<'_, T, N>,
    rule: &mut impl FnMut(&T, [&T; N]) -> U,
) {
    let width = band.rows.width;
    for row in 0..band.rows.height {
        let (rule, (centres, around)) = (&mut *rule, band.row(row));
        out.extend(
            (0..width)
                .map(move |col| rule(&centres[col], array::from_fn(|index| &around[index][col]))),
        );
    }
}
