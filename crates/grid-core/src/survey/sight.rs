//! What can be seen from a cell.

mod beam;
mod scan;
mod shot;

use crate::geometry::{Pos, Rect, Size};
use crate::grid::{Grid, View};
use scan::{positions, scan};

/// # Field of view
impl<T> Grid<T> {
    /// The positions that can be seen from `eye`, up to `radius` away as the crow flies. They include `eye`
    /// itself, and the walls that are in sight. Each comes once, in an order that is not promised.
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let map: Grid<char> = ".......\n@.#....\n.......".parse()?;
    /// let mut screen = Grid::from_size(map.size(), |_| '?')?;
    /// for pos in map.field_of_view(Pos::new(1, 0), 5, |&cell| cell != '#') {
    ///     screen[pos] = map[pos];
    /// }
    /// assert_eq!(screen.to_string(), ".....??\n@.#????\n.....??");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// The range is a [`disc`](Self::disc), so a radius of 1 leaves out the diagonal neighbours. From outside the
    /// grid, nothing is seen.
    ///
    /// It is symmetric shadowcasting: an open cell is seen if its middle is lit, and a wall if any of
    /// it is. So whoever the player sees can see the player, and every wall of a plain room is seen.
    /// No open cell is seen between two walls that touch at a corner. To shoot at what is seen, use
    /// [`line_of_sight`](Self::line_of_sight).
    ///
    /// It takes time only for the cells that it sees, and their edges. For no limit, pass
    /// `usize::MAX`. All the work is done in this call, and the iterator does not borrow the grid.
    /// For a closure that gets positions, use [`Size::field_of_view`].
    #[doc(alias = "fov", alias = "shadowcasting", alias = "visible", alias = "fog_of_war")]
    pub fn field_of_view<F: FnMut(&T) -> bool>(
        &self,
        eye: Pos,
        radius: usize,
        is_transparent: F,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, F> {
        self.as_view().field_of_view(eye, radius, is_transparent)
    }
}

/// # Field of view
impl<T> View<'_, T> {
    /// As [`Grid::field_of_view`].
    pub fn field_of_view<F: FnMut(&T) -> bool>(
        self,
        eye: Pos,
        radius: usize,
        mut is_transparent: F,
    ) -> impl Iterator<Item = Pos> + Clone + use<T, F> {
        positions(scan(self.rect(), eye, radius, move |pos| is_transparent(self.cell_inside(pos))))
    }
}

/// # Field of view
impl Size {
    /// As [`Grid::field_of_view`], but `is_transparent` gets a position, so it can look at several
    /// layers. It is asked only about positions inside.
    ///
    /// ```
    /// use std::collections::HashSet;
    /// use grid_core::{Grid, Pos};
    ///
    /// let terrain: Grid<char> = "#.....".parse()?;
    /// let smoke = HashSet::from([Pos::new(0, 3)]);
    /// let is_clear = |pos| terrain[pos] != '#' && !smoke.contains(&pos);
    ///
    /// // The wall and the smoke are seen, but nothing behind the smoke.
    /// assert_eq!(terrain.size().field_of_view(Pos::new(0, 1), 9, is_clear).count(), 4);
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    pub fn field_of_view<F: FnMut(Pos) -> bool>(
        self,
        eye: Pos,
        radius: usize,
        is_transparent: F,
    ) -> impl Iterator<Item = Pos> + Clone + use<F> {
        self.rect().field_of_view(eye, radius, is_transparent)
    }
}

/// # Field of view
impl Rect {
    /// As [`Size::field_of_view`], within this rectangle, which may have negative coordinates and any size.
    ///
    /// ```
    /// use grid_core::{Pos, Rect};
    ///
    /// let eye = Pos::new(0, 0);
    /// let world = Rect::around(eye, usize::MAX);
    /// assert_eq!(world.field_of_view(eye, 1, |_| true).min(), Some(Pos::new(-1, 0)));
    /// ```
    ///
    /// It finds all that is seen before it returns, so an endless, open world needs a limited `radius`.
    pub fn field_of_view<F: FnMut(Pos) -> bool>(
        self,
        eye: Pos,
        radius: usize,
        is_transparent: F,
    ) -> impl Iterator<Item = Pos> + Clone + use<F> {
        positions(scan(self, eye, radius, is_transparent))
    }
}
