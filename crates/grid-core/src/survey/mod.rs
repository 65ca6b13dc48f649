//! Questions about a whole map: connected regions, distance transforms and sight.
//!
//! The answer for one cell may depend on any other cell. Finding a way from cell to cell belongs in `search`.

// Rustdoc shows the chapters of `Grid` in this order.
mod fill;
mod labels;

mod regions;

mod nearest;
mod sight;

mod connected;

pub use labels::Labels;
pub use nearest::Nearest;
