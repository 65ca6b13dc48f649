//! A cell and what is near it.

mod beyond;
mod neighbours;
mod stencil;
mod sums;
mod windows;
