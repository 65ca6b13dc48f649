//! From points and boxes in floats to cells.

use core::ops::Range;

use crate::geometry::{Pos, Rect, Size};

impl Pos {
    /// The cell that holds a point, given as `f32` or `f64`. Cell (2, 5) holds the rows from 2.0 up to 3.0, and
    /// the columns from 5.0 up to 6.0, without those upper ends.
    ///
    /// ```
    /// use grid_core::Pos;
    ///
    /// // Rows come first, so y goes before x.
    /// let (x, y, tile) = (40.0_f32, -0.4_f32, 16.0);
    /// assert_eq!(Pos::containing(y / tile, x / tile), Pos::new(-1, 2));
    /// ```
    ///
    /// A number beyond the range of `isize` gives the nearer end of that range, and NaN gives `isize::MIN`. Both ends
    /// are outside every grid.
    #[doc(alias = "from_float", alias = "floor", alias = "world_to_cell")]
    #[inline]
    #[must_use]
    pub fn containing(row: impl Into<f64>, col: impl Into<f64>) -> Self {
        Self::new(floor(row.into()), floor(col.into()))
    }
}

impl Rect {
    /// The cells that a box overlaps, given as `top..bottom` and `left..right` in `f32` or `f64`. A box that ends
    /// at exactly 2.0 does not touch cell 2.
    ///
    /// ```
    /// use grid_core::{Grid, Rect};
    ///
    /// let level: Grid<char> = "...\n..#".parse()?;
    /// let hits_wall = |x: f32, y: f32| {
    ///     let body = Rect::covering(y..y + 1.0, x..x + 0.5);
    ///     level.clipped(body).iter().any(|&tile| tile == '#')
    /// };
    /// assert!(!hits_wall(1.5, 0.25));
    /// assert!(hits_wall(1.75, 0.25));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// If a range is empty or has a NaN, the rectangle is empty, so a box of no width touches nothing. For a point, use
    /// [`Pos::containing`]. An infinite range reaches as far as positions go.
    #[doc(alias = "overlapping", alias = "aabb", alias = "collision")]
    #[inline]
    #[must_use]
    pub fn covering(rows: Range<impl Into<f64>>, cols: Range<impl Into<f64>>) -> Self {
        let covered = |start: f64, end: f64| {
            let first = floor(start);
            (first, if start < end { ceil(end).abs_diff(first) } else { 0 })
        };
        let (top, height) = covered(rows.start.into(), rows.end.into());
        let (left, width) = covered(cols.start.into(), cols.end.into());
        Self::new(Pos::new(top, left), Size::new(height, width))
    }
}

/// Rounds down, without `std`. It saturates, and NaN gives `isize::MIN`.
#[inline]
pub fn floor(number: f64) -> isize {
    let whole = number.max(isize::MIN as f64) as isize;
    whole.saturating_sub((whole as f64 > number).into())
}

#[inline]
fn ceil(number: f64) -> isize {
    let whole = number as isize;
    whole.saturating_add(((whole as f64) < number).into())
}
