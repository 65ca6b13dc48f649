#![doc = include_str!("../README.md")]
#![warn(clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod board;
mod budget;
mod chase;
mod count;
mod elimination;
mod error;
mod kernel;
mod modulus;
mod outcome;
mod polynomial;
mod search;
mod solver;

/// The crate whose types appear in this one's signatures.
pub use grid_core;

pub use board::Board;
pub use budget::{Budget, Limit, Progress};
pub use count::SolutionCount;
pub use error::Error;
pub use modulus::Modulus;
pub use outcome::{Certificate, Outcome, Plan, Unproven};
pub use solver::{Solver, solve};
