//! What the fast code is compared with: slow, and plainly right.

pub mod edges;
pub mod frame;
pub mod nested;
pub mod paths;
pub mod sight;
