//! Applying a rule to every cell and its neighbours.
//!
//! The rule runs at vector speed because it never meets an edge. A few rows at a time are copied
//! with margins that the [`Edge`] fills. Each neighbour is then one plain slice of such a copy:
//!
//! ```text
//! . a b c .      up:    a b c
//! . d e f .      left:  . d e
//! . g h i .      right: e f .
//! ```
//!
//! Small changes here lose the vectorisation without a sign: run `cargo xtask bench stencil`.

use alloc::vec::Vec;
use core::array;
use core::iter::Sum;

use crate::neighbourhood::reach;
use crate::size::wrap;
use crate::{Grid, Neighbourhood, Offset, Size};

/// What a stencil sees beyond the edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge<T> {
    /// This value.
    Fill(T),
    /// The opposite side, as in [`Grid::wrapping_neighbours`].
    Wrap,
    /// The nearest cell of the grid.
    Clamp,
}

impl<T: Clone> Grid<T> {
    /// A grid of what `rule` makes of each cell and its neighbours, called in reading order.
    ///
    /// O(cells × N), with 2 × radius + 1 rows of scratch space. A rule of plain arithmetic on small
    /// numbers is vectorised. Count by adding `u8`s, as [`count_neighbours`](Self::count_neighbours)
    /// does: `.filter(..).count()` works in `usize`, and is many times slower.
    ///
    /// ```
    /// use grid_core::{Edge, FOUR, Grid};
    ///
    /// let heights = Grid::from_rows([[1, 5, 2], [4, 3, 6]])?;
    /// let peaks = heights.stencil(FOUR, Edge::Fill(0), |centre, around| {
    ///     if around.iter().all(|&height| height < centre) { '^' } else { '.' }
    /// });
    /// assert_eq!(peaks.to_string(), ".^.\n^.^");
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    #[doc(alias = "convolve", alias = "windows")]
    pub fn stencil<U, const N: usize>(
        &self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut rule: impl FnMut(&T, [&T; N]) -> U,
    ) -> Grid<U> {
        let mut cells = Vec::with_capacity(self.len());
        if let Some(mut band) = Band::new(self, hood, edge) {
            for _ in 0..self.height() {
                let (centres, around) = band.advance(self);
                push_row(&mut cells, centres, around, &mut rule);
            }
        }
        Grid { size: self.size, cells }
    }

    /// As [`stencil`](Self::stencil), into a grid that you already have.
    ///
    /// # Panics
    ///
    /// If `out` has another size.
    #[track_caller]
    pub fn stencil_into<U, const N: usize>(
        &self,
        out: &mut Grid<U>,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut rule: impl FnMut(&T, [&T; N]) -> U,
    ) {
        assert!(
            out.size == self.size,
            "cannot stencil a {} grid into a {} one",
            self.size,
            out.size
        );
        let Some(mut band) = Band::new(self, hood, edge) else { return };
        for row in out.rows_mut() {
            let (centres, around) = band.advance(self);
            write_row(row, centres, around, &mut rule);
        }
    }

    /// As [`stencil`](Self::stencil), replacing this grid's cells. `rule` sees only old values.
    pub fn stencil_in_place<const N: usize>(
        &mut self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut rule: impl FnMut(&T, [&T; N]) -> T,
    ) {
        let Some(mut band) = Band::new(self, hood, edge) else { return };
        let Size { rows, cols } = self.size;
        for row in 0..rows {
            let (centres, around) = band.advance(self);
            write_row(&mut self.cells[row * cols..][..cols], centres, around, &mut rule);
        }
    }

    /// The sum of each cell's neighbours, in a type `S` of your choice. Costs as
    /// [`stencil`](Self::stencil), and is fastest in the narrowest `S` that holds the sums.
    ///
    /// ```
    /// use grid_core::{EIGHT, Edge, Grid};
    ///
    /// let grid = Grid::from_rows([[200_u8, 0], [100, 1]])?;
    /// let sums: Grid<u16> = grid.sum_neighbours(EIGHT, Edge::Fill(0));
    /// assert_eq!(sums.as_slice(), [101, 301, 201, 300]);
    /// # Ok::<(), grid_core::ShapeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// Where [`Iterator::sum`] would: if a sum overflows `S` and overflow checks are on.
    #[doc(alias = "sum_neighbors")]
    pub fn sum_neighbours<S: From<T> + Sum, const N: usize>(
        &self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
    ) -> Grid<S> {
        self.stencil(hood, edge, |_, around| {
            around.into_iter().map(|cell| S::from(cell.clone())).sum()
        })
    }
}

impl<T> Grid<T> {
    /// How many of each cell's neighbours satisfy `counts`, which is asked once about each cell.
    /// Costs as [`stencil`](Self::stencil). More than 255 neighbours do not compile.
    ///
    /// ```
    /// use grid_core::{EIGHT, Edge, Grid};
    ///
    /// let field: Grid<char> = "*..\n..*".parse()?;
    /// let near = field.count_neighbours(EIGHT, Edge::Fill('.'), |&cell| cell == '*');
    /// assert_eq!(near.to_string(), "021\n120");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[doc(alias = "count_neighbors")]
    pub fn count_neighbours<const N: usize>(
        &self,
        hood: Neighbourhood<N>,
        edge: Edge<T>,
        mut counts: impl FnMut(&T) -> bool,
    ) -> Grid<u8> {
        const { assert!(N <= u8::MAX as usize, "the count must fit a u8") };
        let edge = match edge {
            Edge::Fill(value) => Edge::Fill(u8::from(counts(&value))),
            Edge::Wrap => Edge::Wrap,
            Edge::Clamp => Edge::Clamp,
        };
        let mut ones = self.map(|cell| u8::from(counts(cell)));
        ones.stencil_in_place(hood, edge, |_, around| around.into_iter().sum());
        ones
    }
}

// Kept apart from their callers, so that the compiler knows that `out` overlaps no input.
#[inline(never)]
fn write_row<T, U, const N: usize>(
    out: &mut [U],
    centres: &[T],
    around: [&[T]; N],
    rule: &mut impl FnMut(&T, [&T; N]) -> U,
) {
    let width = out.len();
    let centres = &centres[..width];
    let around: [&[T]; N] = array::from_fn(|index| &around[index][..width]);
    for col in 0..width {
        out[col] = rule(&centres[col], array::from_fn(|index| &around[index][col]));
    }
}

#[inline(never)]
fn push_row<T, U, const N: usize>(
    out: &mut Vec<U>,
    centres: &[T],
    around: [&[T]; N],
    rule: &mut impl FnMut(&T, [&T; N]) -> U,
) {
    let width = centres.len();
    let around: [&[T]; N] = array::from_fn(|index| &around[index][..width]);
    out.extend(
        (0..width).map(move |col| rule(&centres[col], array::from_fn(|index| &around[index][col]))),
    );
}

/// Padded copies of the rows within reach of the current one, kept in a ring.
struct Band<T, const N: usize> {
    edge: Edge<T>,
    size: Size,
    row_margin: usize,
    col_margin: usize,
    ring: Vec<T>,
    /// Where in `ring` the topmost row starts.
    top: usize,
    /// How far each neighbour's slice starts after `top`.
    starts: [usize; N],
    /// The row that is copied next, which may lie above or below the grid.
    next_row: isize,
    /// For wrapping: the grid's first rows, before an in-place stencil overwrote them.
    first_rows: Vec<T>,
}

impl<T: Clone, const N: usize> Band<T, N> {
    /// `None` for a grid with no cells.
    fn new(grid: &Grid<T>, hood: Neighbourhood<N>, edge: Edge<T>) -> Option<Self> {
        let size = grid.size;
        // An offset longer than the grid sees what a shorter one does, and that bounds the margins.
        let shorten = |offset: isize, len: usize| match edge {
            Edge::Wrap => offset % len as isize,
            _ => offset.clamp(-(len as isize), len as isize),
        };
        let any_cell = grid.cells.first()?;
        let offsets = hood
            .offsets
            .map(|by| Offset::new(shorten(by.row, size.rows), shorten(by.col, size.cols)));
        let (row_margin, col_margin) = reach(&offsets);
        let stride = size.cols + 2 * col_margin;
        let (blank, rows_to_keep) = match &edge {
            Edge::Fill(value) => (value, 0),
            Edge::Wrap => (any_cell, row_margin),
            Edge::Clamp => (any_cell, 0),
        };
        let mut band = Self {
            ring: alloc::vec![blank.clone(); (2 * row_margin + 1) * stride],
            top: 0,
            starts: offsets.map(|by| {
                row_margin.wrapping_add_signed(by.row) * stride
                    + col_margin.wrapping_add_signed(by.col)
            }),
            next_row: -(row_margin as isize),
            first_rows: grid.cells[..rows_to_keep * size.cols].to_vec(),
            edge,
            size,
            row_margin,
            col_margin,
        };
        for _ in 0..2 * row_margin {
            band.copy_next_row(grid);
        }
        Some(band)
    }

    /// Moves down a row. Returns its cells, and for each offset the cells at that offset.
    #[inline]
    fn advance(&mut self, grid: &Grid<T>) -> (&[T], [&[T]; N]) {
        self.copy_next_row(grid);
        let slice = |after_top: usize| &self.ring[self.around_ring(after_top)..][..self.size.cols];
        let centres = slice(self.row_margin * self.stride() + self.col_margin);
        (centres, array::from_fn(|index| slice(self.starts[index])))
    }

    /// Replaces the topmost row of the ring with the row below its last.
    #[inline]
    fn copy_next_row(&mut self, grid: &Grid<T>) {
        let (Size { rows, cols }, row, slot) = (self.size, self.next_row, self.top);
        self.top = self.around_ring(self.stride());
        self.next_row += 1;

        let (left, rest) = self.ring[slot..].split_at_mut(self.col_margin);
        let (middle, rest) = rest.split_at_mut(cols);
        let right = &mut rest[..self.col_margin];
        let (source, row) = match &self.edge {
            _ if (0..rows as isize).contains(&row) => (&grid.cells, row as usize),
            Edge::Fill(value) => return middle.fill(value.clone()),
            Edge::Wrap => {
                (if row < 0 { &grid.cells } else { &self.first_rows }, wrap(0, row, rows))
            }
            Edge::Clamp => (&grid.cells, if row < 0 { 0 } else { rows - 1 }),
        };
        let source = &source[row * cols..][..cols];
        middle.clone_from_slice(source);
        match self.edge {
            Edge::Fill(_) => {}
            Edge::Wrap => {
                left.clone_from_slice(&source[cols - self.col_margin..]);
                right.clone_from_slice(&source[..self.col_margin]);
            }
            Edge::Clamp => {
                left.fill(source[0].clone());
                right.fill(source[cols - 1].clone());
            }
        }
    }

    fn stride(&self) -> usize {
        self.size.cols + 2 * self.col_margin
    }

    fn around_ring(&self, after_top: usize) -> usize {
        let index = self.top + after_top;
        index.checked_sub(self.ring.len()).unwrap_or(index)
    }
}
