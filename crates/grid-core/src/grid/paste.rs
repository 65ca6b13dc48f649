//! Copying one rectangle into another.

use crate::geometry::{Offset, Pos, Rect};
use crate::grid::{Grid, View, ViewMut};

/// # Pasting
impl<T> Grid<T> {
    /// Copies `source`, a `&Grid` or a [`View`], so that its top left lands on `corner`. What falls
    /// below or right of this grid is left out. O(cells copied).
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
    pub fn paste<'s>(&mut self, corner: Pos, source: impl Into<View<'s, T>>)
    where
        T: Clone + 's,
    {
        ViewMut::from(self).paste(corner, source);
    }

    /// As [`paste`](Self::paste), for a `corner` that may lie above or left of the grid. It is the
    /// offset from position (0, 0).
    ///
    /// Use it whenever you subtract to find the corner. One position minus another is an offset, while
    /// a position that is moved off the top or left wraps, and `paste` then draws nothing.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut screen = Grid::filled(2, 4, '.')?;
    /// let cursor: Grid<char> = " | \n-+-\n | ".parse()?;
    /// let (mouse, hotspot) = (Pos::new(0, 0), Pos::new(1, 1));
    /// screen.paste_signed(mouse - hotspot, &cursor);
    /// assert_eq!(screen.to_string(), "+-..\n| ..");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn paste_signed<'s>(&mut self, corner: impl Into<Offset>, source: impl Into<View<'s, T>>)
    where
        T: Clone + 's,
    {
        ViewMut::from(self).paste_signed(corner, source);
    }

    /// As [`paste`](Self::paste), but `combine` gets each cell of this grid with the cell of `source`
    /// that lands on it, and decides what to write.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut map: Grid<char> = "....\n....".parse()?;
    /// let tree: Grid<char> = " ^ \n^^^".parse()?;
    /// let stamp = |cell: &mut char, &new: &char| {
    ///     if new != ' ' {
    ///         *cell = new;
    ///     }
    /// };
    /// map.paste_with(Pos::new(0, 1), &tree, stamp);
    /// assert_eq!(map.to_string(), "..^.\n.^^^");
    /// map.paste_signed_with((-1, -1), &tree, stamp);
    /// assert_eq!(map.to_string(), "^^^.\n.^^^");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "blend", alias = "zip_mut_with", alias = "overlay")]
    #[inline]
    pub fn paste_with<'s, U: 's>(
        &mut self,
        corner: Pos,
        source: impl Into<View<'s, U>>,
        combine: impl FnMut(&mut T, &'s U),
    ) {
        ViewMut::from(self).paste_with(corner, source, combine);
    }

    /// As [`paste_with`](Self::paste_with), for a `corner` that may lie above or left of the grid.
    #[inline]
    pub fn paste_signed_with<'s, U: 's>(
        &mut self,
        corner: impl Into<Offset>,
        source: impl Into<View<'s, U>>,
        combine: impl FnMut(&mut T, &'s U),
    ) {
        ViewMut::from(self).paste_signed_with(corner, source, combine);
    }
}

/// # Pasting
///
/// What falls outside the view is left out.
///
/// ```
/// use grid_core::{Grid, Pos, Size, ViewMut};
///
/// let mut pixels = [0_u8; 6];
/// let mut frame = ViewMut::from_slice(&mut pixels, Size::new(2, 3), 3)?;
/// let glow = Grid::filled(2, 2, 200)?;
/// frame.paste(Pos::new(0, 0), &glow);
/// frame.paste_with(Pos::new(1, 1), &glow, |pixel, &more| *pixel = pixel.saturating_add(more));
/// assert_eq!(pixels, [200, 200, 0, 200, 255, 200]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<T> ViewMut<'_, T> {
    /// As [`Grid::paste`].
    pub fn paste<'s>(&mut self, corner: Pos, source: impl Into<View<'s, T>>)
    where
        T: Clone + 's,
    {
        self.paste_rows(corner, source.into(), <[T]>::clone_from_slice);
    }

    /// As [`Grid::paste_signed`].
    pub fn paste_signed<'s>(&mut self, corner: impl Into<Offset>, source: impl Into<View<'s, T>>)
    where
        T: Clone + 's,
    {
        let (corner, source) = without_overhang(corner.into(), source.into());
        self.paste(corner, source);
    }

    /// As [`Grid::paste_with`].
    #[inline]
    pub fn paste_with<'s, U: 's>(
        &mut self,
        corner: Pos,
        source: impl Into<View<'s, U>>,
        mut combine: impl FnMut(&mut T, &'s U),
    ) {
        self.paste_rows(corner, source.into(), |row, new| {
            row.iter_mut().zip(new).for_each(|(cell, new)| combine(cell, new));
        });
    }

    /// As [`Grid::paste_signed_with`].
    #[inline]
    pub fn paste_signed_with<'s, U: 's>(
        &mut self,
        corner: impl Into<Offset>,
        source: impl Into<View<'s, U>>,
        combine: impl FnMut(&mut T, &'s U),
    ) {
        let (corner, source) = without_overhang(corner.into(), source.into());
        self.paste_with(corner, source, combine);
    }

    /// Calls `write` with each pair of rows where the two overlap, cut to the same length.
    #[inline]
    fn paste_rows<'s, U>(
        &mut self,
        corner: Pos,
        source: View<'s, U>,
        mut write: impl FnMut(&mut [T], &'s [U]),
    ) {
        let mut target = self.clipped_mut(Rect::new(corner, source.size()));
        for (row, new) in target.nonempty_rows_mut().zip(source.rows()) {
            write(row, &new[..row.len()]);
        }
    }
}

/// Cuts off what would land above row 0 or left of column 0, and says where the rest lands.
#[inline]
fn without_overhang<T>(corner: Offset, source: View<'_, T>) -> (Pos, View<'_, T>) {
    let Offset { row, col } = corner;
    let lands_at = Pos::new(row.max(0).unsigned_abs(), col.max(0).unsigned_abs());
    let first_kept = Pos::new(row.min(0).unsigned_abs(), col.min(0).unsigned_abs());
    (lands_at, source.clipped(Rect::new(first_kept, source.size())))
}
