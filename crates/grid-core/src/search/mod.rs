//! Ways from here to there.
//!
//! | Call | Its loop | Why |
//! |---|---|---|
//! | `flood` | Breadth-first, in `flood/rings` | It is lazy, and needs no memory for cells that it does not reach |
//! | `distances` | Breadth-first, in `distances/wavefront` | It copies the map first, which is faster for each cell |
//! | `weighted_distances` | Dial's algorithm, in the same file | A cost of one byte for each cell needs only a ring of buckets |
//! | `shortest_path` on a grid | The loop of `distances`, on a window around the ends | Rows of cells are cheap to read |
//! | `shortest_path` by positions | A\*, in `shortest_path/astar`, and then windows if it has tried much of the map | Each question may be slow, and the world may be endless |
//! | [`Search`] | Dijkstra's algorithm and A\*, in `engine` | Any costs, and layers of states |
//! | [`RouteFinder`] | Jump point search, on the queue and records of `engine` | It skips open ground |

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
