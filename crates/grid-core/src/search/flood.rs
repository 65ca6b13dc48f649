//! Flood fill: a lazy breadth-first search, whose cost follows the cells that it reaches.

mod rings;
mod visited;

use crate::geometry::{Neighbourhood, Pos, Size};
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
    /// // A bucket fill.
    /// let mut canvas: Grid<char> = "..#.\n.#..".parse()?;
    /// let clicked = Pos::new(0, 0);
    /// let patch: Vec<_> = canvas.flood([clicked], FOUR, |from, to| canvas[to] == canvas[from]).collect();
    /// for (pos, _steps) in patch {
    ///     canvas[pos] = '~';
    /// }
    /// assert_eq!(canvas.to_string(), "~~#.\n~#..");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// The walk goes only as far as you read it. Stop it with `take_while` or `find`:
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let map: Grid<char> = "@gg.\n.#..".parse()?;
    /// let walk = || map.flood([Pos::new(0, 0)], FOUR, |_, to| map[to] != '#');
    ///
    /// // Where can the player go in two steps?
    /// assert_eq!(walk().take_while(|&(_, steps)| steps <= 2).count(), 4);
    ///
    /// // The nearest free spot.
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
    /// cell of a map, [`distances`](Self::distances) is faster. To change cells during the walk, use
    /// [`Size::flood`].
    #[doc(alias = "flood_fill", alias = "bfs", alias = "bucket_fill", alias = "reachable")]
    #[inline]
    pub fn flood<S: IntoIterator<Item = Pos>, F: FnMut(Pos, Pos) -> bool, const N: usize>(
        &self,
        starts: S,
        hood: Neighbourhood<N>,
        can_step: F,
    ) -> impl Iterator<Item = (Pos, usize)> + use<T, S, F, N> {
        self.size.flood(starts, hood, can_step)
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
    ) -> impl Iterator<Item = (Pos, usize)> + use<T, S, F, N> {
        self.size().flood(starts, hood, can_step)
    }
}

/// # Flood fill
impl Size {
    /// As [`Grid::flood`]. No grid is borrowed, so `can_step` may paint each cell that it lets in.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let mut canvas: Grid<char> = "..#.\n.#..".parse()?;
    /// let clicked = Pos::new(0, 0);
    ///
    /// // The closure is not asked about the start, so paint that first.
    /// let old = std::mem::replace(&mut canvas[clicked], '~');
    /// let fill = canvas.size().flood([clicked], FOUR, |_, to| {
    ///     let is_same = canvas[to] == old;
    ///     if is_same {
    ///         canvas[to] = '~';
    ///     }
    ///     is_same
    /// });
    /// assert_eq!(fill.count(), 3);
    /// assert_eq!(canvas.to_string(), "~~#.\n~#..");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// `can_step` is asked about all the cells at one distance before the first of them is yielded. To
    /// paint only within a range, collect the positions first.
    #[inline]
    pub fn flood<const N: usize>(
        self,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        can_step: impl FnMut(Pos, Pos) -> bool,
    ) -> impl Iterator<Item = (Pos, usize)> {
        Flood { rings: Rings::new(self, starts, hood), can_step, yielded: 0, steps: 0 }
    }
}

struct Flood<F, const N: usize> {
    rings: Rings<N>,
    can_step: F,
    /// How many positions of the outermost ring have been yielded.
    yielded: usize,
    steps: usize,
}

impl<F: FnMut(Pos, Pos) -> bool, const N: usize> Iterator for Flood<F, N> {
    type Item = (Pos, usize);

    #[inline]
    fn next(&mut self) -> Option<(Pos, usize)> {
        if self.yielded == self.rings.outermost().len() {
            self.rings.spread(&mut self.can_step);
            self.yielded = 0;
            self.steps += 1;
        }
        let &pos = self.rings.outermost().get(self.yielded)?;
        self.yielded += 1;
        Some((pos, self.steps))
    }
}
