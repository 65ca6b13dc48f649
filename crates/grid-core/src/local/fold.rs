//! Convolution and correlation: folding the neighbours of every cell, one offset after another.

mod blocks;
mod folder;
mod groups;
mod separable;

use alloc::vec::Vec;

use crate::geometry::{Neighbourhood, Offset, Size, reach};
use crate::grid::{Grid, View};
use crate::local::band::{Band, Rows};
use crate::local::{Edge, strips};
pub(super) use folder::{Folder, Tap};

/// # Folds over many neighbours
impl<T: Clone> Grid<T> {
    /// Folds the neighbours of every cell into one value, as [`Iterator::fold`] does, and returns a grid of the
    /// results. Each result begins as `init`. `combine` gets the result so far, the index of the offset in
    /// `hood`, and the neighbour at that offset.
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
    /// For one cell, the neighbours come in the order of `hood`. But the calls for different cells are
    /// interleaved, which lets the compiler vectorise plain arithmetic for any `N`. It takes O(cells × N) time,
    /// and panics as a [`stencil`](Self::stencil) does.
    #[doc(alias = "fold_neighbors")]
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

    /// As [`fold_neighbours`](Self::fold_neighbours), with a `kernel` of any size: a `&Grid` or a [`View`]
    /// of weights. `combine` gets the result so far, a weight, and the cell under that weight.
    ///
    /// ```
    /// use grid_core::{Edge, Grid};
    ///
    /// // The Sobel filter finds edges. Its results are wider than the bytes of the photo.
    /// let sobel = Grid::from_rows([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]])?;
    /// let photo = Grid::from_rows([[0_u8, 0, 200, 200]])?;
    /// let edges = photo.fold_kernel(&sobel, Edge::Clamp, 0_i32, |sum, weight, &grey| {
    ///     sum + weight * i32::from(grey)
    /// });
    /// assert_eq!(edges.as_slice(), [0, 800, 800, 0]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// The kernel's cell (rows / 2, cols / 2) lies on the cell that is being worked out. The kernel is not
    /// flipped, so this is SciPy's `correlate` and OpenCV's `filter2D`. For SciPy's `convolve`, pass `rotated(2)` of
    /// the kernel. That would move the centre of an even side, so first add a row of zeros below or a column on the right:
    ///
    /// ```
    /// use grid_core::{Edge, Grid, Size};
    ///
    /// let kernel = Grid::from_rows([[1, 2]])?;
    /// let odd = Size::new(kernel.height() | 1, kernel.width() | 1);
    /// let turned = kernel.cropped(odd.rect(), Edge::Fill(0))?.rotated(2);
    ///
    /// let pulse = Grid::from_rows([[0, 1, 0]])?;
    /// let echo = pulse.fold_kernel(&turned, Edge::Fill(0), 0, |sum, weight, cell| sum + weight * cell);
    /// assert_eq!(echo.as_slice(), [1, 2, 0]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// Each cell meets the weights in reading order. The kernel may be larger than the grid. An empty kernel
    /// leaves `init` in every cell. It takes O(cells × weights) time, and panics as a [`stencil`](Self::stencil)
    /// does. For a Gaussian blur, [`fold_separable`](Self::fold_separable) is many times faster.
    #[doc(alias = "convolve", alias = "correlate", alias = "filter2d")]
    #[must_use = "this returns a new grid"]
    pub fn fold_kernel<'k, W: 'k, U: Clone>(
        &self,
        kernel: impl Into<View<'k, W>>,
        edge: Edge<T>,
        init: U,
        combine: impl FnMut(U, &W, &T) -> U,
    ) -> Grid<U> {
        self.as_view().fold_kernel(kernel, edge, init, combine)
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
        // The `min` changes nothing, but lets the compiler drop the bounds check in `weights[index]`.
        let combine = move |so_far, index: usize, cell: &T| {
            combine(so_far, index.min(N.saturating_sub(1)), cell)
        };
        self.fold(&mut hood.offsets(), 0..N, edge, init, combine)
    }

    /// As [`Grid::fold_kernel`].
    #[must_use = "this returns a new grid"]
    pub fn fold_kernel<'k, W: 'k, U: Clone>(
        self,
        kernel: impl Into<View<'k, W>>,
        edge: Edge<T>,
        init: U,
        combine: impl FnMut(U, &W, &T) -> U,
    ) -> Grid<U> {
        let kernel = kernel.into();
        let centre = kernel.rect().centre();
        let mut offsets = Vec::from_iter(kernel.positions().map(|pos| pos - centre));
        self.fold(&mut offsets, kernel.iter(), edge, init, combine)
    }

    /// There is a weight for each offset.
    #[inline]
    fn fold<W: Copy, U: Clone>(
        self,
        offsets: &mut [Offset],
        weights: impl Iterator<Item = W> + Clone,
        edge: Edge<T>,
        init: U,
        mut combine: impl FnMut(U, W, &T) -> U,
    ) -> Grid<U> {
        // Folds the first `width` columns.
        let mut fold = |grid: View<'_, T>, width: usize, offsets: &mut [Offset]| {
            let mut band = Band::new(grid, 0..grid.height(), offsets, edge.clone());
            let tap = |(&by, weight)| Tap { start: band.start_of(by), weight };
            let mut folder =
                Folder::new(offsets.iter().zip(weights.clone()).map(tap), init.clone());
            let mut cells = Vec::with_capacity(grid.height() * width);
            while let Some(rows) = band.advance(grid) {
                folder.push_band(&mut cells, &Rows { width, ..rows }, &mut combine);
            }
            Grid { size: Size::new(grid.height(), width), cells }
        };
        let (rows, _) = reach(offsets);
        if !strips::is_tall::<T, U>(self.size()) || !strips::can_reach(rows as u128, self.height())
        {
            return fold(self, self.width(), offsets);
        }
        let rows = rows as isize;
        strips::by_strips(self, -rows..=rows, &edge, |strip, count| {
            let in_strip = offsets.iter().map(|by| Offset::new(by.col, by.row + rows));
            fold(strip, count, &mut Vec::from_iter(in_strip))
        })
    }
}
