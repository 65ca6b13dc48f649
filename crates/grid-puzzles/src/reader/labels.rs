//! Taking off a table's headings and row numbers.

use super::cells::Found;
use super::doubts;
use super::lines::{Line, lines};
use super::options::{Labels, Options};
use super::problem::{Note, Problem};
use super::rows::{self, FirstColumn};
use super::slices::{below, trim};

/// Reads the rows of `text`. `title` is the line that was skipped just above it, which may have
/// been the headings.
pub fn read<'t>(
    text: &'t str,
    title: Option<Line<'t>>,
    options: &Options,
) -> Result<Found<'t>, Problem<'t>> {
    let alphabet = &options.alphabet;
    let Some(first) = lines(text, alphabet).find(Line::is_text) else {
        return rows::read(text, FirstColumn::Cells, alphabet);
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
    let has_left = labels.is_some_and(Labels::has_left);
    let body = if has_top { below(text, first.raw) } else { text };
    let first_column = if has_left { FirstColumn::Labels } else { FirstColumn::Cells };
    let mut found = rows::read(body, first_column, alphabet)?;

    if options.labels.is_none() {
        if has_top {
            found.notes.push(Note::Headings.at(trim(first.raw)));
        }
        if has_left {
            found.notes.push(Note::RowNumbers.at(found.place));
        }
    }
    Ok(found)
}
