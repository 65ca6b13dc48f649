//! The reader, on the forms that people bring and on damaged ones.

mod known;
mod numbers;
mod pastes;
mod random;
mod writer;
