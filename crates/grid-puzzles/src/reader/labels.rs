//! Taking off a table's headings and row numbers.

use super::alphabet::Alphabet;
use super::cells::Found;
use super::doubts;
use super::lines::{Line, lines};
use super::options::{Labels, Options};
use super::problem::{Note, Problem};
use super::rows::{self, Known};
use super::slices::{below, trim};

/// What stands just above a table.
#[derive(Clone, Copy)]
pub enum Above<'t> {
    /// Its size, which will confirm the reading.
    Header,
    /// The same, where the size does not fit if lines of dashes are rows.
    HeaderOfRuledRows,
    /// The line that was skipped there, if any. It may have been the headings.
    Title(Option<Line<'t>>),
}

/// Reads the rows of `text`.
pub fn read<'t>(
    text: &'t str,
    above: Above<'t>,
    options: &Options,
) -> Result<Found<'t>, Problem<'t>> {
    let alphabet = &options.alphabet;
    let headed = Known { has_header: true, ..Known::default() };
    let (title, known) = match above {
        Above::Header => (None, headed),
        Above::HeaderOfRuledRows => (None, Known { dashes_are_rules: true, ..headed }),
        Above::Title(title) => (title, Known::default()),
    };
    let Some(first) = lines(text, alphabet).find(Line::is_text) else {
        return rows::read(text, known, alphabet);
    };
    let labels = match options.labels {
        // A title that fits the columns was the headings, so no other line is.
        Some(labels) if title.is_some_and(|title| doubts::fits_columns(title, first, alphabet)) => {
            labels.has_left().then_some(Labels::Left)
        }
        Some(labels) => Some(labels),
        None => doubts::guess_labels(text, title, first, alphabet),
    };

    let has_top = labels.is_some_and(Labels::has_top);
    let has_row_labels = labels.is_some_and(Labels::has_left);
    let body = if has_top { below_headings(text, first, alphabet) } else { text };
    let mut found = rows::read(body, Known { has_row_labels, ..known }, alphabet)?;

    if options.labels.is_some() {
        found.extent.headings = has_top.then_some(first.raw);
        return Ok(found);
    }
    if has_top {
        found.notes.push(Note::Headings.at(trim(first.raw)));
    }
    if has_row_labels {
        found.notes.push(Note::RowNumbers.at(found.place));
    }
    if !known.has_header {
        found.notes.extend(doubts::counting_edges(found.extent.rows, title, labels, alphabet));
    }
    Ok(found)
}

fn below_headings<'t>(text: &'t str, headings: Line<'t>, alphabet: &Alphabet) -> &'t str {
    let body = below(text, headings.raw);
    match lines(body, alphabet).next() {
        Some(rule) if doubts::is_under_headings(rule, headings, alphabet) => below(body, rule.raw),
        _ => body,
    }
}
