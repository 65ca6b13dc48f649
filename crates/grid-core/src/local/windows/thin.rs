//! Windows on thin grids.
//!
//! The work goes by rows. Very short rows cost more to set up than to combine, so such a grid is transposed.
//! Very long rows need scratch space that is many times the size of the grid, so they are cut into strips.

use alloc::vec;
use alloc::vec::Vec;

use super::across::Across;
use super::reach::Offsets;
use super::{Window, down, reduce};
use crate::geometry::{Pos, Rect, Size};
use crate::grid::{Grid, View};
use crate::local::Edge;

/// A side is short if it has no more bytes than this.
const SHORT_BYTES: usize = 64;

/// A grid is thin only if its other side has at least so many cells.
const LONG: usize = 256;

/// The columns of a strip.
const STRIP: usize = 2048;

pub fn has_short_rows<T>(grid: View<'_, T>) -> bool {
    grid.height() >= LONG && is_short::<T>(grid.width())
}

/// Each strip is read with margins for the window, so those must be narrow.
pub fn has_long_rows<T>(grid: View<'_, T>, Window { cols, .. }: Window) -> bool {
    let is_narrow = cols.first.abs().max(cols.last.abs()) <= STRIP as i128;
    grid.width() > 2 * STRIP && is_short::<T>(grid.height()) && is_narrow
}

fn is_short<T>(side: usize) -> bool {
    side <= (SHORT_BYTES / size_of::<T>().max(1)).max(4)
}

pub fn reduce_transposed<T: Copy>(
    grid: View<'_, T>,
    Window { rows, cols }: Window,
    edge: Edge<T>,
    combine: &impl Fn(T, T) -> T,
) -> Grid<T> {
    let results =
        reduce(transposed(grid).as_view(), Window { rows: cols, cols: rows }, edge, combine);
    transposed(results.as_view())
}

/// For `Copy` cells and a short side, this is faster than [`Grid::transpose`].
fn transposed<T: Copy>(grid: View<'_, T>) -> Grid<T> {
    let (old, stride) = grid.strided();
    let size = Size::new(grid.width(), grid.height());
    let mut cells = Vec::with_capacity(grid.len());
    if grid.width() < grid.height() {
        grid.cols().for_each(|col| cells.extend(col));
    } else {
        cells.resize(grid.len(), old[0]);
        for left in (0..grid.width()).step_by(LONG) {
            for row in 0..grid.height() {
                let old = &old[row * stride..][left..grid.width().min(left + LONG)];
                let new = cells[left * size.cols + row..].iter_mut().step_by(size.cols);
                new.zip(old).for_each(|(new, &old)| *new = old);
            }
        }
    }
    Grid { size, cells }
}

pub fn reduce_in_strips<T: Copy>(
    grid: View<'_, T>,
    Window { rows, cols }: Window,
    edge: Edge<T>,
    combine: &impl Fn(T, T) -> T,
) -> Grid<T> {
    let blank = grid[Pos::new(0, 0)];
    let mut cells = vec![blank; grid.len()];
    let from_strip = Offsets { first: 0, last: cols.last - cols.first };
    for left in (0..grid.width()).step_by(STRIP) {
        let width = STRIP.min(grid.width() - left);
        let corner = Pos::new(0, left as isize + cols.first as isize);
        let size = Size::new(grid.height(), width + from_strip.last as usize);
        let strip = grid.cropped(Rect::new(corner, size), edge).expect("a strip is small");
        let mut across = Across::new(size.cols, width, from_strip, edge, blank);
        let mut start = left;
        down::for_each_row(strip.as_view(), rows, edge, combine, |row| {
            cells[start..start + width].copy_from_slice(across.windows(row, combine));
            start += grid.width();
        });
    }
    Grid { size: grid.size(), cells }
}
