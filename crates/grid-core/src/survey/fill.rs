//! Bucket fill. With four or eight neighbours it is Heckbert's scanline fill.
//!
//! A *run* is a stretch of the old value in a row. Each run is painted whole, and the stretches above and
//! below it are then searched for more. The stretch that led to the run is not searched again.

use alloc::vec::Vec;
use core::ops::Range;

use crate::geometry::{EIGHT, FIVE, FOUR, NINE, Neighbourhood, Pos};
use crate::grid::{Grid, ViewMut, is_plain};
use crate::survey::connected::fill_region;

/// So many cells are compared at once, where that is cheap.
const CHUNK: usize = 16;

/// # Bucket fill
impl<T: Clone + PartialEq> Grid<T> {
    /// Sets to `value` the cell at `start`, and all the equal cells that are connected to it by steps of `hood`.
    /// It returns how many cells it changed. That is 0 if `start` is outside, or has that value already.
    ///
    /// ```
    /// use grid_core::{FOUR, Grid, Pos};
    ///
    /// let mut canvas: Grid<char> = "..#.\n.#..".parse()?;
    /// assert_eq!(canvas.flood_fill(Pos::new(0, 0), FOUR, '~'), 3);
    /// assert_eq!(canvas.to_string(), "~~#.\n~#..");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// A NaN is equal to nothing, so a fill that starts on one changes nothing. The time is O(cells changed × N).
    /// To spread by some other rule than equality, use [`flood`](Self::flood).
    #[doc(alias = "bucket_fill", alias = "paint")]
    pub fn flood_fill<const N: usize>(
        &mut self,
        start: Pos,
        hood: Neighbourhood<N>,
        value: T,
    ) -> usize {
        self.as_view_mut().flood_fill(start, hood, value)
    }
}

/// # Bucket fill
impl<T: Clone + PartialEq> ViewMut<'_, T> {
    /// As [`Grid::flood_fill`].
    pub fn flood_fill<const N: usize>(
        &mut self,
        start: Pos,
        hood: Neighbourhood<N>,
        value: T,
    ) -> usize {
        let Some(old) = self.get(start).filter(|&old| *old != value).cloned() else { return 0 };
        // Only a value such as NaN differs from its own copy.
        if self[start] != old {
            return 0;
        }
        let offsets = &hood.offsets[..];
        if offsets == FOUR.offsets || offsets == FIVE.offsets {
            return self.fill_runs(start, 0, &old, &value);
        }
        if offsets == EIGHT.offsets || offsets == NINE.offsets {
            return self.fill_runs(start, 1, &old, &value);
        }
        let mut region = Vec::new();
        self[start].clone_from(&value);
        fill_region(&mut region, start, self.size(), offsets, |_, to| {
            let is_old = self[to] == old;
            if is_old {
                self[to].clone_from(&value);
            }
            is_old
        });
        region.len()
    }

    /// A run touches the rows beside it for `overhang` columns beyond each of its ends.
    fn fill_runs(&mut self, start: Pos, overhang: usize, old: &T, new: &T) -> usize {
        let size = self.size();
        let (cells, stride) = self.strided_mut();
        let (row, col) = (start.row as usize, start.col as usize);
        let mut waiting = Vec::with_capacity(32);
        waiting.push(Stretch { row, cols: col..col + 1, onwards: 1, is_first: true });
        let mut count = 0;
        while let Some(Stretch { row, cols, onwards, is_first }) = waiting.pop() {
            let line = &mut cells[row * stride..][..size.cols];
            let mut search = |onwards: isize, cols: Range<usize>| {
                let row = row.wrapping_add_signed(onwards);
                if row < size.rows && !cols.is_empty() {
                    waiting.push(Stretch { row, cols, onwards, is_first: false });
                }
            };
            let mut col = cols.start;
            while col < cols.end {
                col += leading(&line[col..], cols.end - col, |cell| cell != old);
                if col >= cols.end {
                    break;
                }
                let first = if col == cols.start {
                    col - trailing(&line[..col], |cell| cell == old)
                } else {
                    col
                };
                let end = col + leading(&line[col..], usize::MAX, |cell| cell == old);
                line[first..end].fill(new.clone());
                count += end - first;

                let touched = first.saturating_sub(overhang)..size.cols.min(end + overhang);
                if is_first {
                    search(-onwards, touched.clone());
                } else {
                    search(-onwards, touched.start..cols.start);
                    search(-onwards, cols.end..touched.end);
                }
                search(onwards, touched);
                col = end + 1;
            }
        }
        count
    }
}

/// Some columns of a row that touch a painted run.
struct Stretch {
    row: usize,
    cols: Range<usize>,
    /// 1 if that run lies above, and −1 if it lies below.
    onwards: isize,
    /// No run led to the start, so all that lies behind it has to be searched too.
    is_first: bool,
}

/// How many cells at the start pass `test`. It may stop counting at `enough`.
#[inline(always)]
fn leading<T>(cells: &[T], enough: usize, test: impl Fn(&T) -> bool) -> usize {
    let mut count = 0;
    while is_cheap::<T>()
        && let Some(chunk) = cells[count..].first_chunk::<CHUNK>()
    {
        let passed = leading_in_chunk(|index| test(&chunk[index]));
        count += passed;
        if passed < CHUNK || count >= enough {
            return count;
        }
    }
    count + cells[count..].iter().take(enough - count).take_while(|cell| test(cell)).count()
}

/// How many cells at the end pass `test`.
#[inline(always)]
fn trailing<T>(cells: &[T], test: impl Fn(&T) -> bool) -> usize {
    let mut rest = cells;
    while is_cheap::<T>()
        && let Some(chunk) = rest.last_chunk::<CHUNK>()
    {
        let passed = leading_in_chunk(|index| test(&chunk[CHUNK - 1 - index]));
        rest = &rest[..rest.len() - passed];
        if passed < CHUNK {
            return cells.len() - rest.len();
        }
    }
    cells.len() - rest.len() + rest.iter().rev().take_while(|cell| test(cell)).count()
}

/// Whether cells are small enough to gain by being compared in vectors.
const fn is_cheap<T>() -> bool {
    is_plain::<T>() && size_of::<T>() <= 4
}

/// The first index that fails `test`, or `CHUNK`. With no early exit, this vectorises.
#[inline(always)]
fn leading_in_chunk(test: impl Fn(usize) -> bool) -> usize {
    let mut flags = [0; CHUNK];
    for (index, flag) in flags.iter_mut().enumerate() {
        *flag = if test(index) { u8::MAX } else { 0 };
    }
    u128::from_le_bytes(flags).trailing_ones() as usize / 8
}
