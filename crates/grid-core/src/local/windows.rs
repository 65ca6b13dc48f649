//! Sliding-window sums, minima and maxima, at a cost that hardly depends on the size of the window.
//!
//! A window is combined down its columns, and those results across. Each step of either combines whole
//! rows, so it vectorises. Nothing is subtracted, so `min` works as well as a sum, and floats do not drift.

mod across;
mod down;
mod reach;
mod rows;
mod thin;

use alloc::vec::Vec;

use crate::geometry::{Pos, Rect};
use crate::grid::{Grid, View};
use crate::local::Edge;
use across::Across;
use reach::{Offsets, repeated};

/// Which cells around a cell [`Grid::reduce_windows`] combines. Pass either of these for it:
///
/// - a radius, for the square that reaches so far from the cell on each side;
/// - a [`Rect`], in which the cell itself is at (0, 0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    rows: Offsets,
    cols: Offsets,
}

impl From<usize> for Window {
    fn from(radius: usize) -> Self {
        let offsets = Offsets { first: -(radius as i128), last: radius as i128 };
        Self { rows: offsets, cols: offsets }
    }
}

impl From<Rect> for Window {
    fn from(rect: Rect) -> Self {
        let offsets = |first: isize, len: usize| {
            let first = first as i128;
            Offsets { first, last: first + len as i128 - 1 }
        };
        let corner = rect.corner();
        Self { rows: offsets(corner.row, rect.height()), cols: offsets(corner.col, rect.width()) }
    }
}

/// # Windows of any size
impl<T: Copy> Grid<T> {
    /// Combines the cells in a window around every cell, and returns a grid of the results. Use `+` for a blur or
    /// a count, `min` to erode, and `max` to dilate. The [`Window`] is either a radius, which makes a square,
    /// or a [`Rect`] in which the cell itself is at (0, 0).
    ///
    /// ```
    /// use grid_core::{Edge, Grid, Size};
    ///
    /// let map: Grid<char> = "....#\n.....\n.....\n.....".parse()?;
    ///
    /// // Where can the middle of a 3×3 unit stand?
    /// let is_open = map.map(|&cell| cell == '.');
    /// let fits = is_open.reduce_windows(1, Edge::Fill(false), |a, b| a & b);
    /// assert_eq!(fits.into_map(u8::from).to_string(), "00000\n01100\n01110\n00000");
    ///
    /// // And the top left of a 2×2 unit?
    /// let fits = is_open.reduce_windows(Size::new(2, 2).rect(), Edge::Fill(false), |a, b| a & b);
    /// assert_eq!(fits.into_map(u8::from).to_string(), "11100\n11110\n11110\n00000");
    ///
    /// // A blur along the rows, from one cell left to one cell right.
    /// let heat = Grid::from_rows([[0.0, 0.0, 9.0, 0.0]])?;
    /// let sums = heat.reduce_windows(Size::new(1, 3).rect() - (0, 1), Edge::Reflect, |a, b| a + b);
    /// assert_eq!(sums.into_map(|sum| sum / 3.0).as_slice(), [0.0, 3.0, 3.0, 3.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// `combine` must give the same result in any order and grouping, as `+`, `min` and `max` do. It only
    /// ever sees cells from a single window, so a NaN spoils only the windows that hold it.
    ///
    /// For a sum, the cell type must hold the sum of any part of a window. `[100, 100, -100]` overflows
    /// an `i8` on the way, although its total fits. So first [`map`](Self::map) bytes to a wider type.
    ///
    /// The window may be far larger than the grid. The time is O(cells × log n), where n is the window's longer
    /// side. Its scratch space is a few rows more than the window has, and at most about two
    /// copies of the grid.
    ///
    /// # Panics
    ///
    /// If the window is empty, or a side of the grid is longer than `isize::MAX / 8`.
    #[doc(alias = "blur", alias = "box_filter", alias = "erode", alias = "dilate")]
    #[must_use = "this returns a new grid"]
    #[track_caller]
    pub fn reduce_windows(
        &self,
        window: impl Into<Window>,
        edge: Edge<T>,
        combine: impl Fn(T, T) -> T,
    ) -> Self {
        self.as_view().reduce_windows(window, edge, combine)
    }
}

/// # Windows of any size
impl<T: Copy> View<'_, T> {
    /// As [`Grid::reduce_windows`].
    ///
    /// # Panics
    ///
    /// As [`Grid::reduce_windows`].
    #[must_use = "this returns a new grid"]
    #[track_caller]
    pub fn reduce_windows(
        self,
        window: impl Into<Window>,
        edge: Edge<T>,
        combine: impl Fn(T, T) -> T,
    ) -> Grid<T> {
        let (Window { rows, cols }, size) = (window.into(), self.size());
        assert!(
            rows.len() > 0 && cols.len() > 0,
            "a {}×{} window has no cells",
            rows.len(),
            cols.len()
        );
        if self.is_empty() {
            return self.to_grid();
        }
        let is_countable = size.rows.max(size.cols) <= isize::MAX as usize / 8;
        assert!(is_countable, "a {size} grid is too large for windows");

        let window = Window { rows, cols };
        if thin::has_short_rows(self) {
            thin::reduce_transposed(self, window, edge, &combine)
        } else {
            reduce(self, window, edge, &combine)
        }
    }
}

/// The grid has a cell.
fn reduce<T: Copy>(
    grid: View<'_, T>,
    window: Window,
    edge: Edge<T>,
    combine: &impl Fn(T, T) -> T,
) -> Grid<T> {
    if thin::has_long_rows(grid, window) {
        return thin::reduce_in_strips(grid, window, edge, combine);
    }
    let Window { rows, cols } = window;
    let mut cells = Vec::with_capacity(grid.len());
    if cols == Offsets::OWN {
        down::for_each_row(grid, rows, edge, combine, |row| cells.extend_from_slice(row));
    } else {
        // Beside the grid, a window has whole columns of the fill value.
        let side_edge = edge.map(|value| repeated(value, rows.len(), combine));
        let mut across =
            Across::new(grid.width(), grid.width(), cols, side_edge, grid[Pos::new(0, 0)]);
        down::for_each_row(grid, rows, edge, combine, |row| {
            cells.extend_from_slice(across.windows(row, combine));
        });
    }
    Grid { size: grid.size(), cells }
}
