//! Straight lines, by Bresenham's algorithm.

use crate::geometry::Pos;

impl Pos {
    /// The positions nearest to the straight line from here to `end`, including both ends. Each is
    /// one step, straight or diagonal, from the one before. The line back has the same positions.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let map: Grid<char> = "ab...\n..cde".parse()?;
    /// let passed: String = Pos::new(0, 0).line_to(Pos::new(1, 4)).map(|pos| map[pos]).collect();
    /// assert_eq!(passed, "abcde");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// It knows no walls. For a shot, use [`Grid::line_of_sight`](crate::Grid::line_of_sight).
    #[doc(alias = "bresenham")]
    #[inline]
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> + Clone {
        let steps = self.chebyshev_distance(end);
        let mut row = Axis::new(self.row, end.row, steps);
        let mut col = Axis::new(self.col, end.col, steps);
        (0..=steps).map(move |_| Self::new(row.advance(), col.advance()))
    }
}

/// One coordinate, which moves by `length / steps` of a cell at each step.
#[derive(Clone)]
struct Axis {
    at: isize,
    /// 1 or -1.
    sign: isize,
    length: usize,
    steps: usize,
    /// How much further it can move before the next cell is nearer, in `1 / steps` of a cell.
    slack: usize,
}

impl Axis {
    #[inline]
    fn new(from: isize, to: isize, steps: usize) -> Self {
        // Half way between two cells, the line takes the greater one, whichever way it runs.
        let (sign, slack) = if from < to { (1, (steps - 1) / 2) } else { (-1, steps / 2) };
        Self { at: from, sign, length: from.abs_diff(to), steps, slack }
    }

    /// Returns the coordinate, and moves on.
    #[inline]
    fn advance(&mut self) -> isize {
        let at = self.at;
        if self.slack < self.length {
            self.at = at.wrapping_add(self.sign);
            self.slack += self.steps - self.length;
        } else {
            self.slack -= self.length;
        }
        at
    }
}
