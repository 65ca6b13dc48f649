//! Windows down the columns, by the method of van Herk, Gil and Werman.
//!
//! The rows are cut into blocks as tall as a window. Any window is then the end of one block and the
//! start of the next, so each row takes three steps whatever the height:
//!
//! ```text
//! a b c d e | f g h i j      The window from c to g is the suffix cde and the prefix fg.
//! ```

use alloc::vec::Vec;

use super::reach::{Offsets, Reach};
use super::rows::{add, write};
use crate::grid::View;
use crate::local::edge::{Edge, Source};

/// Calls `take` with each row of results, from the top. The grid has a cell.
pub fn for_each_row<T: Copy>(
    grid: View<'_, T>,
    offsets: Offsets,
    edge: Edge<T>,
    combine: &impl Fn(T, T) -> T,
    mut take: impl FnMut(&[T]),
) {
    let (height, width) = (grid.height(), grid.width());
    let fill_row = match edge {
        Edge::Fill(value) => alloc::vec![value; width],
        _ => Vec::new(),
    };
    let row_at = |index: isize| match edge.source(index, height) {
        Source::Cell(row) => grid.row_inside(row),
        Source::Value(_) => &fill_row,
    };
    let reach = Reach::new(offsets, &edge, height);
    let add_rows = |mut totals: Vec<T>, row: Vec<T>| {
        add(&mut totals, &row, combine);
        totals
    };
    let laps = reach.laps(|row| row_at(row).to_vec(), &add_rows);

    let span = reach.len;
    let mut suffixes = row_at(0).repeat(span.min(height));
    let mut running = row_at(0).to_vec();
    for top in (0..height).step_by(span) {
        // Row 0 of the block is the first of the window around row `top` of the grid.
        let block_row = |index: usize| row_at((top + index) as isize + reach.first);
        let count = span.min(height - top);
        let mut rows = suffixes[..count * width].chunks_exact_mut(width).enumerate().rev();

        let (last, mut below) = rows.next().expect("a block has a row");
        below.copy_from_slice(block_row(last));
        (count..span).for_each(|index| add(below, block_row(index), combine));
        if let Some(laps) = &laps {
            add(below, laps, combine);
        }
        for (index, suffix) in rows {
            write(suffix, [below, block_row(index)], combine);
            below = suffix;
        }

        for (index, suffix) in suffixes[..count * width].chunks_exact_mut(width).enumerate() {
            match index {
                0 => {}
                1 => running.copy_from_slice(block_row(span)),
                _ => add(&mut running, block_row(span + index - 1), combine),
            }
            if index > 0 {
                add(suffix, &running, combine);
            }
            take(suffix);
        }
    }
}
