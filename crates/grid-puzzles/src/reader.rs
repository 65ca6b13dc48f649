//! The input parser that all puzzles share. It refuses text that could mean two different grids.
//!
//! ```text
//! bytes → text ─┬→ moving_ai ────────────────────────────────────┐
//!               ├→ literal ──────────────────────────────────────┼→ cells → Grid<u8>
//!               └→ table: size → ending → titles → labels → rows ┘
//! ```
//!
//! The form is decided once, and nothing is read a second time in another way. Each stage takes off
//! what cannot be cells, and refuses what may or may not be. Last, every number `around` the grid
//! must be accounted for.
//!
//! Every stage passes on slices of the one text, so a problem's place is just the slice at fault.

mod alphabet;
mod around;
mod bulk;
mod cells;
mod json;
pub mod limits;
mod literal;
mod message;
mod moving_ai;
mod options;
mod report;
mod slices;
mod table;

use grid_core::{Grid, Pos};

pub use alphabet::{Alphabet, Clash};
use cells::Found;
use literal::Tokens;
use message::{note, refuse};
pub use moving_ai::WATER;
pub use options::{Header, Labels, Options, Setting};
pub use report::Report;
pub(crate) use slices::characters;
use slices::{after, before, holds, is_fence, raw_lines};

/// A grid, and what was skipped to reach it.
#[derive(Debug)]
pub struct Reading {
    pub grid: Grid<u8>,
    /// Where a maze has its `S`.
    pub start: Option<Pos>,
    /// Where a maze has its `E` or `G`.
    pub goal: Option<Pos>,
    pub notes: Vec<Report>,
}

/// Reads the grid in `bytes`, which reports will call `name`.
pub fn read(name: &str, bytes: &[u8], options: &Options) -> Result<Reading, Report> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = json::decode_strings(&text);
    let report = |message| Report::new(name, &text, message);
    let object = json::object(&text);
    let code = Tokens { rest: &text, is_json: object.is_some() };
    let found = find_grid(code, object, options).map_err(report)?;
    around::check(code, &found, options).map_err(report)?;
    let Found { grid, ends: [start, goal], notes, .. } = found;
    Ok(Reading { grid, start, goal, notes: notes.into_iter().map(report).collect() })
}

fn find_grid<'t>(
    code: Tokens<'t>,
    object: Option<&'t str>,
    options: &'t Options,
) -> message::Result<'t, Found<'t>> {
    let (text, alphabet) = (code.rest, &options.alphabet);
    let map = moving_ai::locate(text, alphabet);
    let mut found = if let Some(map) = map {
        moving_ai::read(map)?
    } else if let Some(array) = literal::find(code, alphabet)? {
        array
    } else {
        return table::read(text, options);
    };
    let whole = object.filter(|object| holds(object, found.extent)).unwrap_or(found.extent);
    if options.has_labels() {
        return refuse(whole, "--labels is for rows of text, and this is an array or a map");
    }
    table::check_around(text, whole, &mut found, options)?;
    let mut lines = raw_lines(before(text, whole)).chain(raw_lines(after(text, whole)));
    // A judge's own call of the solution needs no note.
    let is_code = |line: &&str| line.contains(char::is_alphabetic) && *line != "solution(";
    let skipped = lines.find(|line| is_code(line) && !is_fence(line));
    if let Some(line) = skipped.filter(|_| map.is_none()) {
        found.notes.push(note(line, "the text around the array; no code is run"));
    }
    Ok(found)
}
