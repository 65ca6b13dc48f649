//! The positions within a radius of a centre.

use core::ops::Range;

use crate::geometry::{Pos, Rect, Size};

/// # Within a radius
impl Size {
    /// The positions inside whose Manhattan distance from `centre` is at most `radius`, in reading
    /// order.
    ///
    /// ```
    /// use grid_core::{Pos, Size};
    ///
    /// let (size, centre) = (Size::new(9, 9), Pos::new(4, 4));
    /// assert_eq!(size.diamond(centre, 3).count(), 25);
    /// assert_eq!(size.disc(centre, 3).count(), 29);
    /// ```
    #[inline]
    pub fn diamond(self, centre: Pos, radius: usize) -> impl Iterator<Item = Pos> + Clone {
        self.within(centre, move |across| radius.checked_sub(across))
    }

    /// The positions inside that are at most `radius` from `centre` as the crow flies, in reading
    /// order: those with rows² + columns² ≤ radius².
    #[doc(alias = "circle", alias = "disk")]
    #[inline]
    pub fn disc(self, centre: Pos, radius: usize) -> impl Iterator<Item = Pos> + Clone {
        self.within(centre, move |across| half_chord(radius, across))
    }

    /// The square that reaches `radius` cells from `centre` on each side, cut to fit inside. Near an edge it
    /// is smaller, so `centre` is then not its middle. For the whole square, use [`Rect::around`].
    ///
    /// ```
    /// use grid_core::{Pos, Size};
    ///
    /// let size = Size::new(9, 9);
    /// assert_eq!(size.square(Pos::new(4, 4), 1).size(), Size::new(3, 3));
    /// assert_eq!(size.square(Pos::new(0, 8), 1).size(), Size::new(2, 2));
    /// ```
    #[doc(alias = "around")]
    #[inline]
    #[must_use]
    pub fn square(self, centre: Pos, radius: usize) -> Rect {
        let bounds = self.reachable();
        let rows = around(centre.row, radius, bounds.rows);
        let cols = around(centre.col, radius, bounds.cols);
        Rect::from_ranges(rows, cols)
    }

    /// The positions of a shape that looks the same along both axes. `reach` says how far it extends
    /// along a line that passes so many cells from the centre.
    #[inline]
    fn within(
        self,
        centre: Pos,
        reach: impl Fn(usize) -> Option<usize> + Copy,
    ) -> impl Iterator<Item = Pos> + Clone {
        let bounds = self.reachable();
        let span = move |middle: isize, across: usize, len: usize| {
            reach(across).map_or(0..0, |reach| around(middle, reach, len))
        };
        // The shape is tallest in the column nearest to its centre, so none of these rows is empty.
        let rows = bounds.cols.checked_sub(1).map_or(0..0, |last_col| {
            let nearest_col = centre.col.clamp(0, last_col as isize);
            span(centre.row, nearest_col.abs_diff(centre.col), bounds.rows)
        });
        rows.flat_map(move |row| {
            let across = (row as isize).abs_diff(centre.row);
            span(centre.col, across, bounds.cols).map(move |col| Pos::new(row, col))
        })
    }
}

/// The indices below `len` that are at most `reach` from `middle`.
#[inline]
fn around(middle: isize, reach: usize, len: usize) -> Range<usize> {
    let clip = |index: i128| index.clamp(0, len as i128) as usize;
    clip(middle as i128 - reach as i128)..clip(middle as i128 + reach as i128 + 1)
}

/// How far a disc extends along a line that passes `across` cells from its centre.
#[inline]
fn half_chord(radius: usize, across: usize) -> Option<usize> {
    let squared = (radius as u128).pow(2).checked_sub((across as u128).pow(2))?;
    Some(squared.isqrt() as usize)
}
