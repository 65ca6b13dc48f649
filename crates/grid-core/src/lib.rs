#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

extern crate alloc;

// The layers. Each uses only those above it.
mod geometry;

mod grid;

mod local;

mod survey;

mod search;

pub use geometry::{
    Direction, EIGHT, FIVE, FOUR, NINE, Neighbourhood, Neighbours, Offset, Pos, Positions, Size,
};
pub use grid::{Grid, ParseError, ShapeError, View, ViewIter};
pub use local::{Edge, NeighbourValues};
pub use search::{Distances, Layer, Moves, Search, State, Visits};
