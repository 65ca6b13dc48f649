//! A cell and what is near it: the neighbours of one cell, or of every cell at once.
//!
//! Each answer depends only on the cells within a given reach, and on what lies beyond the edge.

mod edge;
mod neighbours;
mod stencil;

pub use edge::Edge;
pub use neighbours::{NeighbourValues, Neighbours};
