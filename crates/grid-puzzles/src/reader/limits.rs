//! How large an input may be.

pub const MAX_CELLS: usize = 1 << 27;
pub const MAX_BYTES: usize = 512 << 20;
/// The most brackets that may be open at once.
pub const MAX_DEPTH: usize = 16;

/// Whether a grid of this many rows and columns would be within [`MAX_CELLS`].
pub fn allows_size(rows: u64, cols: u64) -> bool {
    rows.saturating_mul(cols) <= MAX_CELLS as u64
}
