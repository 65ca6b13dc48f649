//! Drawing a solution, in the terminal or as an SVG.

mod model;
mod raster;
mod svg;
mod terminal;
mod vector;

pub use model::{Arrow, Badge, Detail, Figure, Paint, Picture, Stop, Tile};
pub use svg::{MAX_PICTURE_CELLS, write_svg};
pub use terminal::write_terminal;
