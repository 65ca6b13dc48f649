//! The one rule that is checked on the finished reading: a line that could be a row of the grid is
//! never dropped without a note that names it.
//!
//! It does not ask which stage dropped a line, or why. It knows only which lines became rows.

use std::cell::LazyCell;

use crate::reader::alphabet::Alphabet;
use crate::reader::cells::Found;
use crate::reader::lines::{Kind, Line};
use crate::reader::problem::{Message, Note};
use crate::reader::slices::{above, below, between, is_space, offset, raw_lines, spanning, trim};

/// Where in the text a grid's rows are.
#[derive(Clone, Copy)]
pub struct Extent<'t> {
    /// From the first row to the last.
    pub rows: &'t str,
    /// The first line between two rows that is all cells, and how many such lines there are.
    first_unread: Option<&'t str>,
    unread: usize,
    /// Lines above the rows that are beyond doubt: a size that fits, and headings named by a flag.
    pub header: Option<&'t str>,
    pub headings: Option<&'t str>,
}

impl<'t> Extent<'t> {
    pub fn new(rows: &'t str) -> Self {
        Self { rows, first_unread: None, unread: 0, header: None, headings: None }
    }

    /// Takes in the next `row` of `text`, and looks at the lines that were left out before it.
    pub fn extend(&mut self, text: &'t str, row: &'t str, width: usize, alphabet: &Alphabet) {
        for line in raw_lines(between(text, self.rows, row)) {
            if width_as_row(line, alphabet).is_some() || is_nearly_dashes(line, width, alphabet) {
                self.first_unread.get_or_insert(line);
                self.unread += 1;
            }
        }
        self.rows = spanning(text, self.rows, row);
    }
}

/// The note, if one is owed, for the lines of `text` that could be rows of `found` and are not.
pub fn unread_rows<'t>(
    text: &'t str,
    found: &Found<'t>,
    alphabet: &Alphabet,
) -> Option<Message<'t, Note>> {
    let Extent { rows, first_unread, unread, header, headings } = found.extent;
    let overlap = |a: &str, b: &str| {
        offset(text, a) <= offset(text, b) + b.len() && offset(text, b) <= offset(text, a) + a.len()
    };
    // Beside rows that hold dashes, a line of them with another width may be a row with a slip.
    let has_dashes = LazyCell::new(|| rows.contains('-'));
    let could_be_row = |line: &str| {
        let width = found.grid.width();
        let is_dashed = || {
            Line::new(line, alphabet).is_dashes(alphabet) || is_nearly_dashes(line, width, alphabet)
        };
        width_as_row(line, alphabet) == Some(width) || is_dashed() && *has_dashes
    };
    let is_owed = |line: &&str| {
        // The note about comments points at the whole grid, and excuses none of it.
        let notes = found.notes.iter().filter(|note| !matches!(note.what, Note::InComments));
        let mut explained = notes.map(|note| note.at).chain([header, headings]).flatten();
        could_be_row(line) && !explained.any(|place| overlap(place, line))
    };
    let owed_above = raw_lines(above(text, rows)).filter(is_owed);
    let owed_below = raw_lines(below(text, rows)).filter(is_owed);

    let mut owed = owed_above.chain(first_unread).chain(owed_below);
    let first = owed.next()?;
    Some(Note::PassedOver { more: owed.count() + unread.saturating_sub(1) }.at(first))
}

/// The number of cells in `raw`, if it holds nothing else, as text or in one pair of brackets.
fn width_as_row(raw: &str, alphabet: &Alphabet) -> Option<usize> {
    let listed = raw.trim_end_matches(|symbol| is_space(symbol) || symbol == ',');
    let inside = trim(listed)
        .strip_prefix(['[', '{', '('])
        .and_then(|rest| rest.strip_suffix([']', '}', ')']));
    let line = Line::new(inside.unwrap_or(raw), alphabet);
    (line.is_row_alone(alphabet) && line.is_all_cells(alphabet)).then(|| line.width(alphabet))
}

/// Whether `raw` is one slip from a row of `width` dashes, as `| - | -- | - |` is. It then looks
/// like a rule.
fn is_nearly_dashes(raw: &str, width: usize, alphabet: &Alphabet) -> bool {
    let line = Line::new(raw, alphabet);
    let count = |symbols: &[char]| raw.matches(symbols).count();
    line.kind == Kind::Rule
        && alphabet.cell("-").is_some()
        && count(&['-']) > 0
        && count(&['-']).abs_diff(width) <= 1
        && count(&['=', '+', ':']) <= 1
}
