//! How large an input may be.

use grid_core::Size;

use super::message::{Result, refuse};

pub const MAX_CELLS: usize = 1 << 27;
pub const MAX_BYTES: usize = 512 << 20;
/// The most brackets that may be open at once.
pub const MAX_DEPTH: usize = 16;

/// Whether a grid of this many rows and columns would be within [`MAX_CELLS`].
pub fn allows_size(rows: u64, cols: u64) -> bool {
    rows.saturating_mul(cols) <= MAX_CELLS as u64
}

/// Refuses the `line` that gives the `sides`, unless the rows below it were `found` to have them.
pub(super) fn check_size(
    line: &str,
    sides @ [rows, cols]: [u64; 2],
    found: Size,
) -> Result<'_, ()> {
    if !allows_size(rows, cols) {
        refuse(line, format_args!("this says {rows}×{cols}, past the limit of {MAX_CELLS} cells"))
    } else if sides != [found.rows as u64, found.cols as u64] {
        refuse(line, format_args!("this says {rows}×{cols}, but the rows below it are {found}"))
    } else {
        Ok(())
    }
}
