//! Distance maps, by breadth-first search.
//!
//! The search runs on a copy with a margin of walls, so a step is one addition and needs no test
//! for the edge.

use alloc::vec::Vec;
use core::{fmt, mem};

use crate::geometry::{Neighbourhood, Offset, Pos, Size, reach};
use crate::grid::{Grid, View};
use crate::search::span::Span;

const UNSEEN: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;

/// The fewest steps to each cell from the nearest start. See [`Grid::distances`].
#[derive(Clone)]
pub struct Distances {
    size: Size,
    /// Row-major with margins: a distance, `UNSEEN` or `WALL`.
    padded: Vec<u32>,
    stride: usize,
    /// The index of position (0, 0).
    origin: usize,
    /// The neighbourhood's offsets. Any that is longer than the grid is zero here.
    offsets: Vec<Offset>,
}

/// # Distance maps
impl<T> Grid<T> {
    /// The fewest steps from any of `starts` to each cell, moving by the offsets of `hood` and
    /// standing only on `passable` cells. A start that is outside or not passable reaches nothing.
    ///
    /// O(cells × N) time, and four bytes a cell. How often and in what order `passable` is asked is
    /// not promised. For costs, or to stop at some range, use a [`Search`](crate::Search).
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let map: Grid<char> = ".#.\n...".parse()?;
    /// let distances = map.distances([Pos::new(0, 0)], FOUR, |&cell| cell == '.');
    /// assert_eq!(distances.get(Pos::new(0, 2)), Some(4));
    /// assert_eq!(distances.get(Pos::new(0, 1)), None);
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// For the steps from the nearest wall, the walls are the starts, so they must be passable:
    ///
    /// ```
    /// use grid_core::{FOUR, Grid};
    ///
    /// let map: Grid<char> = "#....\n....#".parse()?;
    /// let clearance = map.distances(map.positions_where(|&cell| cell == '#'), FOUR, |_| true);
    /// assert_eq!(clearance.to_grid().map(|steps| steps.unwrap()).to_string(), "01221\n12210");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// With [`EIGHT`](crate::EIGHT), a step can pass between two walls that touch at a corner.
    ///
    /// # Panics
    ///
    /// If the grid, with a margin as wide as `hood` reaches, has `u32::MAX` cells or more.
    #[doc(alias = "bfs", alias = "flood_fill", alias = "distance_map")]
    #[must_use]
    pub fn distances<const N: usize>(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        passable: impl FnMut(&T) -> bool,
    ) -> Distances {
        self.as_view().distances(starts, hood, passable)
    }
}

/// # Distance maps
impl<T> View<'_, T> {
    /// As [`Grid::distances`].
    #[must_use]
    pub fn distances<const N: usize>(
        self,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        passable: impl FnMut(&T) -> bool,
    ) -> Distances {
        Distances::search(self, starts, None, hood, passable)
    }
}

impl Distances {
    /// The steps to `pos`, or `None` if it is outside or cannot be reached.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        Some(self.padded[self.index_of(pos)?]).filter(|&distance| distance < WALL)
    }

    /// The cells that were reached, each with its distance, in reading order. O(cells) in all.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let maze: Grid<char> = "..#\n#..".parse()?;
    /// let distances = maze.distances([Pos::new(0, 0)], FOUR, |&cell| cell == '.');
    /// assert_eq!(distances.iter().max_by_key(|&(_, steps)| steps), Some((Pos::new(1, 2), 3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "cells", alias = "reached")]
    pub fn iter(&self) -> impl Iterator<Item = (Pos, u32)> + Clone {
        let height = if self.padded.is_empty() { 0 } else { self.size.rows };
        (0..height).flat_map(move |row| {
            let distances = &self.padded[self.origin + row * self.stride..][..self.size.cols];
            let reached = distances.iter().enumerate().filter(|&(_, &distance)| distance < WALL);
            reached.map(move |(col, &distance)| (Pos::new(row, col), distance))
        })
    }

    /// A shortest path from a start to `goal`, with both. On open ground it keeps within a cell of
    /// the straight line. Which one it is beyond that is not promised. O(its length × N).
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let maze: Grid<char> = ".#\n..".parse()?;
    /// let distances = maze.distances([Pos::new(0, 0)], FOUR, |&cell| cell == '.');
    /// let path = [(0, 0), (1, 0), (1, 1)].map(Pos::from);
    /// assert_eq!(distances.path_to(Pos::new(1, 1)).unwrap(), path);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn path_to(&self, goal: Pos) -> Option<Vec<Pos>> {
        // Any path finds a start. The second keeps near the line from it, and within reach of it, so
        // that another start which is equally near cannot draw it away.
        let start = self.trace_back(goal, |_, _| ())?[0];
        let step = Span::of_longest_step(&self.offsets);
        self.trace_back(goal, |pos, steps_left| {
            let is_out_of_reach =
                Span::between(start, pos).fewest_steps(step) > steps_left as usize;
            (is_out_of_reach, off_the_line(start, goal, pos))
        })
    }

    /// A shortest path to `goal`. Going back, it takes the cell of the least `penalty` at each step.
    /// `penalty` is also told the cell's distance.
    pub(crate) fn trace_back<P: Ord>(
        &self,
        goal: Pos,
        penalty: impl Fn(Pos, u32) -> P,
    ) -> Option<Vec<Pos>> {
        let steps = self.get(goal)?;
        let mut path = alloc::vec![goal; steps as usize + 1];
        let mut pos = goal;
        for distance in (0..steps).rev() {
            let before = self.offsets.iter().filter_map(|&by| self.size.step(pos, -by));
            let on_a_path = before.filter(|&before| self.get(before) == Some(distance));
            pos = on_a_path.min_by_key(|&before| penalty(before, distance))?;
            path[distance as usize] = pos;
        }
        Some(path)
    }

    /// What [`get`](Self::get) says of every cell. O(cells).
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let maze: Grid<char> = ".#.\n...".parse()?;
    /// let steps = maze.distances([Pos::new(0, 0)], FOUR, |&cell| cell == '.').to_grid();
    /// assert_eq!(steps.map(|steps| steps.unwrap_or(9)).to_string(), "094\n123");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_grid(&self) -> Grid<Option<u32>> {
        Grid { size: self.size, cells: self.size.positions().map(|pos| self.get(pos)).collect() }
    }

    #[inline]
    fn index_of(&self, pos: Pos) -> Option<usize> {
        self.size.contains(pos).then(|| self.origin + pos.row * self.stride + pos.col)
    }

    /// Floods `view` from `starts`, until it is full or `goal` is reached.
    pub(crate) fn search<T, const N: usize>(
        view: View<'_, T>,
        starts: impl IntoIterator<Item = Pos>,
        goal: Option<Pos>,
        hood: Neighbourhood<N>,
        mut passable: impl FnMut(&T) -> bool,
    ) -> Self {
        let size = view.size();
        if size.area() == Some(0) {
            return Self { size, padded: Vec::new(), stride: 0, origin: 0, offsets: Vec::new() };
        }
        // An offset longer than the grid leads nowhere, and must not widen the margins.
        let fits =
            |by: Offset| by.row.unsigned_abs() < size.rows && by.col.unsigned_abs() < size.cols;
        let offsets = hood.offsets.map(|by| if fits(by) { by } else { Offset::default() });
        let (row_margin, col_margin) = reach(&offsets);
        let stride = size.cols.saturating_add(col_margin.saturating_mul(2));
        let len = size.rows.saturating_add(row_margin.saturating_mul(2)).saturating_mul(stride);
        assert!(len < u32::MAX as usize, "a {size} grid is too large to search");

        let origin = row_margin * stride + col_margin;
        let mut padded = Vec::with_capacity(len);
        for (row, cells) in view.rows().enumerate() {
            padded.resize(origin + row * stride, WALL);
            padded.extend(cells.iter().map(|cell| if passable(cell) { UNSEEN } else { WALL }));
        }
        padded.resize(len, WALL);
        let steps = offsets.map(|by| by.row * stride as isize + by.col);
        let mut map = Self { size, padded, stride, origin, offsets: offsets.to_vec() };

        let mut frontier = Vec::new();
        for start in starts {
            if let Some(index) = map.index_of(start).filter(|&index| map.padded[index] == UNSEEN) {
                map.padded[index] = 0;
                frontier.push(index as u32);
            }
        }
        let goal = goal.and_then(|goal| map.index_of(goal));
        flood(&mut map.padded, frontier, steps, goal);
        map
    }
}

/// A cross product, which grows with the distance of `pos` from the line through both ends.
#[inline]
pub fn off_the_line(start: Pos, goal: Pos, pos: Pos) -> u64 {
    let line = goal - start;
    let point = pos - start;
    (point.row as i64 * line.col as i64 - point.col as i64 * line.row as i64).unsigned_abs()
}

/// Breadth-first search, a whole distance at a time. Only the first `count` entries of `frontier` are cells.
fn flood<const N: usize>(
    padded: &mut [u32],
    mut frontier: Vec<u32>,
    steps: [isize; N],
    goal: Option<usize>,
) {
    let mut count = frontier.len();
    let mut next = Vec::new();
    let mut distance = 0;
    while count > 0 && goal.is_none_or(|goal| padded[goal] == UNSEEN) {
        distance += 1;
        let mut found = 0;
        for &index in &frontier[..count] {
            if next.len() < found + N {
                next.resize(2 * (found + N), 0);
            }
            for step in steps {
                // Always written and only sometimes kept: a branch on walls would be mispredicted.
                let near = (index as usize).wrapping_add_signed(step);
                let old = padded[near];
                next[found] = near as u32;
                found += usize::from(old == UNSEEN);
                padded[near] = core::hint::select_unpredictable(old == UNSEEN, distance, old);
            }
        }
        mem::swap(&mut frontier, &mut next);
        count = found;
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_grid().fmt(f)
    }
}
