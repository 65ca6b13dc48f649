//! Combining the square around each cell, at a cost that hardly depends on its radius.
//!
//! A square is combined down its columns, and those results across. Each step of either combines whole
//! rows, so it vectorises. Nothing is subtracted, so `min` works as well as a sum, and floats do not drift.

mod across;
mod down;
mod reach;

use alloc::vec::Vec;

use crate::grid::Grid;
use crate::local::Edge;
use across::Across;
use reach::window_of;

/// # Windows of any radius
impl<T: Copy> Grid<T> {
    /// For each cell, all the cells of the square that reaches `radius` from it on each side, combined
    /// into one. A sum makes a blur or a count, `min` erodes, and `max` dilates.
    ///
    /// ```
    /// use grid_core::{Edge, Grid};
    ///
    /// let map: Grid<char> = "....#\n.....\n.....\n.....".parse()?;
    ///
    /// // Where can the middle of a 3×3 unit stand?
    /// let is_open = map.map(|&cell| cell == '.');
    /// let fits = is_open.reduce_windows(1, Edge::Fill(false), |a, b| a & b);
    /// assert_eq!(fits.into_map(u8::from).to_string(), "00000\n01100\n01110\n00000");
    ///
    /// // A blur.
    /// let heat = Grid::from_rows([[0.0, 0.0, 9.0, 0.0]])?;
    /// let sums = heat.reduce_windows(1, Edge::Reflect, |a, b| a + b);
    /// assert_eq!(sums.into_map(|sum| sum / 9.0).as_slice(), [0.0, 3.0, 3.0, 3.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// `combine` must not care about order or grouping. It only ever joins parts of one window, so a
    /// NaN spoils only the windows that hold it, and a sum of numbers with one sign overflows only
    /// if a window's does. For sums of bytes, first [`map`](Self::map) them to a wider type.
    ///
    /// Any radius is served, also one far wider than the grid. It takes O(cells × log radius) time.
    /// Its scratch space is 2 × radius + 1 rows, at most the whole grid, and a few more.
    ///
    /// # Panics
    ///
    /// If a side is longer than `isize::MAX / 8`, which in practice needs cells such as `()`.
    #[doc(alias = "blur", alias = "box_filter", alias = "erode", alias = "dilate")]
    #[must_use = "this returns a new grid"]
    pub fn reduce_windows(
        &self,
        radius: usize,
        edge: Edge<T>,
        combine: impl Fn(T, T) -> T,
    ) -> Self {
        if self.is_empty() || radius == 0 {
            return self.clone();
        }
        let is_countable = self.height().max(self.width()) <= isize::MAX as usize / 8;
        assert!(is_countable, "a {} grid is too large for windows", self.size);

        // Beside the grid, a window has whole columns of the fill value.
        let side_edge = edge.map(|value| window_of(value, radius, &combine));
        let mut across = Across::new(self.width(), radius, side_edge, self.cells[0]);
        let mut cells = Vec::with_capacity(self.len());
        down::for_each_row(self, radius, edge, &combine, |row| {
            across.push_row(&mut cells, row, &combine);
        });
        Self { size: self.size, cells }
    }
}
