#![doc = include_str!("../README.md")]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod field;
mod map;

pub use field::{Error, Field};
pub use map::{Map, Mark, solve};
