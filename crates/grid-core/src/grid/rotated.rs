//! Rotated and transposed copies.
//!
//! A column is slow to read, so rows are *woven* instead, which the compiler does with vector shuffles:
//!
//! ```text
//! a b c
//! d e f      become      ad be cf      Each group is a piece of a row of the copy.
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use crate::geometry::{Pos, Size};
use crate::grid::{Grid, View, is_plain, with_avx2};

/// So many rows are woven at once. Weaving twice is faster than weaving more at once.
const PLY: usize = 4;
const PIECE: usize = PLY * PLY;

/// So many columns are copied at a time, so that their rows of the copy stay in the cache.
const STRIP: usize = 64;

/// # Rotated copies
impl<T: Clone> Grid<T> {
    /// A copy that is turned clockwise by so many quarter turns. A negative number turns it
    /// anticlockwise. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let piece: Grid<char> = "#..\n###".parse()?;
    /// assert_eq!(piece.rotated(1).to_string(), "##\n#.\n#.");
    /// assert_eq!(piece.rotated(-1), piece.rotated(3));
    /// assert_eq!(piece.transposed().to_string(), "##\n.#\n.#");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    #[doc(alias = "rot90", alias = "turned")]
    #[must_use = "this returns a new grid"]
    pub fn rotated(&self, quarter_turns: i32) -> Self {
        self.as_view().rotated(quarter_turns)
    }

    /// A copy whose rows are this grid's columns. O(cells).
    #[must_use = "this returns a new grid; `transpose` changes this one"]
    pub fn transposed(&self) -> Self {
        self.as_view().transposed()
    }
}

/// # Rotated copies
impl<T: Clone> View<'_, T> {
    /// As [`Grid::rotated`].
    #[must_use = "this returns a new grid"]
    pub fn rotated(self, quarter_turns: i32) -> Grid<T> {
        match quarter_turns.rem_euclid(4) {
            0 => self.to_grid(),
            1 => self.cols_as_rows(|row| self.height() - 1 - row),
            2 => {
                let mut copy = self.to_grid();
                copy.rotate_half();
                copy
            }
            _ => {
                let mut copy = self.transposed();
                copy.flip_up_down();
                copy
            }
        }
    }

    /// As [`Grid::transposed`].
    #[must_use = "this returns a new grid"]
    pub fn transposed(self) -> Grid<T> {
        self.cols_as_rows(|row| row)
    }

    /// Column number `index` of the copy is row number `source(index)` of the view.
    fn cols_as_rows(self, source: impl Fn(usize) -> usize) -> Grid<T> {
        let Size { rows, cols } = self.size();
        if self.is_empty() {
            return Grid { size: Size::new(cols, rows), cells: Vec::new() };
        }
        let row = |index: usize| self.row_inside(source(index));
        let mut cells = Vec::with_capacity(self.len());
        if !is_plain::<T>() || cols < PIECE {
            for col in 0..cols {
                cells.extend(
                    (0..rows).map(|index| self.cell_inside(Pos::new(source(index), col)).clone()),
                );
            }
        } else if rows < PIECE {
            push_dealt(&mut cells, self.size(), row);
        } else {
            push_woven(&mut cells, self.size(), row);
        }
        Grid { size: Size::new(cols, rows), cells }
    }
}

/// Appends the columns of a few long rows, by dealing out each row.
fn push_dealt<'a, T: Clone + 'a>(out: &mut Vec<T>, size: Size, row: impl Fn(usize) -> &'a [T]) {
    for left in (0..size.cols).step_by(PIECE * STRIP) {
        let right = size.cols.min(left + PIECE * STRIP);
        out.resize(right * size.rows, row(0)[0].clone());
        for index in 0..size.rows {
            let lines = out[left * size.rows..].chunks_exact_mut(size.rows);
            lines.zip(&row(index)[left..]).for_each(|(line, cell)| line[index].clone_from(cell));
        }
    }
}

/// Appends the columns of rows that are enough for a piece.
fn push_woven<'a, T: Clone + 'a>(out: &mut Vec<T>, size: Size, row: impl Fn(usize) -> &'a [T]) {
    let blank = &row(0)[0];
    let ply: [T; PLY] = array::from_fn(|_| blank.clone());
    let mut plies = vec![ply.clone(); PLY * STRIP];
    let mut pieces = vec![array::from_fn::<_, PLY, _>(|_| ply.clone()); STRIP];
    for left in (0..size.cols).step_by(STRIP) {
        let width = STRIP.min(size.cols - left);
        out.resize((left + width) * size.rows, blank.clone());
        let lines = &mut out[left * size.rows..];
        // The last piece may overlap the one before.
        for top in (0..size.rows).step_by(PIECE).map(|top| top.min(size.rows - PIECE)) {
            for (first, woven) in (top..).step_by(PLY).zip(plies.chunks_exact_mut(STRIP)) {
                weave(&mut woven[..width], array::from_fn(|index| &row(first + index)[left..]));
            }
            weave(&mut pieces[..width], array::from_fn(|index| &plies[index * STRIP..]));
            for (line, piece) in lines.chunks_exact_mut(size.rows).zip(&pieces) {
                line[top..top + PIECE].clone_from_slice(piece.as_flattened());
            }
        }
    }
}

with_avx2! {
    #[inline(never)]
    fn weave<T: Clone>(out: &mut [[T; PLY]], mut rows: [&[T]; PLY]) {
        for row in &mut rows {
            *row = &row[..out.len()];
        }
        for col in 0..out.len() {
            for (place, row) in out[col].iter_mut().zip(rows) {
                *place = row[col].clone();
            }
        }
    }
}
