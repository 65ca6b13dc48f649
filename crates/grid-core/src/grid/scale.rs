//! Nearest-neighbour scaling.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::zip;

use crate::geometry::Size;
use crate::grid::{Grid, ShapeError, View, is_plain, room_for};

/// With so many rows and columns, it pays to work out the source of each column only once.
const SIDE_FOR_A_TABLE: usize = 8;

/// # Scaling
impl<T: Clone> Grid<T> {
    /// A copy that is stretched or shrunk to `size`. Each new cell is the old cell under its centre, so
    /// nothing is blended. O(cells of the copy).
    ///
    /// ```
    /// use grid_core::{Grid, Size};
    ///
    /// let sprite: Grid<char> = "ab\ncd".parse()?;
    /// let zoomed = sprite.scaled(Size::new(2, 6))?;
    /// assert_eq!(zoomed.to_string(), "aaabbb\ncccddd");
    /// assert_eq!(zoomed.scaled(sprite.size())?, sprite);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// A centre that falls between two old cells takes the one below or to the right. To shrink by
    /// averaging, use [`map_blocks`](Self::map_blocks).
    ///
    /// # Errors
    ///
    /// [`ShapeError::TooLarge`] if the cells cannot be counted or allocated.
    /// [`ShapeError::NothingToRepeat`] if the copy needs a cell and this grid has none.
    #[doc(alias = "zoom", alias = "resize", alias = "upscale", alias = "resample")]
    pub fn scaled(&self, size: Size) -> Result<Self, ShapeError> {
        self.as_view().scaled(size)
    }
}

/// # Scaling
impl<T: Clone> View<'_, T> {
    /// As [`Grid::scaled`].
    ///
    /// # Errors
    ///
    /// As [`Grid::scaled`].
    pub fn scaled(self, size: Size) -> Result<Grid<T>, ShapeError> {
        let mut cells = room_for(size)?;
        if size.rect().is_empty() {
            return Ok(Grid { size, cells });
        }
        if self.is_empty() {
            return Err(ShapeError::NothingToRepeat { size: self.size() });
        }
        let cols = || sources(self.width(), size.cols);
        let has_table = is_plain::<T>() && size.rows.min(size.cols) >= SIDE_FOR_A_TABLE;
        let table = if has_table { Vec::from_iter(cols()) } else { Vec::new() };
        let mut line = vec![self.row_inside(0)[0].clone(); table.len()];
        let mut latest_row = None;
        for row in sources(self.height(), size.rows) {
            let old = self.row_inside(row);
            if latest_row.replace(row) == Some(row) {
                cells.extend_from_within(cells.len() - size.cols..);
            } else if has_table {
                gather(&mut line, old, &table);
                cells.extend_from_slice(&line);
            } else {
                cells.extend(cols().map(|col| old[col].clone()));
            }
        }
        Ok(Grid { size, cells })
    }
}

/// Copies the cells of `row` at `cols`. A turn of the loop takes as long as a cell, so each turn copies several.
#[inline(never)]
fn gather<T: Clone>(out: &mut [T], row: &[T], cols: &[usize]) {
    let copy = |(place, &col): (&mut T, &usize)| *place = row[col].clone();
    let ((groups, rest), (group_cols, rest_cols)) =
        (out.as_chunks_mut::<8>(), cols.as_chunks::<8>());
    for (group, cols) in zip(groups, group_cols) {
        zip(group, cols).for_each(copy);
    }
    zip(rest, rest_cols).for_each(copy);
}

/// For each of `new` cells, the one of `old` cells under its centre. Both are from 1 to `isize::MAX`.
///
/// That is (index + ½) × old / new, kept as a whole part and a remainder so that nothing is divided.
#[inline]
fn sources(old: usize, new: usize) -> impl Iterator<Item = usize> {
    let (whole_step, rest_step) = (old / new, old % new);
    let (mut whole, mut rest) = (old / 2 / new, old / 2 % new);
    (0..new).map(move |_| {
        let source = whole;
        rest += rest_step;
        let carries = rest >= new;
        whole += whole_step + usize::from(carries);
        rest -= if carries { new } else { 0 };
        source
    })
}
