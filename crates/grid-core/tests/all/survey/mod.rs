//! Questions about a whole map.

mod fill;
mod labels;
mod limits;
mod nearest;
mod sight;
