//! Owning and borrowing cells.

mod build;
mod cells;
mod format;
mod iter;
mod parse;
mod paste;
mod reshape;
mod rotated;
#[cfg(feature = "serde")]
mod stored;
mod views;
