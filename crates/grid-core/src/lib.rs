#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

extern crate alloc;

mod distances;
mod error;
mod format;
mod grid;
mod iter;
mod neighbourhood;
mod neighbours;
mod parse;
mod pos;
mod regions;
mod reshape;
mod search;
mod shortest_path;
mod size;
mod stencil;
#[cfg(feature = "serde")]
mod stored;
mod view;

pub use distances::Distances;
pub use error::{ParseError, ShapeError};
pub use grid::Grid;
pub use iter::Positions;
pub use neighbourhood::{EIGHT, FIVE, FOUR, Neighbourhood};
pub use neighbours::{NeighbourValues, Neighbours};
pub use pos::{Direction, Offset, Pos};
pub use search::{Layer, Moves, Search, State, Visits};
pub use size::Size;
pub use stencil::Edge;
pub use view::View;
