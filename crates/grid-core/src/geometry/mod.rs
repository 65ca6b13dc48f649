//! Places and shapes. Nothing here touches a cell.
//!
//! A call that needs only a grid's bounds belongs here, on [`Size`], and `Grid` forwards to it.

mod direction;
mod interval;
mod neighbourhood;
mod octile;
mod offset;
mod pos;
mod positions;
mod rect;
mod size;

// These add methods to the types above, and rustdoc shows them in this order.
mod arithmetic;
mod floats;
mod line;
mod neighbours;
mod ray;
mod supercover;
mod within;

pub use direction::Direction;
pub(crate) use floats::floor;
pub(crate) use interval::modulo;
pub(crate) use neighbourhood::reach;
pub use neighbourhood::{EIGHT, FIVE, FOUR, NINE, Neighbourhood};
pub use neighbours::Neighbours;
pub use octile::Octile;
pub use offset::Offset;
pub(crate) use pos::Coordinate;
pub use pos::Pos;
pub use positions::Positions;
pub(crate) use positions::WithPositions;
pub use ray::Crossing;
pub use rect::Rect;
pub use size::Size;
