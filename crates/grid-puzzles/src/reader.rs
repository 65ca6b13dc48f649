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
mod text;

use grid_core::Grid;

pub use alphabet::Alphabet;
use problem::{Cause, Note, Problem};
pub use report::Report;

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
pub struct Reading {
    pub cells: Grid<u8>,
    pub notes: Vec<Report>,
}

/// Reads the grid in `bytes`, which reports will call `name`.
pub fn read(
    name: &str,
    bytes: &[u8],
    alphabet: &Alphabet,
    header: Header,
) -> Result<Reading, Report> {
    let text = decode::decode(bytes).map_err(|cause| Report::new(name, "", None, cause))?;
    let mut notes = Vec::new();
    let cells = read_form(&text, alphabet, header, &mut notes)
        .map_err(|Problem { at, cause }| Report::new(name, &text, at, cause))?;
    let notes = notes.into_iter().map(|(at, note)| Report::note(name, &text, at, note)).collect();
    Ok(Reading { cells, notes })
}

fn read_form<'t>(
    text: &'t str,
    alphabet: &Alphabet,
    header: Header,
    notes: &mut Vec<(&'t str, Note)>,
) -> Result<Grid<u8>, Problem<'t>> {
    if alphabet.reads_terrain && moving_ai::is_map(text) {
        moving_ai::read(text)
    } else if let Some(literal) = literal::locate(text, alphabet)? {
        literal::read(literal, alphabet)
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
