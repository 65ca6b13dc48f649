//! The inside of the `grid-puzzles` command, whose manual is this crate's README.
//!
//! It is a library only so that the benchmarks, fuzz targets and tests can reach it. It promises
//! nothing: depend on `grid-core`, `clock-hands`, `mine-map` or `night-maze` instead.

#![doc(hidden)]
#![allow(missing_docs)]

mod args;
mod commands;
mod error;
mod escape;
mod input;
mod json;
pub mod judge;
mod output;
mod picture;
pub mod puzzles;
pub mod random;
pub mod reader;
mod signals;
mod solution;
mod stress;

pub use commands::main;
