//! Rotations and mirror images.

use alloc::vec::Vec;
use core::{iter, mem};

use crate::geometry::Size;
use crate::grid::{Grid, ViewMut, with_avx2};

/// A transposition works on so many columns at a time, so that they stay in the cache.
const STRIP: usize = 64;

/// The same for a square, which is transposed in place. Its rows may be a power of two apart, and
/// the cache holds only a few such rows at once.
const SQUARE_STRIP: usize = 8;

/// # Rotating and flipping
///
/// These change the grid in place, and need no `Clone`. For a new grid, use [`rotated`](Self::rotated) or
/// [`transposed`](Self::transposed), which are several times faster for a quarter turn.
impl<T> Grid<T> {
    /// Turns rows into columns. O(cells), with a second buffer unless the grid is square.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut grid: Grid<char> = "abc\ndef".parse()?;
    /// grid.transpose();
    /// assert_eq!(grid.to_string(), "ad\nbe\ncf");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transpose(&mut self) {
        let Size { rows, cols } = self.size;
        if rows == cols {
            transpose_square(&mut self.cells, rows);
        } else if rows > 1 && cols > 1 {
            self.cells = transposed(mem::take(&mut self.cells), self.size);
        }
        self.size = Size::new(cols, rows);
    }

    /// A quarter turn clockwise. It takes the time and memory of a [`transpose`](Self::transpose).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut piece: Grid<char> = "#..\n###".parse()?;
    /// piece.rotate_clockwise();
    /// assert_eq!(piece.to_string(), "##\n#.\n#.");
    /// piece.rotate_half();
    /// assert_eq!(piece.to_string(), ".#\n.#\n##");
    /// piece.rotate_anticlockwise();
    /// assert_eq!(piece.to_string(), "###\n..#");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rotate_clockwise(&mut self) {
        self.transpose();
        self.flip_left_right();
    }

    /// A quarter turn anticlockwise. It takes the time and memory of a [`transpose`](Self::transpose).
    pub fn rotate_anticlockwise(&mut self) {
        self.flip_left_right();
        self.transpose();
    }

    /// A half turn. O(cells).
    pub fn rotate_half(&mut self) {
        self.as_view_mut().rotate_half();
    }

    /// Reverses each row. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let mut grid: Grid<char> = "ab\ncd".parse()?;
    /// grid.flip_left_right();
    /// assert_eq!(grid.to_string(), "ba\ndc");
    /// grid.flip_up_down();
    /// assert_eq!(grid.to_string(), "dc\nba");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "flip_horizontal", alias = "mirror")]
    pub fn flip_left_right(&mut self) {
        self.as_view_mut().flip_left_right();
    }

    /// Reverses the order of the rows. O(cells).
    #[doc(alias = "flip_vertical")]
    pub fn flip_up_down(&mut self) {
        self.as_view_mut().flip_up_down();
    }
}

/// # Rotating and flipping
impl<T> ViewMut<'_, T> {
    /// As [`Grid::rotate_half`].
    pub fn rotate_half(&mut self) {
        if let Some(cells) = self.as_packed_mut() {
            reverse_each(iter::once(cells));
        } else {
            self.flip_up_down();
            self.flip_left_right();
        }
    }

    /// As [`Grid::flip_left_right`].
    pub fn flip_left_right(&mut self) {
        reverse_each(self.nonempty_rows_mut());
    }

    /// As [`Grid::flip_up_down`].
    pub fn flip_up_down(&mut self) {
        let mut rows = self.nonempty_rows_mut();
        while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
            top.swap_with_slice(bottom);
        }
    }
}

with_avx2! {
    // SSE2 has no instruction that shuffles bytes.
    fn reverse_each<'a, T: 'a, I: Iterator<Item = &'a mut [T]>>(rows: I) {
        for row in rows {
            row.reverse();
        }
    }
}

fn transpose_square<T>(cells: &mut [T], side: usize) {
    for first_col in (0..side).step_by(SQUARE_STRIP) {
        for row in first_col..side {
            for col in first_col..row.min(first_col + SQUARE_STRIP) {
                cells.swap(row * side + col, col * side + row);
            }
        }
    }
}

/// Cuts the rows into strips, and deals each strip out into its columns. Cells are only moved, so
/// `T` need not be `Clone`.
fn transposed<T>(cells: Vec<T>, size: Size) -> Vec<T> {
    let widths = (0..size.cols).step_by(STRIP).map(|first_col| STRIP.min(size.cols - first_col));
    let mut strips =
        Vec::from_iter(widths.clone().map(|width| Vec::with_capacity(width * size.rows)));
    let mut cells = cells.into_iter();
    for _ in 0..size.rows {
        for (strip, width) in strips.iter_mut().zip(widths.clone()) {
            strip.extend(cells.by_ref().take(width));
        }
    }
    drop(cells);

    let mut result = Vec::with_capacity(size.rows * size.cols);
    let mut columns = Vec::new();
    for (strip, width) in strips.into_iter().zip(widths) {
        columns.resize_with(width, || Vec::with_capacity(size.rows));
        let mut strip = strip.into_iter();
        for _ in 0..size.rows {
            for (column, cell) in columns.iter_mut().zip(&mut strip) {
                column.push(cell);
            }
        }
        for column in &mut columns {
            result.append(column);
        }
    }
    result
}
