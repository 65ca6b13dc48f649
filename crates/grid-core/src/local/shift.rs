//! Moving every cell by the same offset, in place.

use core::cmp::Ordering;

use crate::geometry::{Offset, Pos, Rect, Size, modulo};
use crate::grid::{Grid, ViewMut};
use crate::local::Edge;

/// A slice is rotated by up to so many bytes as fast as it is copied.
const SHORT_ROTATION_BYTES: usize = 256;

/// # Shifting
impl<T: Clone> Grid<T> {
    /// Moves every cell by an [`Offset`], a pair or a [`Direction`](crate::Direction). What comes in
    /// is what `edge` says lies outside. O(cells).
    ///
    /// ```
    /// use grid_core::{Direction, Edge, Grid, Pos, Rect, Size};
    ///
    /// let mut screen: Grid<char> = "top\none\ntwo".parse()?;
    /// let log = Rect::new(Pos::new(1, 0), Size::new(2, 3));
    /// screen.clipped_mut(log).shift(Direction::Up, Edge::Fill('.'));
    /// assert_eq!(screen.to_string(), "top\ntwo\n...");
    ///
    /// screen.shift((1, -1), Edge::Wrap);
    /// assert_eq!(screen.to_string(), "...\nopt\nwot");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// `Fill` and `Wrap` allocate nothing. The other edges copy the cells that come in.
    #[doc(alias = "scroll", alias = "roll", alias = "translate", alias = "nudge")]
    pub fn shift(&mut self, by: impl Into<Offset>, edge: Edge<T>) {
        self.as_view_mut().shift(by, edge);
    }
}

/// # Shifting
impl<T: Clone> ViewMut<'_, T> {
    /// As [`Grid::shift`].
    ///
    /// # Panics
    ///
    /// If there is no memory for a copy of the cells that come in.
    pub fn shift(&mut self, by: impl Into<Offset>, edge: Edge<T>) {
        let (by, size) = (by.into(), self.size());
        if self.is_empty() {
            return;
        }
        let kept = (size.rect() + by).clipped_to(size);
        let gaps = gaps_around(kept, size);
        match edge {
            Edge::Wrap => self.roll(by),
            Edge::Fill(value) => {
                self.slide(kept, by);
                gaps.into_iter().for_each(|gap| self.clipped_mut(gap).fill(value.clone()));
            }
            _ => {
                // A shorter move brings in the same cells, and keeps their positions from wrapping.
                let from = edge.shortened(by, size);
                let copies = gaps.map(|gap| self.as_view().cropped(gap - from, edge.clone()));
                self.slide(kept, by);
                for (gap, cells) in gaps.into_iter().zip(copies) {
                    self.paste(gap.corner(), &cells.expect("there is memory for a copy"));
                }
            }
        }
    }

    /// Moves into `kept` the cells that lie `by` before it. The others are left as any values.
    fn slide(&mut self, kept: Rect, by: Offset) {
        if kept.is_empty() {
            return;
        }
        let width = self.width();
        if let Some(cells) = self.as_packed_mut() {
            // Cells that pass the end of their row land in a gap, so all can move as one run.
            let distance = by.row * width as isize + by.col;
            if distance.unsigned_abs() * size_of::<T>() <= SHORT_ROTATION_BYTES {
                return cells.rotate_right(modulo(distance, cells.len()));
            }
        }
        let from = kept - by;
        let move_row = |view: &mut Self, row: usize| {
            let (to, from_row) =
                view.two_rows(kept.row_range().start + row, from.row_range().start + row);
            to[kept.col_range()].clone_from_slice(&from_row[from.col_range()]);
        };
        match by.row.cmp(&0) {
            Ordering::Less => (0..kept.height()).for_each(|row| move_row(self, row)),
            Ordering::Greater => (0..kept.height()).rev().for_each(|row| move_row(self, row)),
            Ordering::Equal => self.roll(by),
        }
    }

    /// Moves every cell, with opposite edges joined.
    fn roll(&mut self, by: Offset) {
        let Size { rows, cols } = self.size();
        let right = modulo(by.col, cols);
        if right > 0 {
            self.nonempty_rows_mut().for_each(|row| row.rotate_right(right));
        }

        // Each swap puts one row in its place. The rows from `row` on are then still to be rotated,
        // so that `middle` comes first.
        let mut middle = (rows - modulo(by.row, rows)) % rows;
        let mut next = middle;
        let mut row = 0;
        while row != next {
            let (own, other) = self.two_rows(row, next);
            own.swap_with_slice(other);
            row += 1;
            next += 1;
            if next == rows {
                next = middle;
            } else if row == middle {
                middle = next;
            }
        }
    }

    /// Two different rows.
    #[inline]
    fn two_rows(&mut self, a: usize, b: usize) -> (&mut [T], &mut [T]) {
        let width = self.width();
        let (cells, stride) = self.strided_mut();
        let (above, below) = cells.split_at_mut(a.max(b) * stride);
        let (upper, lower) = (&mut above[a.min(b) * stride..][..width], &mut below[..width]);
        if a < b { (upper, lower) } else { (lower, upper) }
    }
}

/// The rest of a grid of `size`, where `kept` lies in a corner: whole rows, and the ends of the others.
fn gaps_around(kept: Rect, size: Size) -> [Rect; 2] {
    let Pos { row: top, col: left } = kept.corner();
    let first_row = if top > 0 { 0 } else { kept.height() };
    let first_col = if left > 0 { 0 } else { kept.width() };
    [
        Rect::new(Pos::new(first_row, 0), Size::new(size.rows - kept.height(), size.cols)),
        Rect::new(Pos::new(top, first_col), Size::new(kept.height(), size.cols - kept.width())),
    ]
}
