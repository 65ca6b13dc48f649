//! Separable kernels: a fold down the columns, and then one along each row of its results.

use alloc::vec::Vec;

use super::{Folder, Tap};
use crate::geometry::Size;
use crate::grid::{Grid, View};
use crate::local::edge::{Excerpt, RowsOf};
use crate::local::{Edge, strips};

/// The folder is fastest on rows in pairs.
const ROWS_AT_ONCE: usize = 2;

/// # Separable kernels
impl<T: Clone> Grid<T> {
    /// Filters with one list of weights down the columns, and then with another along the rows. A Gaussian
    /// blur can be split in this way, so that each cell needs 19 + 19 steps where a square kernel needs 19 × 19.
    ///
    /// ```
    /// use grid_core::{Edge, Grid, Pos};
    ///
    /// fn blurred(image: &Grid<f32>, sigma: f32) -> Grid<f32> {
    ///     let radius = (3.0 * sigma) as i32;
    ///     let bell = (-radius..=radius).map(|at| (-0.5 * (at as f32 / sigma).powi(2)).exp());
    ///     let total: f32 = bell.clone().sum();
    ///     let weights: Vec<f32> = bell.map(|weight| weight / total).collect();
    ///     image.fold_separable(&weights, &weights, Edge::Mirror, 0.0, |sum, weight, cell| sum + weight * cell)
    /// }
    ///
    /// let mut image = Grid::filled(9, 9, 0.0)?;
    /// image[Pos::new(4, 4)] = 100.0;
    /// let glow = blurred(&image, 1.0).into_map(|level| level.round() as u8);
    /// assert_eq!(glow.row(4).unwrap(), [0, 0, 2, 10, 16, 10, 2, 0, 0]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// In each pass a result begins as `init`, and `combine` gets the result so far, a weight, and the cell under
    /// that weight. Weight number `len / 2` lies on the cell that is being worked out. A pass with no weights leaves
    /// `init`. Both passes give cells of the grid's own type, so to blur bytes, first [`map`](Self::map) them to `f32`.
    ///
    /// With `Edge::Fill`, it is as if the grid were surrounded by that value before the first pass.
    /// It takes O(cells × weights) time, and a few rows of scratch space.
    #[doc(alias = "gaussian", alias = "blur", alias = "sep_filter2d")]
    #[must_use = "this returns a new grid"]
    pub fn fold_separable<W>(
        &self,
        down: &[W],
        across: &[W],
        edge: Edge<T>,
        init: T,
        combine: impl FnMut(T, &W, &T) -> T,
    ) -> Self {
        self.as_view().fold_separable(down, across, edge, init, combine)
    }
}

/// # Separable kernels
impl<T: Clone> View<'_, T> {
    /// As [`Grid::fold_separable`].
    #[must_use = "this returns a new grid"]
    pub fn fold_separable<W>(
        self,
        down: &[W],
        across: &[W],
        edge: Edge<T>,
        init: T,
        mut combine: impl FnMut(T, &W, &T) -> T,
    ) -> Grid<T> {
        if self.is_empty() {
            return self.to_grid();
        }
        let side_edge = edge.clone().map(|value| {
            down.iter().fold(init.clone(), |so_far, weight| combine(so_far, weight, &value))
        });
        let [mut down, mut across] = [down, across].map(|weights| Pass::new(weights, init.clone()));
        if strips::is_tall::<T, T>(self.size())
            && strips::can_reach(down.len as u128, self.height())
        {
            // The columns of the grid are the rows of a strip, so the passes change places.
            return strips::by_strips(self, down.first..=-down.first, &edge, |strip, count| {
                let size = Size::new(strip.height(), count);
                let mut halfway = Grid { size, cells: Vec::with_capacity(strip.len()) };
                down.along(&mut halfway.cells, size, strip.strided(), &mut combine);
                let rows = RowsOf::new(halfway.as_view(), &side_edge);
                let mut cells = Vec::with_capacity(halfway.len());
                across.through(&mut cells, size, &rows, 0, &mut combine);
                Grid { size, cells }
            });
        }
        let rows = RowsOf::new(self, &edge);
        let stride = self.width() + across.len;
        let excerpt = Excerpt::new(&side_edge, self.width(), across.first, stride);
        let (mut halfway, mut padded) = (Vec::new(), Vec::new());
        let mut cells = Vec::with_capacity(self.len());
        for top in (0..self.height()).step_by(ROWS_AT_ONCE) {
            let size = Size::new(ROWS_AT_ONCE.min(self.height() - top), self.width());
            halfway.clear();
            down.through(&mut halfway, size, &rows, top, &mut combine);
            padded.clear();
            halfway.chunks_exact(size.cols).for_each(|row| excerpt.push(&mut padded, row));
            across.along(&mut cells, size, (&padded, stride), &mut combine);
        }
        Grid { size: self.size(), cells }
    }
}

/// A fold by one list of weights.
struct Pass<'w, W, T> {
    folder: Folder<&'w W, T>,
    /// The offset of the first weight from the cell.
    first: isize,
    len: usize,
}

impl<'w, W, T: Clone> Pass<'w, W, T> {
    fn new(weights: &'w [W], init: T) -> Self {
        let taps = weights.iter().enumerate().map(|(start, weight)| Tap { start, weight });
        Self {
            folder: Folder::new(taps, init),
            first: -((weights.len() / 2) as isize),
            len: weights.len(),
        }
    }

    /// Appends results of `size`, folding along padded rows that start `stride` apart.
    fn along(
        &mut self,
        out: &mut Vec<T>,
        size: Size,
        (padded, stride): (&[T], usize),
        combine: &mut impl FnMut(T, &'w W, &T) -> T,
    ) {
        self.folder.push_rows(out, size, stride, |start| &padded[start..], combine);
    }

    /// Appends results of `size` from row `top` on, folding through the rows above and below each.
    fn through(
        &mut self,
        out: &mut Vec<T>,
        size: Size,
        rows: &RowsOf<'_, T>,
        top: usize,
        combine: &mut impl FnMut(T, &'w W, &T) -> T,
    ) {
        let line = |index: usize| rows.get((top + index) as isize + self.first);
        let lines = Vec::from_iter((0..size.rows + self.len).map(line));
        self.folder.push_rows(out, size, 1, |index| lines[index], combine);
    }
}
