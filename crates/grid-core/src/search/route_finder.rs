//! Jump point search (Harabor and Grastien, 2011 and 2014).
//!
//! Open ground has many equally short routes. It is enough to try those that go diagonally first and
//! then straight, and that turn only at a *jump point*: where a wall at their side has just ended.
//!
//! ```text
//! S . . # # . .      From S, a diagonal step and a straight run lead to the jump point J.
//! . \ - - - J .      Only S and J enter the queue.
//! ```
//!
//! A run is one search for a set bit in `lanes`. `jumps` says which runs to make, and `Search` keeps
//! the records and the queue.

mod jumps;
mod lanes;
#[cfg(test)]
mod tests;
mod walled_in;

use alloc::vec::Vec;
use core::ops::ControlFlow;
use core::{fmt, iter};

use crate::geometry::{Octile, Offset, Pos, Size};
use crate::grid::{ShapeError, View, outside};
use crate::search::engine::NO_PARENT;
use crate::search::{Route, Search};
use jumps::Jumps;
use lanes::Lanes;
use walled_in::is_walled_in;

/// Their ratio is a convergent of √2. It orders two lengths exactly unless their numbers of diagonal
/// steps differ by over a billion, and the total of 2³² steps still fits a `u64`.
const LENGTHS: Octile = Octile::new(1_311_738_121, 1_855_077_841);

/// When a search takes up the means that pay only on large maps.
#[derive(Clone, Copy)]
struct Thresholds {
    /// After so many visits it prunes, and begins to ask whether the goal is walled in.
    visits: usize,
    /// See [`Jumps::long_run`]. At least 1.
    long_run: isize,
}

const THRESHOLDS: Thresholds = Thresholds { visits: 512, long_run: 256 };

/// Finds shortest routes across a map whose open cells all cost the same.
///
/// A route moves in eight directions. A diagonal step is √2 long, and needs both cells beside it to
/// be open, so it cuts no corner.
///
/// ```
/// use grid_core::{Grid, Pos, RouteFinder};
///
/// let map: Grid<char> = "..+..\n..#..\n.....".parse()?;
/// let mut finder = RouteFinder::new(&map, |&cell| cell == '.')?;
/// let (start, door, goal) = (Pos::new(0, 1), Pos::new(0, 2), Pos::new(0, 3));
/// assert_eq!(finder.route(start, goal).unwrap().length(), 6.0);
///
/// assert!(!finder.is_passable(door));
/// finder.set_passable(door, true);
/// assert_eq!(finder.route(start, goal).unwrap().length(), 2.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Build it once and keep it. It borrows no grid, and takes about 17 bytes a cell. A query needs
/// `&mut`, so give each thread a clone.
///
/// It is a jump point search, which skips open ground. For cells of unequal cost, use a [`Search`]
/// with an [`Octile`](crate::Octile).
#[doc(alias = "jps", alias = "jump_point_search", alias = "pathfinder")]
#[derive(Clone)]
pub struct RouteFinder {
    size: Size,
    /// In the order of `Direction::ALL`.
    lanes: [Lanes; 4],
    search: Search,
    /// Room in which a route is put together.
    points: Vec<Pos>,
    thresholds: Thresholds,
}

impl RouteFinder {
    /// A finder for `map`, a `&Grid` or a [`View`], whose routes stand only on `passable` cells.
    /// For a view, positions count from the view's corner. O(cells).
    ///
    /// # Errors
    ///
    /// [`ShapeError::TooManyStates`] if there are 2³² cells or more, or their memory cannot be had.
    pub fn new<'a, T: 'a>(
        map: impl Into<View<'a, T>>,
        passable: impl FnMut(&T) -> bool,
    ) -> Result<Self, ShapeError> {
        let map = map.into();
        let search = Search::new(map.size())?;
        let size = map.size();
        let lanes =
            Lanes::all(map, passable).ok_or(ShapeError::TooManyStates { size, layers: 1 })?;
        Ok(Self { size, lanes, search, points: Vec::new(), thresholds: THRESHOLDS })
    }

    /// A shortest route from `start` to `goal`. It is `None` if there is none, or if either end is
    /// outside or not passable. Which of several equally short routes it takes is not promised.
    ///
    /// It allocates only the route, unless it needs more room than any query before. It soon gives up
    /// on an end that is walled in. If the ends lie in two large parts of the map that are not connected, it
    /// searches all of one part first. To avoid that, ask [`Labels::are_connected`](crate::Labels::are_connected).
    #[doc(alias = "find_path", alias = "shortest_path")]
    #[must_use]
    pub fn route(&mut self, start: Pos, goal: Pos) -> Option<Route> {
        if !self.is_passable(start) || !self.is_passable(goal) {
            return None;
        }
        if self.is_clear(start, goal) {
            return Some(Route::from_jumps([goal, start], &mut self.points));
        }
        self.lanes.iter_mut().for_each(|lanes| lanes.add_stop(goal));
        let is_found = self.astar(start, goal);
        self.lanes.iter_mut().for_each(|lanes| lanes.remove_stop(goal));
        let jumps = iter::successors(Some(goal), |&pos| self.search.previous(pos));
        is_found.then(|| Route::from_jumps(jumps, &mut self.points))
    }

    /// Whether a route may stand on `pos`. Outside the map it may not.
    #[inline]
    #[must_use]
    pub fn is_passable(&self, pos: Pos) -> bool {
        let [lanes, ..] = &self.lanes;
        self.size.contains(pos) && lanes.is_open(lanes.bit_of(pos))
    }

    /// Opens or closes a cell, in constant time.
    ///
    /// # Panics
    ///
    /// If `pos` is outside the map.
    #[doc(alias = "open", alias = "close", alias = "block")]
    #[track_caller]
    pub fn set_passable(&mut self, pos: Pos, passable: bool) {
        if !self.size.contains(pos) {
            outside(pos, self.size);
        }
        self.lanes.iter_mut().for_each(|lanes| lanes.set_open(pos, passable));
    }

    /// Whether there is a route. If so, `search` knows its jumps.
    fn astar(&mut self, start: Pos, goal: Pos) -> bool {
        self.search.clear();
        self.search.offer(self.search.index_of(start), 0, NO_PARENT, || 0);
        let mut visits = self.thresholds.visits;
        let mut outcome = self.visit::<false>(goal, visits);
        loop {
            if let ControlFlow::Break(is_found) = outcome {
                return is_found;
            }
            // Each walk is cheap beside the search before it, so those in vain cost little.
            if is_walled_in(&self.lanes[0], goal, start, visits.div_ceil(4)) {
                return false;
            }
            outcome = self.visit::<true>(goal, visits.saturating_mul(3));
            visits = visits.saturating_mul(4);
        }
    }

    /// Makes up to `count` visits. If the search ends in them, says whether it found the goal.
    fn visit<const PRUNES: bool>(&mut self, goal: Pos, count: usize) -> ControlFlow<bool> {
        let Self { search, lanes, thresholds, .. } = self;
        for _ in 0..count {
            let Some(from) = search.visit_next() else { return ControlFlow::Break(false) };
            if from.state == goal {
                return ControlFlow::Break(true);
            }
            Jumps::<PRUNES> { lanes, search, from, goal, long_run: thresholds.long_run }.make();
        }
        ControlFlow::Continue(())
    }

    /// Whether one jump leads from `start` to `goal`. On open ground that saves runs in every direction.
    fn is_clear(&self, start: Pos, goal: Pos) -> bool {
        let [lanes, ..] = &self.lanes;
        let mut left = goal - start;
        let mut bit = lanes.bit_of(start);
        while left != Offset::default() {
            let step = left.signum();
            let passed = [Offset::new(step.row, 0), Offset::new(0, step.col), step];
            if !passed.into_iter().all(|by| lanes.is_open(lanes.moved(bit, by))) {
                return false;
            }
            bit = lanes.moved(bit, step);
            left -= step;
        }
        true
    }
}

impl fmt::Debug for RouteFinder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RouteFinder").field("size", &self.size).finish_non_exhaustive()
    }
}
