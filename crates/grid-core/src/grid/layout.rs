//! Where the cells of a view lie in its slice.
//!
//! ```text
//! a b c . .      The size is 3×3 and the stride is 5.
//! d e f . .      The dots are padding, or cells of the grid beside the view.
//! g h i          The slice may end here.
//! ```

use crate::geometry::{Pos, Size};
use crate::grid::ShapeError;
use crate::grid::build::count_cells;

#[derive(Clone, Copy)]
pub struct Layout {
    /// Where the top left lies in the grid or the view from which this one was taken.
    pub corner: Pos,
    pub size: Size,
    /// How far apart the rows start. It is 0 if there is no column, so that any slice will do.
    pub stride: usize,
}

impl Layout {
    /// Rows with nothing between them.
    #[inline]
    pub fn packed(size: Size) -> Self {
        Self { corner: Pos::default(), size, stride: size.cols }
    }

    /// Rows that fit in a slice of `len` cells.
    #[inline]
    pub fn checked(size: Size, stride: usize, len: usize) -> Result<Self, ShapeError> {
        if stride < size.cols {
            return Err(ShapeError::StrideTooShort { size, stride });
        }
        if count_cells(size)? == 0 {
            return Ok(Self::packed(size));
        }
        let last_row = (size.rows - 1).checked_mul(stride);
        let needed = last_row.and_then(|start| start.checked_add(size.cols));
        let needed = needed.ok_or(ShapeError::TooLarge { size })?;
        if len < needed {
            return Err(ShapeError::SliceTooShort { size, stride, needed, found: len });
        }
        Ok(Self { corner: Pos::default(), size, stride })
    }

    #[inline]
    pub fn index_of(self, pos: Pos) -> Option<usize> {
        self.size.strided_index(pos, self.stride)
    }

    /// The number of cells from the first to the last, with the gaps.
    #[inline]
    pub fn extent(self) -> usize {
        self.size.rows.checked_sub(1).map_or(0, |last_row| last_row * self.stride + self.size.cols)
    }

    /// The index at which a rectangle starts, and its layout from there. It must be inside.
    #[inline]
    pub fn part(self, corner: Pos, size: Size) -> (usize, Self) {
        let (start, stride) = if size.rows == 0 || size.cols == 0 {
            (0, 0)
        } else {
            (corner.row as usize * self.stride + corner.col as usize, self.stride)
        };
        (start, Self { corner, size, stride })
    }
}
