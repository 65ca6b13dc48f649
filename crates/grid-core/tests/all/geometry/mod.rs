//! Places and shapes, against their definitions.

mod floats;
mod lines;
mod moves;
mod neighbourhood;
mod octile;
mod rect;
mod size;
mod within;
