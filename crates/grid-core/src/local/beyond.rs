//! Reading cells that may lie beyond the edge.

use crate::geometry::{Offset, Pos, Rect, Size, modulo};
use crate::grid::{Grid, ShapeError, View, room_for};
use crate::local::edge::{Edge, Excerpt, Source};

/// # Beyond the edge
///
/// An [`Edge`] says what lies there.
impl<T> Grid<T> {
    /// The cell at any position.
    ///
    /// ```
    /// use grid_core::{Direction, Edge, Grid, Pos};
    ///
    /// let pattern: Grid<char> = "ab\ncd".parse()?;
    /// let above = Pos::new(0, 1) + Direction::Up;
    /// assert_eq!(pattern.sample(above, &Edge::Wrap), &'d');
    /// assert_eq!(pattern.sample(above, &Edge::Clamp), &'b');
    /// assert_eq!(pattern.sample(above, &Edge::Fill('.')), &'.');
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the grid is empty and `edge` is not a `Fill`: there is then no cell to repeat.
    #[doc(alias = "get_wrapped", alias = "get_clamped", alias = "get_or")]
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn sample<'a>(&'a self, pos: Pos, edge: &'a Edge<T>) -> &'a T {
        self.as_view().sample(pos, edge)
    }

    /// A new grid of any rectangle. That crops a grid, resizes a canvas, or tiles a pattern.
    /// O(cells of the copy).
    ///
    /// ```
    /// use grid_core::{Edge, Grid, Size};
    ///
    /// let canvas: Grid<char> = "ab\ncd".parse()?;
    /// let one_more_on_the_left = Size::new(2, 3).rect() + (0, -1);
    /// assert_eq!(canvas.cropped(one_more_on_the_left, Edge::Fill('.'))?.to_string(), ".ab\n.cd");
    /// assert_eq!(canvas.cropped(Size::new(1, 5).rect(), Edge::Wrap)?.to_string(), "ababa");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ShapeError::TooLarge`] if the cells cannot be counted or allocated.
    /// [`ShapeError::NothingToRepeat`] if the copy needs a cell, the grid is empty, and `edge` is not
    /// a `Fill`.
    #[doc(alias = "crop", alias = "resize", alias = "tile")]
    pub fn cropped(&self, rect: Rect, edge: Edge<T>) -> Result<Self, ShapeError>
    where
        T: Clone,
    {
        self.as_view().cropped(rect, edge)
    }

    /// A copy with `margin` more cells on each of the four sides. O(cells of the copy).
    ///
    /// ```
    /// use grid_core::{Edge, Grid};
    ///
    /// let grid = Grid::from_rows([[1, 2]])?;
    /// assert_eq!(grid.padded(1, Edge::Fill(0))?.to_string(), "0000\n0120\n0000");
    /// assert_eq!(grid.padded(1, Edge::Wrap)?.to_string(), "2121\n2121\n2121");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`cropped`](Self::cropped).
    #[doc(alias = "pad", alias = "border", alias = "grow")]
    pub fn padded(&self, margin: usize, edge: Edge<T>) -> Result<Self, ShapeError>
    where
        T: Clone,
    {
        self.as_view().padded(margin, edge)
    }
}

/// # Beyond the edge
impl<'a, T> View<'a, T> {
    /// As [`Grid::sample`].
    ///
    /// # Panics
    ///
    /// If the view is empty and `edge` is not a `Fill`.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn sample(self, pos: Pos, edge: &'a Edge<T>) -> &'a T {
        match (self.get(pos), edge) {
            (Some(cell), _) | (None, Edge::Fill(cell)) => cell,
            _ => self.repeated_at(pos, edge),
        }
    }

    /// Kept apart, so that the rest of `sample` is inlined.
    #[inline(never)]
    #[track_caller]
    fn repeated_at(self, pos: Pos, edge: &'a Edge<T>) -> &'a T {
        self.assert_can_repeat(edge);
        match edge.source(pos.row, self.height()) {
            Source::Cell(row) => edge.cell(self.row_inside(row), pos.col),
            Source::Value(value) => value,
        }
    }

    /// As [`Grid::cropped`].
    ///
    /// # Errors
    ///
    /// As [`Grid::cropped`].
    pub fn cropped(self, rect: Rect, edge: Edge<T>) -> Result<Grid<T>, ShapeError>
    where
        T: Clone,
    {
        let (corner, size) = (rect.corner(), rect.size());
        let mut cells = room_for(size)?;
        if rect.is_empty() {
            return Ok(Grid { size, cells });
        }
        self.check_for(&edge)?;
        let excerpt = Excerpt::new(&edge, self.width(), corner.col, size.cols);
        // The edge's pattern goes on past `isize::MAX`, so begin at the first row that looks the same.
        let top = match edge.period(self.height()) {
            Some(period) if corner.row > 0 => modulo(corner.row, period) as isize,
            _ => corner.row,
        };
        for row in 0..size.rows {
            match edge.source(top.saturating_add_unsigned(row), self.height()) {
                Source::Cell(row) => excerpt.push(&mut cells, self.row_inside(row)),
                Source::Value(value) => cells.resize(cells.len() + size.cols, value.clone()),
            }
        }
        Ok(Grid { size, cells })
    }

    /// As [`Grid::padded`].
    ///
    /// # Errors
    ///
    /// As [`Grid::cropped`].
    pub fn padded(self, margin: usize, edge: Edge<T>) -> Result<Grid<T>, ShapeError>
    where
        T: Clone,
    {
        let grown = |side: usize| {
            let grown = margin.checked_mul(2).and_then(|margins| margins.checked_add(side));
            grown.ok_or(ShapeError::TooLarge { size: self.size() })
        };
        let size = Size::new(grown(self.height())?, grown(self.width())?);
        self.cropped(size.rect() - Offset::from(Pos::new(margin, margin)), edge)
    }

    #[inline]
    #[track_caller]
    pub(super) fn assert_can_repeat(self, edge: &Edge<T>) {
        if let Err(error) = self.check_for(edge) {
            panic!("{error}");
        }
    }

    /// Only a `Fill` can go on from no cells.
    #[inline]
    fn check_for(self, edge: &Edge<T>) -> Result<(), ShapeError> {
        if self.is_empty() && !matches!(edge, Edge::Fill(_)) {
            return Err(ShapeError::NothingToRepeat { size: self.size() });
        }
        Ok(())
    }
}
