//! The fewest steps between two cells, found without reading the whole grid.
//!
//! `windows` is a breadth-first search that reads whole rows, which is fastest on a grid. Where a closure
//! gets positions, a row is no cheaper than its cells, so `astar` goes first and asks about few.
//! `shut_in` stops either one early.

mod astar;
mod map;
mod shut_in;
mod windows;

use alloc::vec::Vec;

use crate::geometry::{Neighbourhood, Pos, Rect, Size};
use crate::grid::{Grid, View};
use crate::search::span::Span;
use astar::Outcome;
use map::{ByCell, ByPosition, Map};
use shut_in::Lookout;

/// # Shortest paths
impl<T> Grid<T> {
    /// A path of the fewest steps from `start` to `goal`, including both ends, or `None` if there is none.
    /// It moves by the offsets of `hood`, and stands only on `passable` cells. **That includes both
    /// ends**: on a map marked `S` and `E`, ask for `cell != '#'`, not `cell == '.'`. An end that is outside
    /// gives `None` too.
    ///
    /// Of equally short paths it takes one that keeps near the straight line. Which one is not
    /// promised, nor how often or in what order `passable` is asked.
    ///
    /// It reads only the cells around a short path. That takes O((steps × r)² × N) time, where r is the
    /// [`radius`](Neighbourhood::radius) of `hood`, and never more than O(cells × N). It gives
    /// up early if either end is shut in a small part of the map. For costs, use
    /// [`weighted_distances`](Self::weighted_distances). For a closure that gets positions, use
    /// [`Size::shortest_path`].
    ///
    /// ```
    /// use grid_core::{EIGHT, Grid, Pos};
    ///
    /// let map: Grid<char> = "S....\n.....\n....E".parse()?;
    /// let path = map.shortest_path(Pos::new(0, 0), Pos::new(2, 4), EIGHT, |&cell| cell != '#');
    /// assert_eq!(path.map(|path| (path.len(), path[2])), Some((5, Pos::new(1, 2))));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// Steps by `EIGHT` [cut corners](crate::EIGHT#cutting-corners).
    ///
    /// # Panics
    ///
    /// As [`distances`](Self::distances), if it has to read that many cells.
    #[must_use]
    pub fn shortest_path<const N: usize>(
        &self,
        start: Pos,
        goal: Pos,
        hood: Neighbourhood<N>,
        passable: impl FnMut(&T) -> bool,
    ) -> Option<Vec<Pos>> {
        self.as_view().shortest_path(start, goal, hood, passable)
    }
}

/// # Shortest paths
impl<T> View<'_, T> {
    /// As [`Grid::shortest_path`].
    #[must_use]
    pub fn shortest_path<const N: usize>(
        self,
        start: Pos,
        goal: Pos,
        hood: Neighbourhood<N>,
        passable: impl FnMut(&T) -> bool,
    ) -> Option<Vec<Pos>> {
        Query::new(self.rect(), start, goal, hood).answer(&mut ByCell { view: self, passable })
    }
}

/// # Shortest paths
impl Size {
    /// As [`Grid::shortest_path`], but `passable` gets a position, so it can look at several layers.
    /// It is asked only about positions inside, and about few of them where the way is direct.
    ///
    /// ```
    /// use std::collections::HashSet;
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let terrain: Grid<char> = "...\n.#.\n...".parse()?;
    /// let monsters = HashSet::from([Pos::new(0, 1)]);
    /// let is_free = |pos| terrain[pos] != '#' && !monsters.contains(&pos);
    /// let path = terrain.size().shortest_path(Pos::new(0, 0), Pos::new(0, 2), FOUR, is_free);
    /// assert_eq!(path.map(|path| path.len()), Some(7));
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// Both ends must be passable. If a monster is the one that walks, let its own cell through:
    /// `|pos| pos == start || is_free(pos)`.
    ///
    /// It is an A\* search, whose time and memory follow the cells that it tries. If one grid holds all that
    /// your rule needs, the form on that grid is faster where the way is winding.
    ///
    /// # Panics
    ///
    /// As [`Rect::shortest_path`].
    #[must_use]
    pub fn shortest_path<const N: usize>(
        self,
        start: Pos,
        goal: Pos,
        hood: Neighbourhood<N>,
        passable: impl FnMut(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        self.rect().shortest_path(start, goal, hood, passable)
    }
}

/// # Shortest paths
impl Rect {
    /// As [`Size::shortest_path`], within this rectangle, which may have negative coordinates and any size.
    ///
    /// ```
    /// use grid_core::{FOUR, Pos, Rect};
    ///
    /// // A wall runs down from row 0 for ever, so the way round it leads through row −1.
    /// let is_open = |pos: Pos| pos.col != 1 || pos.row < 0;
    /// let (player, goal) = (Pos::new(0, 0), Pos::new(0, 2));
    /// let path = Rect::around(player, 100).shortest_path(player, goal, FOUR, is_open);
    /// assert_eq!(path.unwrap()[2], Pos::new(-1, 1));
    /// ```
    ///
    /// If either end is enclosed by walls, it gives `None` after at most about 15 calls to `passable` for each
    /// enclosed cell. If there is no path and neither end is enclosed, it may search the whole rectangle. So in an
    /// endless world, make the rectangle no larger than you would care to search.
    ///
    /// # Panics
    ///
    /// If it would have to try more than about a billion cells. Also if the ends are over two billion steps apart,
    /// unless one of them is enclosed with at most two million cells.
    #[must_use]
    pub fn shortest_path<const N: usize>(
        self,
        start: Pos,
        goal: Pos,
        hood: Neighbourhood<N>,
        passable: impl FnMut(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        Query::new(self, start, goal, hood).answer(&mut ByPosition(passable))
    }
}

/// Steps and cells are counted in 32 bits.
const MOST_STEPS: usize = i32::MAX as usize;

/// Ends that are too far apart are refused, unless one is shut in with at most so many cells.
const LARGEST_FAR_ISLAND: usize = 1 << 21;

struct Query<const N: usize> {
    bounds: Rect,
    start: Pos,
    goal: Pos,
    hood: Neighbourhood<N>,
    longest_step: Span,
}

impl<const N: usize> Query<N> {
    #[inline]
    fn new(bounds: Rect, start: Pos, goal: Pos, hood: Neighbourhood<N>) -> Self {
        let longest_step = Span::of_longest_step(&hood.offsets);
        Self { bounds: bounds.reachable(), start, goal, hood, longest_step }
    }

    /// No path from `pos` to the goal is shorter.
    #[inline]
    fn fewest_steps_from(&self, pos: Pos) -> usize {
        Span::between(pos, self.goal).fewest_steps(self.longest_step)
    }

    #[inline]
    fn answer<M: Map>(&self, map: &mut M) -> Option<Vec<Pos>> {
        let Self { bounds, start, goal, .. } = *self;
        if ![start, goal].iter().all(|&end| bounds.contains(end) && map.is_passable(end)) {
            return None;
        }
        if self.fewest_steps_from(start) >= MOST_STEPS {
            let is_shut_in = Lookout::at_both_ends().look(self, LARGEST_FAR_ISLAND, map);
            assert!(is_shut_in, "the distance from {start} to {goal} is too large to search");
            return None;
        }
        if !M::HAS_FAST_ROWS {
            match astar::search(self, map) {
                Outcome::Found(path) => return Some(path),
                Outcome::NoPath => return None,
                Outcome::GaveUp => {}
            }
        }
        windows::search(self, map)
    }
}

#[inline]
fn area(rect: Rect) -> usize {
    rect.height().saturating_mul(rect.width())
}
