//! Text rows: titles, then perhaps a size header, then one row on each line.

mod form;
mod header;
mod rows;

use grid_core::{Grid, Size};

use super::lines::{Lines, trim};
use super::{Alphabet, Header, Note, Problem};
use form::{Form, has_content, is_row};

pub fn read<'t>(
    text: &'t str,
    alphabet: &Alphabet,
    header: Header,
    notes: &mut Vec<(&'t str, Note)>,
) -> Result<Grid<u8>, Problem<'t>> {
    let (mut lines, mut body) = (Lines::new(text), text);
    let (mut first_title, mut titles) = (None, 0);
    while let Some(line) =
        lines.find(|line| has_content(line)).filter(|line| !is_row(line, alphabet))
    {
        first_title = first_title.or(Some(trim(line)));
        (titles, body) = (titles + 1, lines.rest);
    }
    notes.extend(
        first_title
            .map(|title| (title, if titles > 1 { Note::Titles(titles) } else { Note::Title })),
    );
    let grid = match header {
        Header::No => rows::read(body, alphabet),
        Header::Yes => header::read_with(body, alphabet),
        Header::Auto => header::read_either(body, alphabet, notes),
    }?;
    notes.extend(empty_edge(body, alphabet, grid.size()));
    Ok(grid)
}

/// Spreadsheets add empty rows and columns unasked, so say what became of one at the grid's edge.
fn empty_edge<'t>(body: &'t str, alphabet: &Alphabet, size: Size) -> Option<(&'t str, Note)> {
    let is_filled =
        |line: &&str| has_content(line) || Form::of(line, alphabet).is_empty_row(line, alphabet);
    let mut rows = Lines::new(body).filter(is_filled);
    let last = body.rsplit(['\n', '\r']).find(is_filled)?;
    let form @ Form::Delimited(delimiter) = Form::of(last, alphabet) else { return None };
    let ends_empty = |line: &str| {
        line.rsplit(char::from(delimiter)).next().is_some_and(|token| !has_content(token))
    };
    if !alphabet.blank_is_zero {
        return ends_empty(last).then_some((last, Note::TrailingSeparator(size)));
    }
    let empty_row = [rows.clone().next()?, last]
        .into_iter()
        .find(|line| !has_content(line) && form.is_empty_row(line, alphabet));
    empty_row
        .or_else(|| rows.all(ends_empty).then_some(last))
        .map(|line| (line, Note::EmptyEdge(size)))
}
