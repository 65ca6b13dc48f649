//! Ways from here to there.
//!
//! `flood` is a lazy breadth-first search, for questions about one place. `distances` and
//! `shortest_path` copy the map or a part of it first, which is faster for each cell. Searches with
//! other costs run on the one `engine`, which is [`Search`].

// Rustdoc shows the chapters of `Grid` in this order.
mod flood;

mod distances;
mod engine;
mod route;
mod route_finder;
mod shortest_path;
mod span;

pub use distances::Distances;
pub use engine::{Layer, Moves, Search, State, Visits};
pub use flood::Flood;
pub use route::Route;
pub use route_finder::RouteFinder;
