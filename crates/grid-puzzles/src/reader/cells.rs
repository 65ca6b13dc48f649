//! Giving tokens their values, and collecting them into a rectangle.

use grid_core::{Grid, Pos, Size};

use super::alphabet::{Alphabet, Clash};
use super::bulk::Run;
use super::limits::MAX_CELLS;
use super::message::{Message, Result, bad_cell, no_grid, refuse};

/// The start and the goal, where a maze marks them.
type Ends = [Option<Pos>; 2];

/// A grid that has been read.
pub struct Found<'t> {
    pub grid: Grid<u8>,
    pub ends: Ends,
    /// The text that it was read from.
    pub extent: &'t str,
    /// The line of headings or the size above it, whose numbers are accounted for.
    pub heading: &'t str,
    pub notes: Vec<Message<'t>>,
}

/// A grid being read, one row after another.
pub struct Cells<'t> {
    pub alphabet: &'t Alphabet,
    /// Whether an empty token is a cell.
    pub takes_blanks: bool,
    values: Vec<u8>,
    /// Of the rows that have been ended.
    pub size: Size,
    ends: Ends,
    watches: Vec<Watch<'t>>,
}

/// What has been met so far of the two sides of a clash.
struct Watch<'t> {
    clash: &'static Clash,
    first_symbol: Option<&'t str>,
    has_other: bool,
}

impl<'t> Cells<'t> {
    /// Each cell takes at least a byte of `text`, which thus bounds the memory.
    pub fn new(text: &str, alphabet: &'t Alphabet) -> Self {
        let watch = |clash| Watch { clash, first_symbol: None, has_other: false };
        Self {
            alphabet,
            takes_blanks: alphabet.has_blanks,
            values: Vec::with_capacity(text.len().min(MAX_CELLS)),
            size: Size::default(),
            ends: [None; 2],
            watches: alphabet.clashes.iter().map(watch).collect(),
        }
    }

    pub fn push_token(&mut self, token: &'t str) -> Result<'t, ()> {
        let Some(value) = self.alphabet.cell(token) else { return bad_cell(token, self.alphabet) };
        if token.is_empty() && !self.takes_blanks {
            return refuse(token, "found nothing, though other empty cells are written out");
        }
        if let Some(end) = self.alphabet.end(token)
            && let pos = Pos::new(self.size.rows, self.cells_in_row())
            && self.ends[end as usize].replace(pos).is_some()
        {
            let name = ["start", "goal"][end as usize];
            return refuse(token, format_args!("this is a second {name}; expected at most one"));
        }
        for watch in &mut self.watches {
            let Some(first) = token.bytes().next() else { break };
            watch.has_other |= watch.clash.beside.contains(&first);
            watch.first_symbol =
                watch.first_symbol.or((first == watch.clash.symbol).then_some(token));
        }
        self.values.push(value);
        Ok(())
    }

    /// The only way into the fast path. What that declines goes token by token.
    pub fn push_run(&mut self, run: Run<'t>) -> Result<'t, ()> {
        if !run.append_to(&mut self.values, self.alphabet) {
            return run.tokens().try_for_each(|token| self.push_token(token));
        }
        for Watch { clash, first_symbol, has_other } in &mut self.watches {
            // A fold vectorises, where `any` would not.
            let (least, most) = clash.beside.clone().into_inner();
            let is_other = |any, byte| any | (least <= byte) & (byte <= most);
            *has_other = *has_other || run.text.bytes().fold(false, is_other);
            // The spaces of a run are its gaps.
            if first_symbol.is_none() && clash.symbol != b' ' {
                let index = memchr::memchr(clash.symbol, run.text.as_bytes());
                *first_symbol = index.map(|index| &run.text[index..]);
            }
        }
        Ok(())
    }

    /// Takes each character of `row` for a cell.
    pub fn push_packed(&mut self, row: &'t str) -> Result<'t, ()> {
        if self.alphabet.numerals > 10 && row.len() > 1 {
            return refuse(row, "above modulus 10, cells cannot be packed; part them with spaces");
        }
        self.push_run(Run::packed(row))
    }

    /// Ends the row whose text begins at `row`.
    pub fn end_row(&mut self, row: &'t str) -> Result<'t, ()> {
        let (found, first) = (self.cells_in_row(), self.size.cols);
        if found == 0 {
            return refuse(row, "this row is empty, expected at least one cell");
        } else if self.values.len() > MAX_CELLS {
            return refuse(row, format!("the grid has more than the limit of {MAX_CELLS} cells"));
        } else if self.size.rows > 0 && found != first {
            return refuse(row, format_args!("this row has length {found}, and the first {first}"));
        }
        self.size = Size::new(self.size.rows + 1, found);
        Ok(())
    }

    pub fn finish(self, extent: &'t str) -> Result<'t, Found<'t>> {
        let Self { values, size, ends, .. } = self;
        if values.is_empty() {
            return no_grid(self.alphabet);
        }
        for watch in self.watches.iter().filter(|watch| watch.has_other) {
            if let Some(symbol) = watch.first_symbol {
                return refuse(symbol, watch.clash.cause);
            }
        }
        let grid = Grid::from_vec(size.rows, size.cols, values).expect("every row was measured");
        Ok(Found { grid, ends, extent, heading: "", notes: Vec::new() })
    }

    /// Cuts the one row that was read from `list` into the rows and columns that `sides` gives.
    pub fn fold(&mut self, sides: Option<(usize, usize)>, list: &'t str) -> Result<'t, ()> {
        let found = self.values.len();
        let size = sides.map(|(rows, cols)| Size::new(rows, cols));
        let Some(size) = size.filter(|size| size.area() == Some(found)) else {
            return refuse(list, format_args!("found {found} cells, expected `rows` × `cols`"));
        };
        self.ends = self.ends.map(|end| size.pos_of(Size::new(1, found).index_of(end?)?));
        self.size = size;
        Ok(())
    }

    /// How many cells the unfinished row has so far.
    fn cells_in_row(&self) -> usize {
        self.values.len() - self.size.rows * self.size.cols
    }
}
