//! A JSON object: the one array of rows among its members, or a grid as grid-core stores it.

use std::fmt;

use grid_core::Size;
use serde::de::{Deserializer as _, MapAccess, Visitor};
use serde_json::{Deserializer, value::RawValue};

use super::alphabet::Alphabet;
use super::cells::Found;
use super::literal;
use super::message::{Result, no_grid, two_grids};
use super::slices::{begins_line, without_closing_fence};

/// The members of an object that may hold its grid.
#[derive(Default)]
pub struct Object<'t> {
    pub text: &'t str,
    rows: Option<usize>,
    cols: Option<usize>,
    cells: Option<&'t str>,
    /// Its arrays and objects that are not empty.
    inner: Vec<&'t str>,
}

impl<'t> Object<'t> {
    /// The object that `text` is, apart from titles and a fence. What is not JSON is left for code.
    pub fn locate(text: &'t str) -> Option<Self> {
        let rest = &text[memchr::memchr2(b'{', b'[', text.as_bytes())?..];
        let object = Self { text: without_closing_fence(rest), ..Self::default() };
        let mut json = Deserializer::from_str(object.text);
        let object = json.deserialize_map(object).ok()?;
        (json.end().is_ok() && begins_line(text, rest)).then_some(object)
    }

    pub fn read(&self, alphabet: &'t Alphabet) -> Result<'t, Found<'t>> {
        let mut found: Option<Found<'t>> = None;
        for &member in &self.inner {
            let array = match (self.rows, self.cols) {
                (Some(rows), Some(cols)) if self.cells == Some(member) => {
                    literal::read_flat(member, Size::new(rows, cols), alphabet)?
                }
                _ => literal::find(member, alphabet)?,
            };
            if let (Some(first), Some(second)) = (&found, &array) {
                return two_grids(second.extent, first.extent);
            }
            found = found.or(array);
        }
        found.map_or_else(|| no_grid(alphabet), Ok)
    }
}

/// A map would keep only the last of two grids with the same key.
impl<'t> Visitor<'t> for Object<'t> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'t>>(mut self, mut map: A) -> std::result::Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            let value = value.get();
            let side = || value.trim_matches('"').trim_end_matches(".0").parse().ok();
            match key.as_str() {
                "rows" => self.rows = side(),
                "cols" => self.cols = side(),
                "cells" => self.cells = Some(value),
                _ => {}
            }
            self.inner.extend((value.starts_with(['[', '{']) && value.len() > 2).then_some(value));
        }
        Ok(self)
    }
}
