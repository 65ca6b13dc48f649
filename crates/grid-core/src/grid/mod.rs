//! Owning and borrowing cells: building a grid, reaching into it, reshaping it and writing it out.
//!
//! Nothing here asks how a cell relates to its neighbours.

mod cells;
mod error;
mod format;
mod iter;
mod parse;
mod paste;
mod reshape;
mod rotate;
#[cfg(feature = "serde")]
mod stored;
mod view;
mod walk;

pub use cells::Grid;
pub(crate) use cells::room_for;
pub use error::{ParseError, ShapeError};
pub use view::{View, ViewIter};
