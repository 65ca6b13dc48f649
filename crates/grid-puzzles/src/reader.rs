//! One reader for every puzzle, and for every form that people paste or save a grid in.
//!
//! ```text
//! decode → find ─┬→ text → header → labels → rows ─┬→ cells → Grid<u8>
//!                ├→ literal ───────────────────────┤
//!                └→ moving_ai ─────────────────────┘
//! ```
//!
//! | Stage | Its job |
//! |---|---|
//! | `decode` | Turns bytes into text |
//! | `find` | Chooses between text rows, an array `literal` and a `moving_ai` map |
//! | `lines` | Tells the stages of text rows what each line is, and takes its frame off |
//! | `text` | Parts the titles from the rows |
//! | `header`, `labels` | Take off the size, the headings and the row numbers |
//! | `rows` | Splits each row into tokens |
//! | `cells` | Gives tokens their values by the `alphabet`; long runs go through `bulk` |
//!
//! Each stage calls the next, and calls it twice where it must compare two readings. If the text is
//! refused as it stands, and has no grid outside its `comments`, the text inside them is read.
//!
//! Every stage passes on slices of the one text, so a problem's place is just the slice at fault.
//! The stages try the readings, and `doubts` has the rules that choose between them. Last, it checks
//! that no line which could be a row was dropped without a note.

mod alphabet;
mod bulk;
mod cells;
mod comments;
mod decode;
mod doubts;
mod find;
mod header;
mod labels;
pub mod limits;
mod lines;
mod literal;
mod moving_ai;
mod options;
mod problem;
mod report;
mod rows;
mod slices;
mod text;

use grid_core::{Grid, Pos};

pub use alphabet::{Alphabet, Spellings};
use cells::Found;
pub use options::{Header, Labels, Options};
use problem::{Cause, Message, Note, Problem};
pub use report::Report;
use report::Source;

/// A grid, and what the user should know about how it was read.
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
    let text = decode::decode(bytes).map_err(|cause| Report::about(name, cause))?;
    let source = Source { name, original: &text, read: &text };
    match find::grid(&text, options) {
        Ok(found) => Ok(reading(found, source, options)),
        Err(problem) => read_comments(source, problem, options),
    }
}

/// Looks inside the comments of a text that had a `problem` as it stands.
fn read_comments(
    source: Source<'_>,
    problem: Problem<'_>,
    options: &Options,
) -> Result<Reading, Report> {
    let Some(split) = comments::split(source.original, &options.alphabet) else {
        return Err(source.report(&problem));
    };
    // A grid outside the comments is the one that was meant, even if it has a fault.
    let outside = find::grid(&split.outside, options);
    if !matches!(outside, Err(Message { what: Cause::NoGrid(_), .. })) {
        return Err(source.report(&problem));
    }

    let inside = Source { read: &split.inside, ..source };
    match find::grid(&split.inside, options) {
        Ok(mut found) => {
            found.notes.insert(0, Note::InComments.at(found.place));
            Ok(reading(found, inside, options))
        }
        // The reading that got further is the likelier one.
        Err(second) if inside.offset(&second) > source.offset(&problem) => {
            Err(inside.report(&second))
        }
        Err(_) => Err(source.report(&problem)),
    }
}

fn reading<'t>(found: Found<'t>, source: Source<'t>, options: &Options) -> Reading {
    let unread = doubts::unread_rows(source.read, &found, &options.alphabet);
    let Found { grid, start, goal, mut notes, .. } = found;
    notes.extend(unread);
    notes.sort_by_key(|note| source.offset(note));
    let notes = notes.iter().map(|note| source.note(note)).collect();
    Reading { grid, start, goal, notes }
}

/// The refusal of an input of more than [`limits::MAX_BYTES`].
pub fn too_long(name: &str) -> Report {
    Report::about(name, Cause::TooManyBytes)
}
