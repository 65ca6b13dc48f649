//! Flood fill: a lazy breadth-first search, whose cost follows the cells that it reaches.

mod rings;
mod visited;

use core::fmt;
use core::iter::FusedIterator;

use crate::geometry::{Neighbourhood, Pos, Rect, Size};
use crate::grid::{Grid, View};
pub(super) use rings::Rings;
pub(super) use visited::Visited;

/// # Flood fill
impl<T> Grid<T> {
    /// Walks outwards from `starts`, and yields each position that it reaches with its number of steps,
    /// nearest first. `can_step(from, to)` says whether it may step from a cell to a neighbour.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let map: Grid<char> = "@gg.\n.#..".parse()?;
    /// let walk = || map.flood([Pos::new(0, 0)], FOUR, |_, to| map[to] != '#');
    ///
    /// // Where can the player go in two steps?
    /// assert_eq!(walk().within(2).count(), 4);
    ///
    /// // The nearest free spot. The iterator is lazy, so it stops there.
    /// assert_eq!(walk().find(|&(pos, _)| map[pos] == '.'), Some((Pos::new(1, 0), 1)));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// The starts that are inside the grid come first, with 0 steps, whatever stands on them. No
    /// position comes twice. The order of equally near positions is not promised.
    ///
    /// `can_step` is asked only about a `to` that is inside and has not been reached. So it never sees
    /// a start as `to`, and never sees a `to` again once it has said `true`.
    ///
    /// Time and memory depend on the cells reached, not on the size of the grid. For the steps to every
    /// cell of a map, [`distances`](Self::distances) is faster. For a bucket fill, use
    /// [`flood_fill`](Self::flood_fill).
    #[doc(alias = "bfs", alias = "reachable")]
    #[inline]
    pub fn flood<S: IntoIterator<Item = Pos>, F: FnMut(Pos, Pos) -> bool, const N: usize>(
        &self,
        starts: S,
        hood: Neighbourhood<N>,
        can_step: F,
    ) -> Flood<F, N> {
        self.rect().flood(starts, hood, can_step)
    }
}

/// # Flood fill
impl<T> View<'_, T> {
    /// As [`Grid::flood`].
    #[inline]
    pub fn flood<S: IntoIterator<Item = Pos>, F: FnMut(Pos, Pos) -> bool, const N: usize>(
        self,
        starts: S,
        hood: Neighbourhood<N>,
        can_step: F,
    ) -> Flood<F, N> {
        self.rect().flood(starts, hood, can_step)
    }
}

/// # Flood fill
impl Size {
    /// As [`Grid::flood`], with no grid to borrow.
    #[inline]
    pub fn flood<const N: usize>(
        self,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        can_step: impl FnMut(Pos, Pos) -> bool,
    ) -> Flood<impl FnMut(Pos, Pos) -> bool, N> {
        self.rect().flood(starts, hood, can_step)
    }
}

/// # Flood fill
impl Rect {
    /// As [`Grid::flood`], within this rectangle, which may have negative coordinates and any size.
    ///
    /// ```
    /// use grid_core::{FOUR, Pos, Rect};
    ///
    /// let origin = Pos::new(0, 0);
    /// let world = Rect::around(origin, usize::MAX);
    /// let mut walk = world.flood([origin], FOUR, |_, _| true);
    /// assert_eq!(walk.find(|(pos, _)| pos.row < -2), Some((Pos::new(-3, 0), 3)));
    /// ```
    #[inline]
    pub fn flood<F: FnMut(Pos, Pos) -> bool, const N: usize>(
        self,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        can_step: F,
    ) -> Flood<F, N> {
        let rings = Rings::new(self, starts, hood);
        Flood { rings, can_step, yielded: 0, steps: 0, most_steps: usize::MAX }
    }
}

/// The positions that a flood reaches, each with its number of steps. See [`Grid::flood`].
#[must_use = "a flood does nothing until it is iterated"]
pub struct Flood<F, const N: usize> {
    rings: Rings<N>,
    can_step: F,
    /// How many positions of the outermost ring have been yielded.
    yielded: usize,
    steps: usize,
    most_steps: usize,
}

impl<F, const N: usize> Flood<F, N> {
    /// Limits the flood to the positions that are at most `steps` from a start. Your closure is not
    /// asked about any cell beyond them. `take_while` would also call it for the cells one step further.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let mut map = Grid::filled(1, 6, '.')?;
    /// // A `Rect` does not borrow the map, so the closure may change it.
    /// let spill = map.rect().flood([Pos::new(0, 0)], FOUR, |_, to| {
    ///     map[to] = '~';
    ///     true
    /// });
    /// assert_eq!(spill.within(2).count(), 3);
    ///
    /// // The closure is never asked about a start.
    /// assert_eq!(map.to_string(), ".~~...");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[doc(alias = "range", alias = "limit")]
    #[inline]
    pub fn within(mut self, steps: usize) -> Self {
        self.most_steps = steps.min(self.most_steps);
        if self.steps > steps {
            self.yielded = self.rings.outermost().len();
        }
        self
    }
}

impl<F: FnMut(Pos, Pos) -> bool, const N: usize> Iterator for Flood<F, N> {
    type Item = (Pos, usize);

    #[inline]
    fn next(&mut self) -> Option<(Pos, usize)> {
        if self.yielded == self.rings.outermost().len() && self.steps < self.most_steps {
            self.rings.spread(&mut self.can_step);
            self.yielded = 0;
            self.steps += 1;
        }
        let &pos = self.rings.outermost().get(self.yielded)?;
        self.yielded += 1;
        Some((pos, self.steps))
    }
}

impl<F: FnMut(Pos, Pos) -> bool, const N: usize> FusedIterator for Flood<F, N> {}

impl<F, const N: usize> fmt::Debug for Flood<F, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Flood").field("steps", &self.steps).finish_non_exhaustive()
    }
}
