//! Moving about a grid. Each call forwards to its size.

use crate::geometry::{Crossing, Offset, Pos, Rect};
use crate::grid::{Grid, View};

/// # Moving about
///
/// No iterator here borrows the grid, so you can change cells as you go.
impl<T> Grid<T> {
    /// Where a move by an [`Offset`], a pair or a [`Direction`](crate::Direction) lands, if inside.
    ///
    /// ```
    /// use grid_core::{Direction, Grid, Pos};
    ///
    /// let grid = Grid::filled(2, 3, 0)?;
    /// assert_eq!(grid.step(Pos::new(0, 0), (1, 2)), Some(Pos::new(1, 2)));
    /// assert_eq!(grid.step(Pos::new(0, 0), Direction::Up), None);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn step(&self, from: Pos, by: impl Into<Offset>) -> Option<Pos> {
        self.size.step(from, by)
    }

    /// Where a move lands when opposite edges are joined. `None` only if there are no cells.
    ///
    /// ```
    /// use grid_core::{Direction, Grid, Pos};
    ///
    /// let world = Grid::filled(2, 3, 0)?;
    /// assert_eq!(world.wrapping_step(Pos::new(0, 0), Direction::Left), Some(Pos::new(0, 2)));
    /// assert_eq!(world.wrapping_step(Pos::new(0, 0), (5, 7)), Some(Pos::new(1, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn wrapping_step(&self, from: Pos, by: impl Into<Offset>) -> Option<Pos> {
        self.size.wrapping_step(from, by)
    }

    /// The positions met by repeating a move up to the edge, without `from` itself. A zero offset
    /// meets none. A diagonal ray [cuts corners](crate::EIGHT#cutting-corners).
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let letters: Grid<char> = "*xy\nzon\nwvk".parse()?;
    /// let diagonal: String = letters.ray(Pos::new(0, 0), (1, 1)).map(|pos| letters[pos]).collect();
    /// assert_eq!(diagonal, "ok");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn ray<O: Into<Offset>>(
        &self,
        from: Pos,
        by: O,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, O> {
        self.size.ray(from, by)
    }

    /// The cells that a ray crosses, nearest first. `origin` and `direction` are (row, column) pairs of floats.
    /// [`Rect::cast_ray`] has the details.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let level: Grid<char> = "...#".parse()?;
    /// let wall = level.cast_ray((0.5, 0.75), (0.0, 1.0)).find(|crossing| level[crossing.pos] == '#');
    /// assert_eq!(wall.map(|hit| (hit.pos, hit.distance)), Some((Pos::new(0, 3), 2.25)));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[inline]
    pub fn cast_ray<O: Into<f64>, D: Into<f64>>(
        &self,
        origin: (O, O),
        direction: (D, D),
    ) -> impl Iterator<Item = Crossing> + Clone + use<T, O, D> {
        self.rect().cast_ray(origin, direction)
    }

    /// The positions inside the grid whose Manhattan distance from `centre` is at most `radius`, in
    /// reading order.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut map = Grid::filled(3, 5, '.')?;
    /// map.diamond(Pos::new(0, 1), 2).for_each(|pos| map[pos] = 'o');
    /// assert_eq!(map.to_string(), "oooo.\nooo..\n.o...");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[doc(alias = "within", alias = "range")]
    #[inline]
    pub fn diamond(
        &self,
        centre: Pos,
        radius: usize,
    ) -> impl Iterator<Item = Pos> + Clone + use<T> {
        self.size.diamond(centre, radius)
    }

    /// The positions inside the grid that are at most `radius` from `centre` as the crow flies, in
    /// reading order: those with rows² + columns² ≤ radius².
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut map = Grid::filled(4, 6, '.')?;
    /// map.disc(Pos::new(0, 1), 3).for_each(|pos| map[pos] = '*');
    /// assert_eq!(map.to_string(), "*****.\n****..\n****..\n.*....");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "circle", alias = "disk")]
    #[inline]
    pub fn disc(&self, centre: Pos, radius: usize) -> impl Iterator<Item = Pos> + Clone + use<T> {
        self.size.disc(centre, radius)
    }

    /// The square that reaches `radius` cells from `centre` on each side, cut to fit the grid. Near an edge it
    /// is smaller, so `centre` is then not its middle. For the whole square, use [`Rect::around`].
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let mut field = Grid::filled(3, 4, '.')?;
    /// let blast = field.square(Pos::new(0, 1), 1);
    /// field.clipped_mut(blast).fill('*');
    /// assert_eq!(field.to_string(), "***.\n***.\n....");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "around")]
    #[inline]
    #[must_use]
    pub fn square(&self, centre: Pos, radius: usize) -> Rect {
        self.size.square(centre, radius)
    }
}

/// # Moving about
impl<T> View<'_, T> {
    /// As [`Grid::step`].
    #[inline]
    #[must_use]
    pub fn step(self, from: Pos, by: impl Into<Offset>) -> Option<Pos> {
        self.size().step(from, by)
    }

    /// As [`Grid::ray`].
    #[inline]
    pub fn ray<O: Into<Offset>>(
        self,
        from: Pos,
        by: O,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, O> {
        self.size().ray(from, by)
    }

    /// As [`Grid::cast_ray`].
    #[inline]
    pub fn cast_ray<O: Into<f64>, D: Into<f64>>(
        self,
        origin: (O, O),
        direction: (D, D),
    ) -> impl Iterator<Item = Crossing> + Clone + use<T, O, D> {
        self.rect().cast_ray(origin, direction)
    }
}
