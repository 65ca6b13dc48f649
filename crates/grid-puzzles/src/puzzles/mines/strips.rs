//! Printing the map of a packed field a few rows at a time, so that it is never in memory whole.
//!
//! A mark depends only on its own row and the two beside it. So each strip is solved as a field of
//! its own, with one more row above and below, whose marks are not printed.

use std::io;

use grid_core::{Grid, Size};

use super::{solve, write_rows};
use crate::reader::PackedRows;
use crate::solution::Output;

/// Small enough to stay in a fast cache.
const STRIP_CELLS: usize = 32 << 10;
/// Each strip solves two rows in vain, so it should be well taller than that.
const LEAST_HEIGHT: usize = 16;

pub fn write_map(mut field: PackedRows<'_>, out: &mut Output) -> io::Result<()> {
    let Size { rows, cols } = field.size();
    let height = (STRIP_CELLS / cols).max(LEAST_HEIGHT);
    let mut cells = Vec::new();
    for top in (0..rows).step_by(height) {
        let (first, end) = (top.saturating_sub(1), rows.min(top + height + 1));
        field.take_into(end - first - cells.len() / cols, &mut cells);
        let strip = Grid::from_vec(end - first, cols, cells).expect("the rows are whole");
        cells = strip.rows().skip(top + height - 1 - first).collect::<Vec<_>>().concat();
        let map = solve(strip).expect("the reader allows no more mines than a field does");
        write_rows(map.symbols().rows().skip(top - first).take(height), out)?;
    }
    Ok(())
}
