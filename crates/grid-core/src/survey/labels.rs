//! Connected-component labelling: a number for each connected region.

mod runs;

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::geometry::{EIGHT, FOUR, Neighbourhood, Offset, Pos, Rect, Size};
use crate::grid::{Grid, View};
use crate::survey::connected::fill_region;
use runs::Touch;

/// The mark of a cell that is in no region. Any other mark is a label plus 1.
const OUTSIDE: u32 = 0;

/// The region of each cell, in four bytes a cell. See [`Grid::labels`].
#[derive(Clone, PartialEq, Eq)]
pub struct Labels {
    marks: Grid<u32>,
    count: usize,
}

/// # Labelled regions
impl<T> Grid<T> {
    /// Numbers the connected regions of the cells that satisfy `is_inside`, from 0 in the reading
    /// order of their first cells. An offset of `hood` connects both ways. O(cells × N).
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let map: Grid<char> = "..#.\n###.\n.#..".parse()?;
    /// let caves = map.labels(FOUR, |&cell| cell == '.');
    /// assert_eq!(caves.count(), 3);
    /// assert_eq!(caves.get(Pos::new(2, 2)), Some(1));
    /// assert_eq!(caves.get(Pos::new(1, 1)), None);
    /// assert_eq!(caves.areas(), [2, 4, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// For patches of equal cells, use [`regions`](Self::regions). Steps by `EIGHT`
    /// [cut corners](EIGHT#cutting-corners).
    ///
    /// With `FOUR`, `FIVE`, `EIGHT` or `NINE`, it needs about six bytes a cell while it works, and up to 48 on a
    /// grid of one long column. Other neighbourhoods are several times slower. They need four bytes a cell, and a
    /// list of the largest region's positions.
    ///
    /// # Panics
    ///
    /// If the grid has `u32::MAX` cells or more.
    #[doc(alias = "connected_components", alias = "islands", alias = "blobs")]
    #[must_use]
    pub fn labels<const N: usize>(
        &self,
        hood: Neighbourhood<N>,
        is_inside: impl FnMut(&T) -> bool,
    ) -> Labels {
        self.as_view().labels(hood, is_inside)
    }
}

/// # Labelled regions
impl<T> View<'_, T> {
    /// As [`Grid::labels`].
    ///
    /// # Panics
    ///
    /// If the view has `u32::MAX` cells or more.
    #[must_use]
    pub fn labels<const N: usize>(
        self,
        hood: Neighbourhood<N>,
        is_inside: impl FnMut(&T) -> bool,
    ) -> Labels {
        assert!(self.len() < u32::MAX as usize, "a {} grid is too large to label", self.size());
        let offsets = hood.both_ways();
        if offsets == FOUR.offsets {
            runs::label(self, Touch::Sides, is_inside)
        } else if offsets == EIGHT.offsets {
            runs::label(self, Touch::SidesAndCorners, is_inside)
        } else {
            flood(self, &offsets, is_inside)
        }
    }
}

/// Labels by a flood from the first cell of each region, which serves any offsets.
fn flood<T>(
    grid: View<'_, T>,
    offsets: &[Offset],
    mut is_inside: impl FnMut(&T) -> bool,
) -> Labels {
    const UNMARKED: u32 = u32::MAX;
    let mut marks = grid.map(|cell| if is_inside(cell) { UNMARKED } else { OUTSIDE });
    let mut count = 0;
    let mut region = Vec::new();
    let cells = marks.as_mut_slice();
    for (index, first) in grid.positions().enumerate() {
        if cells[index] != UNMARKED {
            continue;
        }
        count += 1;
        cells[index] = count;
        fill_region(&mut region, first, grid.size(), offsets, |_, to| {
            let mark = &mut cells[to.row as usize * grid.width() + to.col as usize];
            let is_new = *mark == UNMARKED;
            if is_new {
                *mark = count;
            }
            is_new
        });
    }
    Labels { marks, count: count as usize }
}

impl Labels {
    /// The label of the region that holds `pos`, or `None` if it is in none or outside the grid.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<usize> {
        label_of(*self.marks.get(pos)?)
    }

    /// Whether `a` and `b` lie in one region. It is false if either of them is in no region.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let map: Grid<char> = "..#.#".parse()?;
    /// let caves = map.labels(FOUR, |&cell| cell == '.');
    /// assert!(caves.are_connected(Pos::new(0, 0), Pos::new(0, 1)));
    /// assert!(!caves.are_connected(Pos::new(0, 0), Pos::new(0, 3)));
    /// assert!(!caves.are_connected(Pos::new(0, 2), Pos::new(0, 4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// This is the quick test of whether a search is worth making. For a
    /// [`RouteFinder`](crate::RouteFinder), label by [`FOUR`]. Where moves go only one way, a search
    /// may fail between connected cells too.
    #[doc(alias = "reachable", alias = "same_region")]
    #[inline]
    #[must_use]
    pub fn are_connected(&self, a: Pos, b: Pos) -> bool {
        self.get(a).is_some_and(|label| self.get(b) == Some(label))
    }

    /// The number of regions. Every label is less.
    #[doc(alias = "len")]
    #[must_use]
    pub fn count(&self) -> usize {
        self.count
    }

    /// The number of cells in each region, by label. It counts them now: O(cells).
    ///
    /// ```
    /// use grid_core::{FOUR, Grid};
    ///
    /// // Fill in all but the largest cave.
    /// let mut map: Grid<char> = ".#...#..".parse()?;
    /// let caves = map.labels(FOUR, |&cell| cell == '.');
    /// let areas = caves.areas();
    /// let largest = (0..caves.count()).max_by_key(|&label| areas[label]);
    /// map.positions().filter(|&pos| caves.get(pos) != largest).for_each(|pos| map[pos] = '#');
    /// assert_eq!(map.to_string(), "##...###");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "sizes")]
    #[must_use]
    pub fn areas(&self) -> Vec<usize> {
        let mut areas = vec![0; self.count];
        self.for_each_run(|label, run| areas[label] += run.size().cols);
        areas
    }

    /// The smallest rectangle around each region, by label. It finds them now: O(cells).
    ///
    /// ```
    /// use grid_core::{EIGHT, Grid, Pos, Rect, Size};
    ///
    /// let scan: Grid<char> = "#...\n#..#\n..##".parse()?;
    /// let rects = scan.labels(EIGHT, |&cell| cell == '#').rects();
    /// assert_eq!(rects[1], Rect::new(Pos::new(1, 2), Size::new(2, 2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "bounding_boxes", alias = "bounds")]
    #[must_use]
    pub fn rects(&self) -> Vec<Rect> {
        let mut rects: Vec<Rect> = Vec::with_capacity(self.count);
        self.for_each_run(|label, run| match rects.get_mut(label) {
            Some(rect) => *rect = rect.union(run),
            // Labels are in the order in which their regions are met.
            None => rects.push(run),
        });
        rects
    }

    /// What [`get`](Self::get) says of every cell. O(cells).
    ///
    /// ```
    /// use grid_core::{FOUR, Grid};
    ///
    /// let map: Grid<char> = "..#.".parse()?;
    /// let labels = map.labels(FOUR, |&cell| cell == '.').to_grid();
    /// assert_eq!(labels.as_slice(), [Some(0), Some(0), None, Some(1)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_grid(&self) -> Grid<Option<usize>> {
        self.marks.map(|&mark| label_of(mark))
    }

    /// Visits each stretch of a row that has one label, in reading order.
    fn for_each_run(&self, mut visit: impl FnMut(usize, Rect)) {
        for (row, marks) in self.marks.as_view().nonempty_rows().enumerate() {
            let mut col = 0;
            for run in marks.chunk_by(|a, b| a == b) {
                if let Some(label) = label_of(run[0]) {
                    visit(label, Rect::new(Pos::new(row, col), Size::new(1, run.len())));
                }
                col += run.len();
            }
        }
    }
}

#[inline]
fn label_of(mark: u32) -> Option<usize> {
    (mark as usize).checked_sub(1)
}

impl fmt::Debug for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_grid().fmt(f)
    }
}
