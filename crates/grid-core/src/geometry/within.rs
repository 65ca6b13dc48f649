//! The positions within a radius of a centre.

use crate::geometry::{Pos, Rect, Size, span_around};

/// # Within a radius
impl Size {
    /// The positions inside whose Manhattan distance from `centre` is at most `radius`, in reading
    /// order. `centre` need not be inside.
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
    /// order: those with rows² + columns² ≤ radius². `centre` need not be inside.
    #[doc(alias = "circle", alias = "disk")]
    #[inline]
    pub fn disc(self, centre: Pos, radius: usize) -> impl Iterator<Item = Pos> + Clone {
        self.within(centre, move |across| half_chord(radius, across))
    }

    /// The part that lies inside of the square that reaches `radius` cells from `centre` on each side.
    /// Near an edge it is smaller, so `centre` is then not its middle.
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
        let rows = span_around(centre.row, radius);
        let cols = span_around(centre.col, radius);
        Rect::spanning(rows, cols).clipped_to(self)
    }

    /// The positions of a shape that looks the same along both axes. `reach` says how far it extends
    /// along a line that passes so many cells from the centre.
    #[inline]
    fn within(
        self,
        centre: Pos,
        reach: impl Fn(usize) -> Option<usize> + Copy,
    ) -> impl Iterator<Item = Pos> + Clone {
        let span = move |middle: usize, across: usize, len: usize| match reach(across) {
            Some(reach) => {
                let span = span_around(middle, reach);
                span.start..span.end.min(len)
            }
            None => 0..0,
        };
        // The shape is tallest in the column nearest to its centre, so none of these rows is empty.
        let rows = match self.cols.checked_sub(1) {
            Some(last_col) => span(centre.row, centre.col.saturating_sub(last_col), self.rows),
            None => 0..0,
        };
        rows.flat_map(move |row| {
            span(centre.col, row.abs_diff(centre.row), self.cols).map(move |col| Pos::new(row, col))
        })
    }
}

/// How far a disc extends along a line that passes `across` cells from its centre.
#[inline]
fn half_chord(radius: usize, across: usize) -> Option<usize> {
    let squared = (radius as u128).pow(2).checked_sub((across as u128).pow(2))?;
    Some(squared.isqrt() as usize)
}
