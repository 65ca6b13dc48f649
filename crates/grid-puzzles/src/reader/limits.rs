//! How large an input may be.

pub const MAX_CELLS: usize = 1 << 27;
pub const MAX_BYTES: usize = 512 << 20;
/// The most brackets that may be open at once.
pub const MAX_DEPTH: usize = 16;
