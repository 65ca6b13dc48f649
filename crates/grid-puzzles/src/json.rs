//! The JSON that all puzzles share.

use std::io::{self, Write};

use grid_core::{Grid, Size};
use serde::{Serialize, Serializer};

use crate::output::Output;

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
