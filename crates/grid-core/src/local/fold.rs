//! Convolution and correlation: folding the neighbours of every cell, one offset after another.

mod groups;

use alloc::vec::Vec;

use crate::geometry::{Neighbourhood, Offset};
use crate::grid::{Grid, View};
use crate::local::Edge;
use crate::local::band::Band;
pub(super) use groups::{Folder, Tap};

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
    /// use grid_core::{Edge, Grid, Pos};
    ///
    /// /// A Gaussian blur, whose radius is chosen at run time.
    /// fn blurred(image: &Grid<f32>, radius: usize) -> Grid<f32> {
    ///     let (side, centre) = (2 * radius + 1, Pos::new(radius, radius));
    ///     let sigma = side as f32 / 6.0;
    ///     let bell = |pos: Pos| (-((pos - centre).squared_length() as f32) / (2.0 * sigma * sigma)).exp();
    ///     let kernel = Grid::from_fn(side, side, bell).unwrap();
    ///     let total: f32 = kernel.iter().sum();
    ///     let kernel = kernel.into_map(|weight| weight / total);
    ///     image.fold_kernel(&kernel, Edge::Mirror, 0.0, |sum, weight, cell| sum + weight * cell)
    /// }
    ///
    /// let mut image = Grid::filled(9, 9, 0.0)?;
    /// image[Pos::new(4, 4)] = 100.0;
    /// let glow = blurred(&image, 2).into_map(|level| level.round() as u8);
    /// assert_eq!(glow.row(4).unwrap(), [0, 0, 1, 11, 23, 11, 1, 0, 0]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// The kernel's cell (rows / 2, cols / 2) lies on the cell that is being worked out. The kernel is not
    /// flipped, so this is SciPy's `correlate` and OpenCV's `filter2D`. For a true convolution, first turn
    /// the kernel with [`rotate_half`](Self::rotate_half).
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
    /// Each cell meets the weights in reading order. The kernel may have even sides, or be larger than the
    /// grid. An empty kernel leaves `init` in every cell. It takes O(cells × weights) time, and panics as a
    /// [`stencil`](Self::stencil) does.
    #[doc(alias = "convolve", alias = "correlate", alias = "filter2d", alias = "gaussian")]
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
        weights: impl Iterator<Item = W>,
        edge: Edge<T>,
        init: U,
        mut combine: impl FnMut(U, W, &T) -> U,
    ) -> Grid<U> {
        let mut band = Band::new(self, 0..self.height(), offsets, edge);
        let tap = |(&by, weight)| Tap { start: band.start_of(by), weight };
        let mut folder = Folder::new(offsets.iter().zip(weights).map(tap), init);
        let mut cells = Vec::with_capacity(self.len());
        while let Some(rows) = band.advance(self) {
            folder.push_rows(&mut cells, &rows, &mut combine);
        }
        Grid { size: self.size(), cells }
    }
}
