//! Distance maps: the fewest steps, or the least cost, to every cell.

mod wavefront;

use alloc::vec::Vec;
use core::fmt;
use core::num::NonZeroU8;

use crate::geometry::{Neighbourhood, Offset, Pos, Size};
use crate::grid::{Grid, View};
use crate::search::span::Span;
pub(super) use wavefront::Wavefront;

/// The distance to each cell from the nearest start: steps for [`Grid::distances`], and costs for
/// [`Grid::weighted_distances`].
#[derive(Clone)]
pub struct Distances {
    size: Size,
    /// Each distance plus 1, or 0 where there is none.
    marks: Vec<u32>,
    /// How far apart the rows of `marks` start.
    stride: usize,
    /// The neighbourhood's offsets. Any that is longer than the grid is zero here.
    offsets: Vec<Offset>,
}

/// # Distance maps
impl<T> Grid<T> {
    /// The fewest steps from any of `starts` to each cell, moving by the offsets of `hood` and
    /// standing only on `passable` cells. A start that is outside or not passable reaches nothing.
    ///
    /// O(cells × N) time, and five bytes a cell, of which four are kept. How often and in what order
    /// `passable` is asked is not promised. It always reads the whole map: for a flood fill or a
    /// movement range, use [`flood`](Self::flood).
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
    /// Steps by `EIGHT` [cut corners](crate::EIGHT#cutting-corners).
    ///
    /// # Panics
    ///
    /// If the grid, with a margin as wide as `hood` reaches, has `u32::MAX` cells or more.
    #[doc(alias = "bfs", alias = "flow_field", alias = "distance_map")]
    #[must_use]
    pub fn distances<const N: usize>(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        passable: impl FnMut(&T) -> bool,
    ) -> Distances {
        self.as_view().distances(starts, hood, passable)
    }

    /// As [`distances`](Self::distances), over terrain. `cost` gives the price of entering a cell, or
    /// `None` for a wall. The cost of the start itself is not counted.
    ///
    /// ```
    /// use std::num::NonZeroU8;
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// // 0 is a wall.
    /// let tolls = Grid::from_rows([[5, 9, 1, 0], [1, 2, 1, 0]])?;
    /// let totals = tolls.weighted_distances([Pos::new(0, 0)], FOUR, |&toll| NonZeroU8::new(toll));
    /// let goal = Pos::new(0, 2);
    /// assert_eq!(totals.get(goal), Some(1 + 2 + 1 + 1));
    /// assert_eq!(totals.path_to(goal).map(|path| path.len()), Some(5));
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// A diagonal step costs the same as a straight one. For costs that depend on the step, or that
    /// are 0 or over 255, use a [`Search`](crate::Search).
    ///
    /// # Panics
    ///
    /// As `distances`, or if a total is `u32::MAX` or more, which takes a path of over 16 million cells.
    #[doc(alias = "dijkstra", alias = "dijkstra_map", alias = "cost_map", alias = "cheapest_path")]
    #[must_use]
    #[track_caller]
    pub fn weighted_distances<const N: usize>(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        cost: impl FnMut(&T) -> Option<NonZeroU8>,
    ) -> Distances {
        self.as_view().weighted_distances(starts, hood, cost)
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
        mut passable: impl FnMut(&T) -> bool,
    ) -> Distances {
        self.wavefront(starts, hood, |cell| passable(cell).into()).by_steps(None)
    }

    /// As [`Grid::weighted_distances`].
    #[must_use]
    #[track_caller]
    pub fn weighted_distances<const N: usize>(
        self,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        mut cost: impl FnMut(&T) -> Option<NonZeroU8>,
    ) -> Distances {
        self.wavefront(starts, hood, |cell| cost(cell).map_or(0, NonZeroU8::get)).by_costs()
    }

    #[inline]
    fn wavefront<const N: usize>(
        self,
        starts: impl IntoIterator<Item = Pos>,
        hood: Neighbourhood<N>,
        mut cost: impl FnMut(&T) -> u8,
    ) -> Wavefront<N> {
        Wavefront::new(self.size(), starts, hood, |row, costs| {
            costs.iter_mut().zip(self.row_inside(row)).for_each(|(byte, cell)| *byte = cost(cell));
        })
    }
}

impl Distances {
    /// The distance to `pos`, or `None` if it is outside or cannot be reached.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.marks[self.index_of(pos)?].checked_sub(1)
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
        self.marks.chunks(self.stride.max(1)).enumerate().flat_map(|(row, marks)| {
            let reached =
                move |(col, mark): (usize, &u32)| Some((Pos::new(row, col), mark.checked_sub(1)?));
            marks.iter().enumerate().filter_map(reached)
        })
    }

    /// The neighbour by which a best path from a start comes to `pos`. It is `None` for a start, and
    /// for a position that is outside or was not reached. O(N).
    ///
    /// Measure from a goal, and this is the next step towards that goal from every cell: a flow field.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let map: Grid<char> = "m#E\n...".parse()?;
    /// let (monster, exit) = (Pos::new(0, 0), Pos::new(0, 2));
    /// let to_exit = map.distances([exit], FOUR, |&cell| cell != '#');
    /// assert_eq!(to_exit.previous(monster), Some(Pos::new(1, 0)));
    /// assert_eq!(to_exit.previous(exit), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// Of equally good neighbours it takes a straight one before a diagonal one. For a flow field
    /// whose moves go only one way, measure with the opposite offsets.
    #[doc(alias = "next_step", alias = "flow_field", alias = "downhill", alias = "parent")]
    #[must_use]
    pub fn previous(&self, pos: Pos) -> Option<Pos> {
        let (before, _) =
            self.step_back(pos, self.get(pos)?, |near| near.manhattan_distance(pos))?;
        Some(before)
    }

    /// A shortest or cheapest path from a start to `goal`, including both ends. On open ground it keeps within
    /// a cell of the straight line. Which one it is beyond that is not promised. O(its length × N).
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
        let any_path = self.trace_back(goal, |_, _| ())?;
        let (start, len) = (any_path[0], any_path.len());
        let step = Span::of_longest_step(&self.offsets);
        self.trace_back(goal, |pos, steps_back| {
            let is_out_of_reach = Span::between(start, pos).fewest_steps(step) + steps_back >= len;
            (is_out_of_reach, off_the_line(start, goal, pos))
        })
    }

    /// A best path to `goal`. Of equally good cells it takes the one of the least `penalty`, which is
    /// also told how many steps before the goal the cell lies.
    pub(super) fn trace_back<P: Ord>(
        &self,
        goal: Pos,
        penalty: impl Fn(Pos, usize) -> P,
    ) -> Option<Vec<Pos>> {
        let (mut pos, mut distance) = (goal, self.get(goal)?);
        let mut path =
            Vec::with_capacity((distance as usize).min(self.size.rows + self.size.cols) + 1);
        path.push(goal);
        while distance > 0 {
            (pos, distance) = self.step_back(pos, distance, |pos| penalty(pos, path.len()))?;
            path.push(pos);
        }
        path.reverse();
        Some(path)
    }

    /// The neighbour of the least distance below `distance`, and of those the one of the least `penalty`.
    #[inline]
    fn step_back<P: Ord>(
        &self,
        pos: Pos,
        distance: u32,
        penalty: impl Fn(Pos) -> P,
    ) -> Option<(Pos, u32)> {
        let before = self.offsets.iter().filter_map(|&by| Some((pos - by, self.get(pos - by)?)));
        let nearer = before.filter(|&(_, earlier)| earlier < distance);
        nearer.min_by_key(|&(pos, earlier)| (earlier, penalty(pos)))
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
        self.size.strided_index(pos, self.stride)
    }
}

/// A cross product, which grows with the distance of `pos` from the line through both ends.
#[inline]
pub fn off_the_line(start: Pos, goal: Pos, pos: Pos) -> u64 {
    let line = goal - start;
    let point = pos - start;
    // Only a tie is broken by this, so it may wrap where the ends are billions of cells apart.
    let product = |a: isize, b: isize| (a as i64).wrapping_mul(b as i64);
    product(point.row, line.col).abs_diff(product(point.col, line.row))
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_grid().fmt(f)
    }
}
