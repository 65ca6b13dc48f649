//! Copying one rectangle into another.

use crate::geometry::Offset;
use crate::grid::{Grid, View, ViewMut};

/// # Pasting
impl<T> Grid<T> {
    /// Copies `source`, a `&Grid` or a [`View`], so that its top left lands on `corner`: a
    /// [`Pos`](crate::Pos), an [`Offset`] or a pair. What falls outside this grid is left out.
    /// O(cells copied).
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut map: Grid<char> = "....\n....".parse()?;
    /// let room: Grid<char> = "ab\ncd".parse()?;
    /// map.paste(Pos::new(1, 2), &room);
    /// map.paste((0, -1), &room);
    /// assert_eq!(map.to_string(), "b...\nd.ab");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[doc(alias = "blit", alias = "stamp", alias = "copy_from")]
    pub fn paste<'s>(&mut self, corner: impl Into<Offset>, source: impl Into<View<'s, T>>)
    where
        T: Clone + 's,
    {
        self.as_view_mut().paste(corner, source);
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
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "blend", alias = "zip_mut_with", alias = "overlay")]
    #[inline]
    pub fn paste_with<'s, U: 's>(
        &mut self,
        corner: impl Into<Offset>,
        source: impl Into<View<'s, U>>,
        combine: impl FnMut(&mut T, &'s U),
    ) {
        self.as_view_mut().paste_with(corner, source, combine);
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
    pub fn paste<'s>(&mut self, corner: impl Into<Offset>, source: impl Into<View<'s, T>>)
    where
        T: Clone + 's,
    {
        self.paste_rows(corner.into(), source.into(), <[T]>::clone_from_slice);
    }

    /// As [`Grid::paste_with`].
    #[inline]
    pub fn paste_with<'s, U: 's>(
        &mut self,
        corner: impl Into<Offset>,
        source: impl Into<View<'s, U>>,
        mut combine: impl FnMut(&mut T, &'s U),
    ) {
        self.paste_rows(corner.into(), source.into(), |row, new| {
            row.iter_mut().zip(new).for_each(|(cell, new)| combine(cell, new));
        });
    }

    /// Calls `write` with each pair of rows where the two overlap, cut to the same length.
    #[inline]
    fn paste_rows<'s, U>(
        &mut self,
        corner: Offset,
        source: View<'s, U>,
        mut write: impl FnMut(&mut [T], &'s [U]),
    ) {
        let covered = (source.rect() + corner).clipped_to(self.size());
        let source = source.clipped(covered - corner);
        for (row, new) in self.clipped_mut(covered).nonempty_rows_mut().zip(source.rows()) {
            write(row, &new[..row.len()]);
        }
    }
}
