//! What the command needs of a solved puzzle, and the JSON that all puzzles share.

use std::io::{self, BufWriter, Write};

use grid_core::{Grid, Size};
use serde::{Serialize, Serializer};

use crate::picture::Picture;

/// Buffered outside the `dyn`, so that small writes cost no virtual call.
pub type Output<'a> = BufWriter<dyn Write + 'a>;

pub trait Solution {
    fn size(&self) -> Size;

    /// Exactly what the judge wants.
    fn write_answer(&self, out: &mut Output) -> io::Result<()>;

    fn write_json(&self, out: &mut Output) -> io::Result<()>;

    /// The result in one line.
    fn headline(&self) -> String;

    fn picture(&self) -> Picture;

    /// Why the answer may not be the best, if it may not.
    fn caveat(&self) -> Option<String> {
        None
    }
}

/// What `write` writes, as text.
pub fn captured(write: impl FnOnce(&mut Output) -> io::Result<()>) -> io::Result<String> {
    let mut out = BufWriter::new(Vec::new());
    write(&mut out)?;
    String::from_utf8(out.into_inner()?).map_err(io::Error::other)
}

/// The judges' way to write a count that may not exist.
pub fn write_count(count: Option<u64>, out: &mut Output) -> io::Result<()> {
    match count {
        Some(count) => writeln!(out, "{count}"),
        None => writeln!(out, "-1"),
    }
}

/// Writes `value` as one line of JSON.
pub fn write_json(value: &impl Serialize, out: &mut Output) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Writes one object: `rows`, `cols`, and then the `fields`.
pub fn write_object(
    Size { rows, cols }: Size,
    fields: impl Serialize,
    out: &mut Output,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Object<Fields> {
        rows: usize,
        cols: usize,
        #[serde(flatten)]
        fields: Fields,
    }
    write_json(&Object { rows, cols, fields }, out)
}

/// A grid as nested arrays of what a function makes of each cell, with no copy.
pub struct Nested<'a, T>(pub &'a Grid<u8>, pub fn(u8) -> T);

impl<T: Serialize> Serialize for Nested<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Row<'a, T>(&'a [u8], fn(u8) -> T);
        impl<T: Serialize> Serialize for Row<'_, T> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.iter().copied().map(self.1))
            }
        }
        serializer.collect_seq(self.0.rows().map(|row| Row(row, self.1)))
    }
}

/// "1 turn" or "2 turns".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
