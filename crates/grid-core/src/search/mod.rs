//! Ways from here to there.
//!
//! Where a step costs only what the cell that it enters does, a flood serves: `distances` and
//! `shortest_path`. Everything else runs on the one `engine`, which is [`Search`].

mod distances;
mod engine;
mod route;
mod route_finder;
mod shortest_path;
mod span;

pub use distances::Distances;
pub use engine::{Layer, Moves, Search, State, Visits};
pub use route::Route;
pub use route_finder::RouteFinder;
