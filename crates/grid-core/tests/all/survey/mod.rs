//! Questions about a whole map.

mod labels;
mod limits;
mod nearest;
mod sight;
