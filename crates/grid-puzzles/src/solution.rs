//! What the command needs of a solved puzzle.

use std::io::{self, Write};

use grid_core::Size;

use crate::output::Output;
use crate::picture::{Detail, Picture};

pub trait Solution {
    fn size(&self) -> Size;

    /// Exactly what the judge wants.
    fn write_answer(&self, out: &mut Output) -> io::Result<()>;

    fn write_json(&self, out: &mut Output) -> io::Result<()>;

    /// The result in one line.
    fn headline(&self) -> String;

    fn picture(&self, detail: Detail) -> Picture;

    /// Why the answer may not be the best, if it may not.
    fn caveat(&self) -> Option<Caveat> {
        None
    }
}

#[derive(Debug)]
pub struct Caveat {
    pub note: String,
    pub is_interrupted: bool,
}

/// The judges' way to write a count that may not exist.
pub fn write_count(count: Option<u64>, out: &mut Output) -> io::Result<()> {
    match count {
        Some(count) => writeln!(out, "{count}"),
        None => writeln!(out, "-1"),
    }
}
