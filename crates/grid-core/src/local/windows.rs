//! Sliding-window sums, minima and maxima, at a cost that hardly depends on the size of the window.
//!
//! A window is combined down its columns, and those results across. Each step of either combines whole
//! rows, so it vectorises. Only integers are ever subtracted, so `min` works as well as a sum, and floats do not drift.

mod across;
mod down;
mod reach;
mod rows;
mod rule;
mod sums;

use alloc::vec::Vec;

use crate::geometry::{Pos, Rect, Size};
use crate::grid::{Grid, View};
use crate::local::{Edge, strips};
use across::Across;
use reach::{Offsets, repeated};
use rule::{ByClosure, Rule};

/// Which cells around a cell [`Grid::sum_windows`] and [`Grid::reduce_windows`] combine. Pass either of these:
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
    /// Combines the cells in a window around every cell, and returns a grid of the results. Use `min` to erode,
    /// and `max` to dilate. For a sum, use [`sum_windows`](Self::sum_windows). The [`Window`] is either a radius,
    /// which makes a square, or a [`Rect`] in which the cell itself is at (0, 0).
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
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// `combine` must give the same result in any order and grouping, as `min`, `max` and `&` do. It never
    /// combines cells that share no window, so a NaN spoils only the windows that hold it.
    ///
    /// The window may be far larger than the grid. The time is O(cells × log n), where n is the window's longer
    /// side. Its scratch space is a few rows more than the window has. On a large grid, that is at most
    /// about twice the grid's own memory.
    ///
    /// # Panics
    ///
    /// If the window is empty, or a side of the grid is longer than `isize::MAX / 8`.
    #[doc(alias = "erode", alias = "dilate")]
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
        reduce(self, window.into(), edge, &ByClosure(combine))
    }
}

/// Chooses which way round to work, so that a thin grid takes little time and memory.
#[track_caller]
fn reduce<T: Clone, R: Rule<T>>(
    grid: View<'_, T>,
    window: Window,
    edge: Edge<T>,
    rule: &R,
) -> Grid<R::Result> {
    let (Window { rows, cols }, size) = (window, grid.size());
    assert!(
        rows.len() > 0 && cols.len() > 0,
        "a {}×{} window has no cells",
        rows.len(),
        cols.len()
    );
    if grid.is_empty() {
        return Grid { size, cells: Vec::new() };
    }
    let is_countable = size.rows.max(size.cols) <= isize::MAX as usize / 8;
    assert!(is_countable, "a {size} grid is too large for windows");

    let by_strips = |long: Offsets, short: Offsets| {
        let window =
            Window { rows: short, cols: Offsets { first: 0, last: long.last - long.first } };
        strips::by_strips(grid, long.first as isize..=long.last as isize, &edge, |strip, count| {
            reduce_rows(strip, count, window, &edge, rule)
        })
    };
    if strips::is_tall::<T, R::Total>(size) && strips::can_reach(rows.reach(), size.rows) {
        by_strips(rows, cols)
    } else if !strips::is_wide(size) {
        reduce_rows(grid, size.cols, window, &edge, rule)
    } else if strips::can_reach(cols.reach(), size.cols) {
        by_strips(cols, rows)
    } else {
        // So long a window is slower down a column than along a row, but needs far less memory there.
        let window = Window { rows: cols, cols: rows };
        let results = reduce_rows(grid.transposed().as_view(), size.rows, window, &edge, rule);
        results.transposed()
    }
}

/// The results for the first `count` columns. The grid has a cell.
fn reduce_rows<T: Clone, R: Rule<T>>(
    grid: View<'_, T>,
    count: usize,
    Window { rows, cols }: Window,
    edge: &Edge<T>,
    rule: &R,
) -> Grid<R::Result> {
    let combine = &|a, b| rule.combine(a, b);
    // Beside the grid, a window has whole columns of the fill value.
    let side_edge = edge.clone().map(|value| repeated(rule.term(&value), rows.len(), combine));
    let blank = rule.term(&grid[Pos::new(0, 0)]);
    let mut across = Across::new(grid.width(), count, cols, side_edge, blank);
    let mut cells = Vec::with_capacity(grid.height() * count);
    down::for_each_row(grid, rows, edge, rule, &mut across, |across| {
        across.push_windows(&mut cells, rule)
    });
    Grid { size: Size::new(grid.height(), count), cells }
}
