//! Nearest-neighbour scaling.

use alloc::vec::Vec;

use crate::geometry::Size;
use crate::grid::{Grid, ShapeError, View, room_for};

/// With so many rows, it pays to work out the source of each column only once.
const ROWS_FOR_A_TABLE: usize = 4;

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
        let table = (size.rows >= ROWS_FOR_A_TABLE).then(|| Vec::from_iter(cols()));
        let mut latest_row = None;
        for row in sources(self.height(), size.rows) {
            let old = self.row_inside(row);
            // The `min` changes nothing, but with no bounds check the compiler unrolls the loop.
            let cell = move |col: usize| old[col.min(old.len() - 1)].clone();
            if latest_row.replace(row) == Some(row) {
                cells.extend_from_within(cells.len() - size.cols..);
            } else if let Some(table) = &table {
                cells.extend(table.iter().copied().map(cell));
            } else {
                cells.extend(cols().map(cell));
            }
        }
        Ok(Grid { size, cells })
    }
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
