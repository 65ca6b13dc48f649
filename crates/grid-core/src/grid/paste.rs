//! Copying one rectangle into another.

use crate::geometry::{Offset, Pos};
use crate::grid::{Grid, View};

/// # Pasting
impl<T: Clone> Grid<T> {
    /// Copies `source`, a `&Grid` or a [`View`], so that its top left lands on `corner`. What falls
    /// outside this grid is left out. O(cells copied).
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut map: Grid<char> = "....\n....".parse()?;
    /// let room: Grid<char> = "ab\ncd".parse()?;
    /// map.paste(Pos::new(1, 2), &room);
    /// map.paste_signed((0, -1), &room);
    /// assert_eq!(map.to_string(), "b...\nd.ab");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[doc(alias = "blit", alias = "stamp", alias = "copy_from")]
    pub fn paste<'a>(&mut self, corner: Pos, source: impl Into<View<'a, T>>)
    where
        T: 'a,
    {
        self.paste_part(corner, source.into(), Pos::default());
    }

    /// As [`paste`](Self::paste), for a `corner` that may lie above or left of the grid. It is the
    /// offset from position (0, 0).
    pub fn paste_signed<'a>(&mut self, corner: impl Into<Offset>, source: impl Into<View<'a, T>>)
    where
        T: 'a,
    {
        let Offset { row, col } = corner.into();
        let to = Pos::new(row.max(0).unsigned_abs(), col.max(0).unsigned_abs());
        let from = Pos::new(row.min(0).unsigned_abs(), col.min(0).unsigned_abs());
        self.paste_part(to, source.into(), from);
    }

    /// Copies the part of `source` that begins at `from`, so that it begins at `to`.
    fn paste_part(&mut self, to: Pos, source: View<'_, T>, from: Pos) {
        if !self.contains(to) || !source.size().contains(from) {
            return;
        }
        let width = (self.width() - to.col).min(source.width() - from.col);
        for (row, source_row) in self.rows_mut().skip(to.row).zip(source.rows().skip(from.row)) {
            row[to.col..][..width].clone_from_slice(&source_row[from.col..][..width]);
        }
    }
}
