//! One reader for every puzzle, and for every form that people paste or save a grid in.
//!
//! 1. `decode` turns bytes into text.
//! 2. [`read`] finds the form: a Moving AI map, an array `literal`, or `text` rows.
//! 3. That form's module splits the text into rows and tokens.
//! 4. `cells` gives the tokens their meaning, by the puzzle's [`Alphabet`].
//!
//! Every stage passes on slices of the one text, so a problem's place is just the slice at fault.
//! Where two readings are possible, the reader refuses and says so.

mod alphabet;
mod cells;
mod decode;
mod lines;
mod literal;
mod moving_ai;
mod problem;
mod report;
mod run;
mod table;
mod text;
mod translate;

use std::borrow::Cow;

pub use alphabet::Alphabet;
use problem::{Cause, Note, Problem};
pub use report::Report;
pub use table::Table;
pub use text::PackedRows;

/// The most cells in a grid.
pub const MOST_CELLS: usize = 1 << 27;
/// The most bytes of input.
pub const MOST_BYTES: usize = 512 << 20;

/// Whether text rows begin with a line that gives their size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Header {
    /// When the rest of the text has that size
    Auto,
    /// The first line is the size
    Yes,
    /// The first line is a row
    No,
}

/// A grid, and what the user should know about how it was read.
#[derive(Debug)]
pub struct Reading<'t> {
    pub table: Table<'t>,
    pub notes: Vec<Report>,
}

/// Reads the grid in `bytes`, which reports will call `name`.
pub fn read<'t>(
    name: &str,
    bytes: &'t [u8],
    alphabet: &Alphabet,
    header: Header,
) -> Result<Reading<'t>, Report> {
    match decode::decode(bytes).map_err(|cause| Report::new(name, "", None, cause))? {
        Cow::Borrowed(text) => read_text(name, text, alphabet, header),
        Cow::Owned(text) => {
            let Reading { table, notes } = read_text(name, &text, alphabet, header)?;
            Ok(Reading { table: Table::Stored(table.into_grid()), notes })
        }
    }
}

fn read_text<'t>(
    name: &str,
    text: &'t str,
    alphabet: &Alphabet,
    header: Header,
) -> Result<Reading<'t>, Report> {
    let mut notes = Vec::new();
    let table = read_form(text, alphabet, header, &mut notes)
        .map_err(|Problem { at, cause }| Report::new(name, text, at, cause))?;
    let notes = notes.into_iter().map(|(at, note)| Report::note(name, text, at, note)).collect();
    Ok(Reading { table, notes })
}

fn read_form<'t>(
    text: &'t str,
    alphabet: &Alphabet,
    header: Header,
    notes: &mut Vec<(&'t str, Note)>,
) -> Result<Table<'t>, Problem<'t>> {
    if alphabet.reads_terrain && moving_ai::is_map(text) {
        moving_ai::read(text).map(Table::Stored)
    } else if let Some(literal) = literal::locate(text, alphabet)? {
        literal::read(literal, alphabet).map(Table::Stored)
    } else {
        text::read(text, alphabet, header, notes)
    }
}

/// Whether a grid of this many rows and columns would be within [`MOST_CELLS`].
pub fn is_within_limit(rows: u64, cols: u64) -> bool {
    rows.saturating_mul(cols) <= MOST_CELLS as u64
}

/// The refusal of an input of more than [`MOST_BYTES`].
pub fn too_long(name: &str) -> Report {
    Report::new(name, "", None, Cause::TooManyBytes)
}
