//! Bilinear sampling.

use crate::geometry::floor;
use crate::grid::{Grid, View};
use crate::local::edge::{Edge, Source};

/// # Between the cells
impl<T> Grid<T> {
    /// Bilinear sampling: the value at any point, blended from the four nearest centres of cells. `value` turns a cell
    /// into a number. The centre of cell (0, 0) is at (0.5, 0.5), and there you get exactly that cell's number.
    ///
    /// ```
    /// use grid_core::{Edge, Grid};
    ///
    /// let heights = Grid::from_rows([[10_u8, 20], [30, 40]])?;
    /// let height_at = |row, col| heights.interpolate(row, col, &Edge::Clamp, |&cell| cell.into());
    /// assert_eq!(height_at(0.5, 0.5), 10.0);
    /// assert_eq!(height_at(0.5, 0.75), 12.5);
    /// assert_eq!(height_at(1.0, 1.0), 25.0);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// `edge` affects the points that are outside the grid, or within half a cell of its border. A coordinate that is
    /// NaN or infinite gives NaN.
    ///
    /// This is SciPy's `map_coordinates` of order 1, except that SciPy puts the first centre at (0, 0). There, the
    /// modes for `Fill` and `Wrap` are called `grid-constant` and `grid-wrap`.
    ///
    /// # Panics
    ///
    /// If the grid is empty and `edge` is not a `Fill`.
    #[doc(alias = "bilinear", alias = "lerp", alias = "map_coordinates")]
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn interpolate(
        &self,
        row: impl Into<f64>,
        col: impl Into<f64>,
        edge: &Edge<T>,
        value: impl FnMut(&T) -> f64,
    ) -> f64 {
        self.as_view().interpolate(row, col, edge, value)
    }
}

/// # Between the cells
impl<T> View<'_, T> {
    /// As [`Grid::interpolate`].
    ///
    /// # Panics
    ///
    /// If the view is empty and `edge` is not a `Fill`.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn interpolate(
        self,
        row: impl Into<f64>,
        col: impl Into<f64>,
        edge: &Edge<T>,
        mut value: impl FnMut(&T) -> f64,
    ) -> f64 {
        let (row, col) = (row.into(), col.into());
        let (cells, down, right) =
            match (between_centres(row, self.height()), between_centres(col, self.width())) {
                (Some((top, down)), Some((left, right))) => {
                    let (cells, stride) = self.strided();
                    let four = &cells[top * stride + left..][..stride + 2];
                    ([&four[0], &four[1], &four[stride], &four[stride + 1]], down, right)
                }
                _ if row.is_finite() && col.is_finite() => self.four_cells_anywhere(row, col, edge),
                _ => return f64::NAN,
            };
        let [a, b, c, d] = [value(cells[0]), value(cells[1]), value(cells[2]), value(cells[3])];
        let bilinear =
            |blend: fn(f64, f64, f64) -> f64| blend(blend(a, b, right), blend(c, d, right), down);
        let result = bilinear(blend);
        if result.is_finite() { result } else { bilinear(blend_any) }
    }

    /// The four cells around a point, and how far down and right the point lies from the first of them.
    #[inline(never)]
    #[track_caller]
    fn four_cells_anywhere<'e>(
        self,
        row: f64,
        col: f64,
        edge: &'e Edge<T>,
    ) -> ([&'e T; 4], f64, f64)
    where
        Self: 'e,
    {
        let split = |at: f64, len: usize| {
            // A nearer point that sees the same cells has a position, however far out this one is.
            let near = match edge.period(len) {
                Some(period) => at % period as f64,
                None => at.clamp(-1.0, len as f64 + 1.0),
            };
            let before = floor(near - 0.5);
            (before, near - 0.5 - before as f64)
        };
        let ((top, down), (left, right)) = (split(row, self.height()), split(col, self.width()));
        self.assert_can_repeat(edge);
        let two_cells = |row: isize| match edge.source(row, self.height()) {
            Source::Cell(row) => {
                [left, left.saturating_add(1)].map(|col| edge.cell(self.row_inside(row), col))
            }
            Source::Value(value) => [value; 2],
        };
        let ([a, b], [c, d]) = (two_cells(top), two_cells(top.saturating_add(1)));
        ([a, b, c, d], down, right)
    }
}

/// The cell whose centre is before `at`, and how far before. `None` unless the next centre is inside too.
#[inline]
fn between_centres(at: f64, len: usize) -> Option<(usize, f64)> {
    let from_first = at - 0.5;
    let before = from_first as isize;
    (from_first >= 0.0 && (before as usize) + 1 < len)
        .then_some((before as usize, from_first - before as f64))
}

/// So much of the way from `from` to `to`. It is exact where they are equal.
#[inline]
fn blend(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// The same where an end may be infinite or NaN. An end that has no share does not spoil the result.
#[cold]
fn blend_any(from: f64, to: f64, share: f64) -> f64 {
    if share == 0.0 { from } else { from * (1.0 - share) + to * share }
}
