#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

extern crate alloc;

mod direction;
mod distances;
mod edge;
mod error;
mod format;
mod grid;
mod iter;
mod line;
mod neighbourhood;
mod neighbours;
mod offset;
mod parse;
mod paste;
mod pos;
mod regions;
mod reshape;
mod search;
mod shortest_path;
mod size;
mod stencil;
#[cfg(feature = "serde")]
mod stored;
mod turn;
mod view;
mod walk;

pub use direction::Direction;
pub use distances::Distances;
pub use edge::Edge;
pub use error::{ParseError, ShapeError};
pub use grid::Grid;
pub use iter::Positions;
pub use neighbourhood::{EIGHT, FIVE, FOUR, NINE, Neighbourhood};
pub use neighbours::{NeighbourValues, Neighbours};
pub use offset::Offset;
pub use pos::Pos;
pub use search::{Layer, Moves, Search, State, Visits};
pub use size::Size;
pub use view::{View, ViewIter};
