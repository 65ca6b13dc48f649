//! grid-core's tests, in a folder for each layer of its source.

mod geometry;
mod grid;
mod local;
mod search;
mod survey;

// What holds in every layer.
mod beyond_the_edges;
mod structure;
mod views_as_copies;

mod inputs;
mod jobs;
mod oracles;
