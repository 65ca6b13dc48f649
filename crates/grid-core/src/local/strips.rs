//! Working on a thin grid, a strip at a time.
//!
//! Folds and windows go by rows. Very short rows cost more to set up than to work on, and very long ones need
//! scratch space that is many times the size of the grid. A *strip* is a stretch of the long side, laid along its rows.

use alloc::vec::Vec;
use core::mem;
use core::ops::RangeInclusive;

use crate::geometry::{Pos, Rect, Size};
use crate::grid::{Grid, View};
use crate::local::Edge;

/// The results along one strip, unless the reach is longer.
const STRIP: usize = 2048;

/// A grid is thin only if its long side has at least so many cells.
const LONG: usize = 64;

/// Rows of no more bytes than this are too short to work on.
const SHORT_BYTES: usize = 64;

/// On no more rows than this, a few rows of scratch space are a large share of the grid.
const FEW_ROWS: usize = 8;

/// Whether there are many short rows, where cells of `T` give results of `U`.
pub fn is_tall<T, U>(size: Size) -> bool {
    let short = SHORT_BYTES / size_of::<T>().max(size_of::<U>()).max(1);
    let is_thin = (1..=short).contains(&size.cols) && size.rows >= LONG.max(2 * size.cols);
    // Strips copy each cell several times.
    is_thin && !mem::needs_drop::<(T, U)>()
}

/// Whether there are few rows, which are longer than a few strips.
pub fn is_wide(size: Size) -> bool {
    (1..=FEW_ROWS).contains(&size.rows) && size.cols > 2 * STRIP
}

/// Whether strips stay small beside a side of `len`, if each cell needs those up to `reach` away.
pub fn can_reach(reach: u128, len: usize) -> bool {
    reach <= STRIP.max(len / 32) as u128
}

/// Puts together what `work` makes of each strip. A cell needs those at the offsets `reach` along the long side.
///
/// `work` gets a strip and a count, and returns the results for so many columns. The cells that the first of
/// them needs begin at column 0. The strips of a tall grid are transposed.
pub fn by_strips<T: Clone, U: Clone>(
    grid: View<'_, T>,
    reach: RangeInclusive<isize>,
    edge: &Edge<T>,
    mut work: impl FnMut(View<'_, T>, usize) -> Grid<U>,
) -> Grid<U> {
    let size = grid.size();
    let (long, extra) = (size.rows.max(size.cols), reach.end().abs_diff(*reach.start()));
    let is_tall = size.rows > size.cols;
    let cropped = |rect: Rect| grid.cropped(rect, edge.clone()).expect("a strip is small");
    let mut cells = Vec::with_capacity(grid.len());
    for start in (0..long).step_by(STRIP.max(extra)) {
        let count = STRIP.max(extra).min(long - start);
        let first = start as isize + reach.start();
        let strip = if is_tall {
            let rect = Rect::new(Pos::new(first, 0), Size::new(count + extra, size.cols));
            grid.view(rect).map_or_else(|| cropped(rect).transposed(), View::transposed)
        } else {
            cropped(Rect::new(Pos::new(0, first), Size::new(size.rows, count + extra)))
        };
        let results = work(strip.as_view(), count);
        if is_tall {
            cells.append(&mut results.transposed().cells);
        } else {
            cells.resize(grid.len(), results.cells[0].clone());
            for (row, results) in cells.chunks_exact_mut(long).zip(results.rows()) {
                row[start..start + count].clone_from_slice(results);
            }
        }
    }
    Grid { size, cells }
}
