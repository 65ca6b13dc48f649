//! A cell and what is near it: the neighbours of one cell, or of every cell at once.
//!
//! Each answer depends only on the cells within a given reach, and on what lies beyond the edge.

// Rustdoc shows the chapters of `Grid` in this order.
mod beyond;
mod interpolate;
mod shift;

mod neighbours;
mod stencil;

mod fold;
mod sums;
mod windows;

mod band;
mod edge;
mod strips;

pub use edge::Edge;
pub use neighbours::NeighbourValues;
pub use sums::Summable;
pub use windows::Window;
