//! The exact Euclidean distance transform (Felzenszwalb and Huttenlocher; Maurer).
//!
//! The nearest source of all is the nearest one of some column. So first each cell finds the nearest
//! source in its own column. Then each row chooses among those, one for each column, in `envelope`.

mod envelope;

use alloc::vec::Vec;
use core::fmt;

use crate::geometry::{Pos, Size};
use crate::grid::{Grid, View};
use envelope::Envelope;

/// With no more cells than this, a row and a column fit in one `u32`, side by side.
const MOST_CELLS: usize = 1 << 30;

/// Stands for the row of the source in a column that has none. It is further from each row than any
/// true one is.
const NO_ROW: i32 = -(MOST_CELLS as i32);

/// The nearest source to each cell, in four bytes a cell. See [`Grid::nearest`].
#[derive(Clone)]
pub struct Nearest {
    size: Size,
    /// Each source as `row << col_bits | col`. With no source this is 0×0, so every cell is outside.
    sources: Grid<u32>,
    col_bits: u32,
}

/// # The nearest source
impl<T> Grid<T> {
    /// For each cell, the nearest cell that satisfies `is_source`, as the crow flies. That gives the
    /// clearance from obstacles, obstacles inflated by a radius, and Voronoi cells. O(cells).
    ///
    /// ```
    /// use grid_core::{Grid, Pos};
    ///
    /// let map: Grid<char> = "#.....\n......\n.....#".parse()?;
    /// let walls = map.nearest(|&cell| cell == '#');
    /// assert_eq!(walls.get(Pos::new(1, 3)), Some(Pos::new(2, 5)));
    /// assert_eq!(walls.squared_distance(Pos::new(1, 3)), Some(5));
    ///
    /// let radius = 2;
    /// let is_near = |pos| walls.squared_distance(pos).is_some_and(|squared| squared <= radius * radius);
    /// let inflated = Grid::from_size(map.size(), |pos| if is_near(pos) { '#' } else { '.' })?;
    /// assert_eq!(inflated.to_string(), "###..#\n##..##\n#..###");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// The distances are exact. Nothing stands in their way: for steps around walls, use
    /// [`distances`](Self::distances). The grid's edge is no source, unless you add one with
    /// [`padded`](Self::padded).
    ///
    /// # Panics
    ///
    /// If the grid has more than 2³⁰ cells, which is 32,768 × 32,768.
    #[doc(alias = "distance_transform", alias = "edt", alias = "voronoi", alias = "inflate")]
    #[must_use]
    pub fn nearest(&self, is_source: impl FnMut(&T) -> bool) -> Nearest {
        self.as_view().nearest(is_source)
    }
}

/// # The nearest source
impl<T> View<'_, T> {
    /// As [`Grid::nearest`].
    ///
    /// # Panics
    ///
    /// If the view has more than 2³⁰ cells.
    #[must_use]
    pub fn nearest(self, is_source: impl FnMut(&T) -> bool) -> Nearest {
        let size = self.size();
        assert!(self.len() <= MOST_CELLS, "a {size} grid is too large for `nearest`");
        let none = Nearest { size, sources: Grid::default(), col_bits: 0 };
        if self.is_empty() {
            return none;
        }
        let mut cells = rows_of_sources_above(self, is_source);
        if cells[self.len() - self.width()..].iter().all(|&row| row as i32 == NO_ROW) {
            return none;
        }

        // Going back up, each row is finished as soon as it has seen the sources below it.
        let col_bits = self.width().next_power_of_two().ilog2();
        let mut source_rows = alloc::vec![NO_ROW; self.width()];
        let mut envelope = Envelope::new(self.width());
        for (row, cells) in cells.chunks_exact_mut(self.width()).enumerate().rev() {
            let row = row as i32;
            for (nearest, &above) in source_rows.iter_mut().zip(&*cells) {
                let above = above as i32;
                *nearest = if row - above < (row - *nearest).abs() { above } else { *nearest };
            }
            envelope.choose(row, &source_rows, cells, col_bits);
        }
        Nearest { size, sources: Grid { size, cells }, col_bits }
    }
}

/// For each cell, the row of the nearest source in its column that is not below it, or `NO_ROW`.
fn rows_of_sources_above<T>(grid: View<'_, T>, mut is_source: impl FnMut(&T) -> bool) -> Vec<u32> {
    let mut rows = Vec::with_capacity(grid.len());
    let mut latest = alloc::vec![NO_ROW as u32; grid.width()];
    for (row, cells) in (0..).zip(grid.rows()) {
        for (latest, cell) in latest.iter_mut().zip(cells) {
            *latest = if is_source(cell) { row } else { *latest };
        }
        rows.extend_from_slice(&latest);
    }
    rows
}

impl Nearest {
    /// The source that is nearest to `pos`, which is `pos` if that is one. `None` if `pos` is outside,
    /// or there is no source. Which of several equally near ones is not promised.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<Pos> {
        let source = *self.sources.get(pos)? as usize;
        Some(Pos::new(source >> self.col_bits, source & ((1 << self.col_bits) - 1)))
    }

    /// Rows² + columns² from `pos` to its nearest source, or `None` where [`get`](Self::get) is.
    /// The distance itself is `(squared as f64).sqrt()`.
    #[inline]
    #[must_use]
    pub fn squared_distance(&self, pos: Pos) -> Option<u64> {
        // This is `squared_length` without its saturation, which a grid of this size never needs.
        let offset = self.get(pos)? - pos;
        Some(((offset.row as i64).pow(2) + (offset.col as i64).pow(2)) as u64)
    }

    /// What [`get`](Self::get) says of every cell. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let map: Grid<char> = "a....b".parse()?;
    /// let capitals = map.nearest(|&cell| cell != '.').to_grid();
    /// assert_eq!(capitals.map(|capital| map[capital.unwrap()]).to_string(), "aaabbb");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_grid(&self) -> Grid<Option<Pos>> {
        Grid { size: self.size, cells: self.size.positions().map(|pos| self.get(pos)).collect() }
    }
}

impl fmt::Debug for Nearest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Nearest").finish_non_exhaustive()
    }
}
