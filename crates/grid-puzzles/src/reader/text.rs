//! Text rows: titles, then perhaps a size header, then one row on each line.

mod doubts;
mod form;
mod header;
mod packed;
mod rows;

use super::lines::{Lines, trim};
use super::{Alphabet, Header, Note, Problem, Table};
use form::{has_content, is_row};
pub use packed::PackedRows;

pub fn read<'t>(
    text: &'t str,
    alphabet: &Alphabet,
    header: Header,
    notes: &mut Vec<(&'t str, Note)>,
) -> Result<Table<'t>, Problem<'t>> {
    let (mut lines, mut body) = (Lines::new(text), text);
    let (mut first_title, mut last_title, mut titles) = (None, None, 0);
    while let Some(line) =
        lines.find(|line| has_content(line)).filter(|line| !is_row(line, alphabet))
    {
        first_title = first_title.or(Some(trim(line)));
        (last_title, titles, body) = (Some(line), titles + 1, lines.rest);
    }
    notes.extend(
        first_title
            .map(|title| (title, if titles > 1 { Note::Titles(titles) } else { Note::Title })),
    );
    let table = match header {
        Header::No => rows::read(body, alphabet),
        Header::Yes => header::read_with(body, alphabet),
        Header::Auto => header::read_either(body, alphabet, notes),
    }?;
    doubts::check(last_title, body, &table, alphabet)?;
    notes.extend(doubts::empty_edge(body, alphabet, table.size()));
    Ok(table)
}
