#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

extern crate alloc;
// Only to ask the processor whether it has AVX2.
#[cfg(all(feature = "avx2", target_arch = "x86_64", any(unix, windows)))]
extern crate std;

// The layers. Each uses only those above it, and rustdoc shows their methods in this order.
mod geometry;

mod grid;

mod local;

mod survey;

mod search;

pub use geometry::{
    Crossing, Direction, EIGHT, FIVE, FOUR, NINE, Neighbourhood, Neighbours, Octile, Offset, Pos,
    Positions, Rect, Size,
};
pub use grid::{Grid, ParseError, ShapeError, View, ViewIter, ViewMut};
pub use local::{Edge, NeighbourValues, Summable, Window};
pub use search::{Distances, Flood, Layer, Moves, Route, RouteFinder, Search, State, Visits};
pub use survey::{Labels, Nearest};
