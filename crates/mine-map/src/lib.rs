#![doc = include_str!("../README.md")]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod field;
mod map;

/// The crate whose types appear in this one's signatures.
pub use grid_core;

pub use field::{Error, Field};
pub use map::{Map, Mark, solve};
