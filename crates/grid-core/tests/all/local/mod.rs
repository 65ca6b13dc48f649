//! A cell and what is near it.

mod beyond;
mod interpolate;
mod kernels;
mod neighbours;
mod stencil;
mod sums;
mod windows;
