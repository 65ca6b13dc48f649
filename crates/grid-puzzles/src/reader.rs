//! The input parser that all puzzles share. It refuses text that could mean two different grids.
//!
//! ```text
//! bytes → text ─┬→ moving_ai ────────────────────────────────────┐
//!               ├→ literal ──────────────────────────────────────┼→ cells → Grid<u8>
//!               └→ table: size → ending → titles → labels → rows ┘
//! ```
//!
//! The form is decided once, and nothing is read a second time in another way. Each stage takes off
//! what cannot be cells, and refuses what may or may not be. Last, what stands around the grid must
//! hold no `settings`, and its `sizes` must fit.
//!
//! Every stage passes on slices of the one text, so a problem's place is just the slice at fault.

mod alphabet;
mod bulk;
mod cells;
mod json;
pub mod limits;
mod literal;
mod message;
mod moving_ai;
mod options;
mod report;
mod settings;
mod sizes;
mod slices;
mod table;

use grid_core::{Grid, Pos};

pub use alphabet::{Alphabet, Clash};
use cells::Found;
use message::refuse;
pub use moving_ai::WATER;
pub use options::{Header, Labels, Options};
pub use report::Report;
pub use settings::Setting;
pub(crate) use slices::characters;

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
    let Found { grid, ends, extent, notes } = find_grid(&text, options).map_err(report)?;
    let [start, goal] = ends;
    settings::check_around(&text, extent, &options.unset).map_err(report)?;
    sizes::check_around(&text, extent, grid.size()).map_err(report)?;
    Ok(Reading { grid, start, goal, notes: notes.into_iter().map(report).collect() })
}

fn find_grid<'t>(text: &'t str, options: &'t Options) -> message::Result<'t, Found<'t>> {
    let alphabet = &options.alphabet;
    let found = if let Some(map) = moving_ai::locate(text, alphabet) {
        moving_ai::read(map)?
    } else if let Some(array) = literal::find(text, alphabet)? {
        array
    } else {
        return table::read(text, options);
    };
    let whole = json::object_around(text, found.extent).unwrap_or(found.extent);
    if options.has_labels() {
        return refuse(whole, "--labels is for rows of text, and this is an array or a map");
    }
    table::check_around(text, whole, &found, options)?;
    Ok(found)
}
