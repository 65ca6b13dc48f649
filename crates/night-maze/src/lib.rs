#![doc = include_str!("../README.md")]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod cycle;
mod error;
mod maze;
mod replay;
mod route;
mod search;

/// The crate whose types appear in this one's signatures.
pub use grid_core;

pub use cycle::{Cycle, Phase};
pub use error::Error;
pub use maze::{Cell, Maze};
pub use replay::{ReplayError, replay};
pub use route::{Move, Route, Turn};
pub use search::{fewest_turns, solve};
