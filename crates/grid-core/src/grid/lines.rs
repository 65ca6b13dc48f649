//! Treating each row or column as a slice, so that one rule serves all four directions.

use alloc::vec;

use crate::geometry::Direction;
use crate::grid::{Grid, ViewMut};

/// # Rows and columns in any direction
impl<T: Clone> Grid<T> {
    /// Calls `update` on each row or each column, as a slice that runs in `direction`. The end of the
    /// slice is the side that `direction` points to. O(cells).
    ///
    /// ```
    /// use grid_core::{Direction, Grid};
    ///
    /// // Sorting the gaps to the front makes the stones fall in that direction.
    /// let fall = |line: &mut [char]| line.sort_by_key(|&cell| cell != '.');
    ///
    /// let mut board: Grid<char> = "ab.\n..c\nd..".parse()?;
    /// board.update_lines(Direction::Down, fall);
    /// assert_eq!(board.to_string(), "...\na..\ndbc");
    /// board.update_lines(Direction::Right, fall);
    /// assert_eq!(board.to_string(), "...\n..a\ndbc");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// | Direction | Each slice is | `line[0]` is at the |
    /// |---|---|---|
    /// | `Right` | A row | Left |
    /// | `Left` | A row | Right |
    /// | `Down` | A column | Top |
    /// | `Up` | A column | Bottom |
    ///
    /// Rows come from the top, and columns from the left. A grid with no cells has no lines.
    #[doc(alias = "gravity", alias = "slide", alias = "tilt", alias = "cols_mut", alias = "lanes")]
    pub fn update_lines(&mut self, direction: Direction, update: impl FnMut(&mut [T])) {
        self.as_view_mut().update_lines(direction, update);
    }
}

/// # Rows and columns in any direction
impl<T: Clone> ViewMut<'_, T> {
    /// As [`Grid::update_lines`].
    pub fn update_lines(&mut self, direction: Direction, mut update: impl FnMut(&mut [T])) {
        let is_backwards = matches!(direction, Direction::Left | Direction::Up);
        let update = |line: &mut [T]| {
            if is_backwards {
                line.reverse();
                update(ReverseOnDrop(line).0);
            } else {
                update(line);
            }
        };
        match direction {
            Direction::Left | Direction::Right => self.nonempty_rows_mut().for_each(update),
            Direction::Up | Direction::Down => self.update_cols(update),
        }
    }

    /// A column is no slice, so each is copied out and back.
    fn update_cols(&mut self, mut update: impl FnMut(&mut [T])) {
        if self.is_empty() {
            return;
        }
        let size = self.size();
        let (cells, stride) = self.strided_mut();
        let mut line = vec![cells[0].clone(); size.rows];
        for col in 0..size.cols {
            for (row, copy) in line.iter_mut().enumerate() {
                copy.clone_from(&cells[row * stride + col]);
            }
            update(&mut line);
            for (row, copy) in line.iter().enumerate() {
                cells[row * stride + col].clone_from(copy);
            }
        }
    }
}

/// Puts a line back in its order, even if the caller's closure panics.
struct ReverseOnDrop<'a, T>(&'a mut [T]);

impl<T> Drop for ReverseOnDrop<'_, T> {
    fn drop(&mut self) {
        self.0.reverse();
    }
}
