//! Questions about a whole map, where the answer for one cell may depend on any other.
//!
//! None of them has a traveller: what moves from cell to cell belongs in `search`.

// Rustdoc shows the chapters of `Grid` in this order.
mod labels;

mod regions;

mod nearest;
mod sight;

pub use labels::Labels;
pub use nearest::Nearest;
