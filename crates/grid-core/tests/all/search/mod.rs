//! Ways from here to there.

mod distances;
mod endless;
mod engine;
mod flood;
mod route_finder;
mod shortest_path;
