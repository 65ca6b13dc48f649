//! The fewest steps between two cells, found without reading the whole grid.
//!
//! A path of few steps cannot stray far from its ends, so it lies in a window around them. The
//! window is flooded, and if it holds no path that short, a larger one is tried.

use alloc::vec::Vec;

use crate::geometry::{Neighbourhood, Pos, Rect, Size};
use crate::grid::{Grid, View};
use crate::search::distances::{Flood, off_the_line};
use crate::search::span::Span;

/// The steps beyond the fewest conceivable that the first window allows for.
const FIRST_DETOUR: usize = 6;

/// A window of more than one part in so many of the grid is not worth the risk of a second flood.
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
    /// It reads only the cells around a short path: O(steps² × N), and at most O(cells × N), which
    /// is also the cost of finding that there is none. For costs, use
    /// [`weighted_distances`](Self::weighted_distances).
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
        if !passable(self.get(start)?) || !passable(self.get(goal)?) {
            return None;
        }
        let span = Span::between(start, goal);
        let step = Span::of_longest_step(&hood.offsets);
        let mut detour = FIRST_DETOUR;
        loop {
            let max_steps = span.fewest_steps(step).saturating_add(detour);
            let window = self.window_around(start, goal, span.margins(step, max_steps));
            if window.height() * window.width() > self.len() / MAX_WINDOW_SHARE {
                return self.path_in(self.rect(), start, goal, hood, passable);
            }
            let path = self.path_in(window, start, goal, hood, &mut passable);
            if path.as_ref().is_some_and(|path| path.len() - 1 <= max_steps) {
                return path;
            }
            if max_steps >= self.len() {
                // No path is longer than that, yet steps along one axis never widen the window.
                return None;
            }
            detour = detour.saturating_mul(3);
        }
    }

    /// The rectangle with corners at `a` and `b`, widened by `margins` as far as the grid goes.
    fn window_around(self, a: Pos, b: Pos, margins: Size) -> Rect {
        let widened = |a: isize, b: isize, margin: usize, len: usize| {
            let (a, b) = (a as usize, b as usize);
            a.min(b).saturating_sub(margin)..len.min((a.max(b) + 1).saturating_add(margin))
        };
        let rows = widened(a.row, b.row, margins.rows, self.height());
        let cols = widened(a.col, b.col, margins.cols, self.width());
        Rect::from_ranges(rows, cols)
    }

    /// A shortest path that stays in `window`, which is inside and holds both ends.
    fn path_in<const N: usize>(
        self,
        window: Rect,
        start: Pos,
        goal: Pos,
        hood: Neighbourhood<N>,
        mut passable: impl FnMut(&T) -> bool,
    ) -> Option<Vec<Pos>> {
        let corner = window.corner();
        let [start, goal] = [start, goal].map(|pos| Pos::from(pos - corner));
        let flood = Flood::new(self.clipped(window), [start], hood, |cell| passable(cell).into());
        let distances = flood.by_steps(Some(goal));
        let mut path = distances.trace_back(goal, |pos, _| off_the_line(start, goal, pos))?;
        path.iter_mut().for_each(|pos| *pos += corner);
        Some(path)
    }
}
