//! Lines that hold every cell they touch.

use core::cmp::Ordering;

use crate::geometry::{Offset, Pos};

impl Pos {
    /// Every cell that a straight line touches, on its way from the middle of this cell to the middle of `end`.
    /// The cells come in order, and include both ends. Where the line goes exactly through a corner, it touches
    /// all four cells there. The line back has the same positions.
    ///
    /// Unlike [`line_to`](Self::line_to), it cannot slip between two walls that touch at a corner. So
    /// it can smooth a path: go straight to the last point that has a clear line.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let map: Grid<char> = "....\n#...\n##..".parse()?;
    /// let path = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (2, 3)].map(Pos::from);
    /// let is_clear = |end: &Pos| path[0].supercover_to(*end).all(|pos| map[pos] != '#');
    /// assert_eq!(path.into_iter().rfind(is_clear), Some(Pos::new(2, 3)));
    ///
    /// // This line would graze a wall.
    /// assert!(!is_clear(&Pos::new(2, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "smooth")]
    #[inline]
    pub fn supercover_to(self, end: Self) -> impl Iterator<Item = Self> + Clone {
        let (rows, cols) = self.apart(end);
        let (rows, cols) = (rows as i128, cols as i128);
        let vertical = Offset::new(end.row.cmp(&self.row) as isize, 0);
        let horizontal = Offset::new(0, end.col.cmp(&self.col) as isize);

        // The line crosses its i-th row boundary at (2i + 1) / 2·rows of its length, and likewise
        // for columns. `lead` is the difference of the next two such fractions, times 2·rows·cols.
        let mut lead = cols - rows;
        let mut pos = self;
        let crossings = core::iter::from_fn(move || {
            if pos == end {
                return None;
            }
            let order = lead.cmp(&0);
            let grazed = (order == Ordering::Equal).then(|| [pos + vertical, pos + horizontal]);
            if order.is_le() {
                pos += vertical;
                lead += 2 * cols;
            }
            if order.is_ge() {
                pos += horizontal;
                lead -= 2 * rows;
            }
            Some(grazed.into_iter().flatten().chain([pos]))
        });
        core::iter::once(self).chain(crossings.flatten())
    }
}
