// The README links its names to their files. In rustdoc these links come first, and so they win.
//! [`cells`]: Grid::cells
//! [`clipped`]: Grid::clipped
//! [`clipped_mut`]: Grid::clipped_mut
//! [`count_neighbours`]: Grid::count_neighbours
//! [`Direction`]: Direction
//! [`disc`]: Grid::disc
//! [`distances`]: Grid::distances
//! [`Edge`]: Edge
//! [`EIGHT`]: EIGHT
//! [`field_of_view`]: Grid::field_of_view
//! [`FIVE`]: FIVE
//! [`FOUR`]: FOUR
//! [`from_fn`]: Grid::from_fn
//! [`from_rows`]: Grid::from_rows
//! [`get`]: Grid::get
//! [`Grid`]: Grid
//! [`Grid::filled`]: Grid::filled
//! [`insert_row`]: Grid::insert_row
//! [`labels`]: Grid::labels
//! [`line_to`]: Pos::line_to
//! [`map`]: Grid::map
//! [`map_blocks`]: Grid::map_blocks
//! [`nearest`]: Grid::nearest
//! [`neighbour_values`]: Grid::neighbour_values
//! [`Neighbourhood`]: Neighbourhood
//! [`neighbours`]: Grid::neighbours
//! [`NINE`]: NINE
//! [`Octile`]: Octile
//! [`Offset`]: Offset
//! [`padded`]: Grid::padded
//! [`parse`]: Grid::parse
//! [`paste_with`]: Grid::paste_with
//! [`Pos`]: Pos
//! [`position`]: Grid::position
//! [`ray`]: Grid::ray
//! [`Rect`]: Rect
//! [`reduce_windows`]: Grid::reduce_windows
//! [`regions`]: Grid::regions
//! [`rotate_clockwise`]: Grid::rotate_clockwise
//! [`RouteFinder`]: RouteFinder
//! [`rows`]: Grid::rows
//! [`Search`]: Search
//! [`shortest_path`]: Grid::shortest_path
//! [`Size`]: Size
//! [`stencil`]: Grid::stencil
//! [`step`]: Grid::step
//! [`View`]: View
//! [`ViewMut`]: ViewMut
//! [`windows`]: Grid::windows
//!
#![doc = include_str!("../README.md")]
#![no_std]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

extern crate alloc;

// The layers. Each uses only those above it, and rustdoc shows their methods in this order.
mod geometry;

mod grid;

mod local;

mod survey;

mod search;

pub use geometry::{
    Direction, EIGHT, FIVE, FOUR, NINE, Neighbourhood, Neighbours, Octile, Offset, Pos, Positions,
    Rect, Size,
};
pub use grid::{Grid, ParseError, ShapeError, View, ViewIter, ViewMut};
pub use local::{Edge, NeighbourValues};
pub use search::{Distances, Layer, Moves, Route, RouteFinder, Search, State, Visits};
pub use survey::{Labels, Nearest};
