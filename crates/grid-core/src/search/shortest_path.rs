//! The fewest steps between two cells, found without reading the whole grid.
//!
//! A path of few steps cannot stray far from its ends, so it lies in a window around them. The
//! window gets a breadth-first search, and if it holds no path that short, a larger one is tried.

mod shut_in;

use alloc::vec::Vec;

use crate::geometry::{Neighbourhood, Pos, Rect, Size};
use crate::grid::{Grid, View};
use crate::search::distances::{Wavefront, off_the_line};
use crate::search::span::Span;
use shut_in::Ends;

/// The steps beyond the fewest conceivable that the first window allows for.
const FIRST_DETOUR: usize = 6;

/// A window of more than one part in so many of the grid is not worth the risk of a second search.
const MAX_WINDOW_SHARE: usize = 8;

/// # Shortest paths
impl<T> Grid<T> {
    /// A path of the fewest steps from `start` to `goal`, with both, or `None` if there is none.
    /// It moves by the offsets of `hood`, and stands only on `passable` cells. **That includes both
    /// ends**: on a map marked `S` and `E`, ask for `cell != '#'`, not `cell == '.'`.
    ///
    /// Of equally short paths it takes one that keeps near the straight line. Which one is not
    /// promised, nor how often or in what order `passable` is asked.
    ///
    /// It reads only the cells around a short path: O(steps² × N), and at most O(cells × N). It gives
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
    /// With [`EIGHT`](crate::EIGHT), a path can pass between two walls that touch at a corner.
    /// A [`RouteFinder`](crate::RouteFinder) does not.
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
        mut passable: impl FnMut(&T) -> bool,
    ) -> Option<Vec<Pos>> {
        self.size().shortest_path(start, goal, hood, |pos| passable(self.cell_inside(pos)))
    }
}

/// # Shortest paths
impl Size {
    /// As [`Grid::shortest_path`], but `passable` gets a position, so it can look at several layers.
    /// It is asked only about positions inside.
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
    /// # Panics
    ///
    /// As [`Grid::shortest_path`].
    #[must_use]
    pub fn shortest_path<const N: usize>(
        self,
        start: Pos,
        goal: Pos,
        hood: Neighbourhood<N>,
        mut passable: impl FnMut(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        if ![start, goal].into_iter().all(|end| self.contains(end) && passable(end)) {
            return None;
        }
        let whole = self.reachable().rect();
        let span = Span::between(start, goal);
        let step = Span::of_longest_step(&hood.offsets);
        let mut ends = Ends::new(self, start, goal, hood);
        let mut detour = FIRST_DETOUR;
        loop {
            let max_steps = span.fewest_steps(step).saturating_add(detour);
            let mut window = window_around(start, goal, span.margins(step, max_steps), whole);
            if area(window) > area(whole) / MAX_WINDOW_SHARE {
                window = whole;
            }
            if ends.is_one_shut_in(area(window), &mut passable) {
                return None;
            }
            let path = path_in(window, start, goal, hood, &mut passable);
            if window == whole || path.as_ref().is_some_and(|path| path.len() - 1 <= max_steps) {
                return path;
            }
            if max_steps >= area(whole) {
                // No path is longer than that, yet steps along one axis never widen the window.
                return None;
            }
            detour = detour.saturating_mul(3);
        }
    }
}

#[inline]
fn area(rect: Rect) -> usize {
    rect.height().saturating_mul(rect.width())
}

/// The rectangle with corners at `a` and `b`, widened by `margins` as far as `whole` goes.
#[inline]
fn window_around(a: Pos, b: Pos, margins: Size, whole: Rect) -> Rect {
    let widened = |a: isize, b: isize, margin: usize, len: usize| {
        let (first, last) = (a.min(b) as usize, a.max(b) as usize);
        first.saturating_sub(margin)..len.min((last + 1).saturating_add(margin))
    };
    let rows = widened(a.row, b.row, margins.rows, whole.height());
    let cols = widened(a.col, b.col, margins.cols, whole.width());
    Rect::from_ranges(rows, cols)
}

/// A shortest path that stays in `window`, which holds both ends.
fn path_in<const N: usize>(
    window: Rect,
    start: Pos,
    goal: Pos,
    hood: Neighbourhood<N>,
    passable: &mut impl FnMut(Pos) -> bool,
) -> Option<Vec<Pos>> {
    let corner = window.corner();
    let [start, goal] = [start, goal].map(|pos| Pos::from(pos - corner));
    let wavefront = Wavefront::new(window.size(), [start], hood, |row, costs| {
        read_row(corner + Pos::new(row, 0), costs, passable);
    });
    let distances = wavefront.by_steps(Some(goal));
    let mut path = distances.trace_back(goal, |pos, _| off_the_line(start, goal, pos))?;
    path.iter_mut().for_each(|pos| *pos += corner);
    Some(path)
}

// Kept apart from its caller, so that the compiler knows that `costs` overlaps nothing that is read.
#[inline(never)]
fn read_row(first: Pos, costs: &mut [u8], passable: &mut impl FnMut(Pos) -> bool) {
    for (col, cost) in costs.iter_mut().enumerate() {
        *cost = passable(first + Pos::new(0, col)).into();
    }
}
