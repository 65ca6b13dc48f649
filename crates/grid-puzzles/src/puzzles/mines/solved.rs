//! A finished map, and its output.

use std::io::{self, Write};

use grid_core::{Grid, Size};
use mine_map::{Error, Field, Map};
use serde::Serialize;

use super::picture;
use crate::json::{Nested, write_object};
use crate::output::{Output, counted};
use crate::picture::{Detail, Picture};
use crate::solution::Solution;

pub(crate) struct Solved {
    map: Map,
    /// The mines in each cell, which the map no longer tells. They are kept only to be drawn.
    field: Option<Grid<u8>>,
}

/// Solves in the memory of `field`.
pub(crate) fn solve(field: Grid<u8>) -> Result<Solved, Error> {
    Ok(Solved { map: mine_map::solve(Field::new(field)?), field: None })
}

pub(crate) fn solve_to_draw(field: Grid<u8>) -> Result<Solved, Error> {
    Ok(Solved { field: Some(field.clone()), ..solve(field)? })
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonMark {
    Count(u8),
    Symbol(char),
}

#[derive(Serialize)]
struct Json<'a> {
    map: Nested<'a, JsonMark>,
}

impl Solution for Solved {
    fn size(&self) -> Size {
        self.map.symbols().size()
    }

    fn write_answer(&self, out: &mut Output) -> io::Result<()> {
        for row in self.map.symbols().rows() {
            out.write_all(row)?;
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        let mark = |symbol: u8| {
            if symbol.is_ascii_digit() {
                JsonMark::Count(symbol - b'0')
            } else {
                JsonMark::Symbol(symbol.into())
            }
        };
        write_object(self.size(), Json { map: Nested(self.map.symbols(), mark) }, out)
    }

    fn headline(&self) -> String {
        let mined = self.map.symbols().iter().filter(|&&symbol| symbol == b'*').count();
        format!("Mine map: {} with mines", counted(mined as u64, "cell", "cells"))
    }

    fn picture(&self, detail: Detail) -> Picture {
        picture::of(&self.map, self.field.as_ref(), detail)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Figure;

    #[test]
    fn a_map_without_its_field_can_be_drawn() {
        let solved = solve(Grid::from_rows([[3, 0]]).unwrap()).unwrap();
        let figures = solved.picture(Detail::Figures).tiles.map(|tile| tile.figure);
        assert!(matches!(figures.as_slice(), [Figure::Letter('*'), Figure::Letter('3')]));
    }
}
