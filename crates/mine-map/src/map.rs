//! The output: one stencil turns each cell of the field into its symbol, in place.

use std::fmt;

use grid_core::{EIGHT, Edge, Grid, Pos, Size};

use crate::Field;

const MINES: u8 = b'*';
const MANY: u8 = b'M';

/// What one cell of a finished map shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// `*`: the cell holds mines itself.
    Mines,
    /// A digit: the eight cells around hold 0 to 9 mines in all.
    Count(u8),
    /// `M`: the eight cells around hold 10 mines or more.
    Many,
}

/// A finished map. It displays as the judge wants it, without the last line end.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Map {
    /// ASCII, so that printing is a copy.
    symbols: Grid<u8>,
}

/// The finished map of `field`, built in the field's own memory. O(cells).
pub fn solve(field: Field) -> Map {
    let mut symbols = field.mines;
    symbols.stencil_in_place(EIGHT, Edge::Fill(0), |&own, around| {
        let near: u8 = around.into_iter().sum();
        let count = if near >= 10 { MANY } else { b'0' + near };
        if own > 0 { MINES } else { count }
    });
    Map { symbols }
}

impl Map {
    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.symbols.size()
    }

    /// The mark at `pos`, or `None` outside the map.
    pub fn get(&self, pos: Pos) -> Option<Mark> {
        self.symbols.get(pos).map(mark)
    }

    /// The marks as a grid. O(cells).
    pub fn marks(&self) -> Grid<Mark> {
        self.symbols.map(mark)
    }

    /// Each cell's symbol in ASCII: `*`, `M` or a digit.
    pub fn symbols(&self) -> &Grid<u8> {
        &self.symbols
    }
}

fn mark(&symbol: &u8) -> Mark {
    match symbol {
        MINES => Mark::Mines,
        MANY => Mark::Many,
        digit => Mark::Count(digit - b'0'),
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.symbols.rows().enumerate() {
            write!(f, "{}{}", if index > 0 { "\n" } else { "" }, String::from_utf8_lossy(row))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols.map(|&symbol| char::from(symbol)).fmt(f)
    }
}
