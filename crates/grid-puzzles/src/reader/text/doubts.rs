//! Signs that rows which read well are still not the grid that was meant.

use grid_core::Size;

use super::form::{Form, has_content};
use crate::reader::lines::{Lines, trim};
use crate::reader::{Alphabet, Cause, Note, Problem, Table};

/// `title` is the line that was skipped just above `body`, from which `table` was read.
pub fn check<'t>(
    title: Option<&'t str>,
    body: &'t str,
    table: &Table<'_>,
    alphabet: &Alphabet,
) -> Result<(), Problem<'t>> {
    let first = Lines::new(body).find(|line| has_content(line)).unwrap_or(body);
    // Python's prompt for more input looks like a row of three empty cells.
    if title.is_some_and(|title| title.starts_with(">>>")) && trim(first) == "..." {
        return Err(Cause::TitleOrRow.at(first));
    }
    if let Some(title) = title.filter(|title| holds_row(title, table.size().cols, alphabet)) {
        return Err(Cause::TitleOrRow.at(trim(title)));
    }
    if has_row_numbers(title, first, table, alphabet) {
        Err(Cause::RowNumbers.at(first))
    } else {
        Ok(())
    }
}

/// Whether `title` has a whole row beside a label or comment, or as an editor has respelt it.
fn holds_row(title: &str, width: usize, alphabet: &Alphabet) -> bool {
    let is_cell = |word: &&str| alphabet.cell(word).is_some();
    let is_packed_row = |word: &&str| {
        word.len() == width && word.chars().all(|symbol| alphabet.symbol(symbol).is_some())
    };
    let is_respelt =
        |symbol: char| symbol == '…' || symbol.is_numeric() || alphabet.symbol(symbol).is_some();
    let words = title
        .split(|symbol: char| symbol.is_whitespace() || ",;:=\"'`".contains(symbol))
        .filter(|word| !word.is_empty());
    let mut streaks = words.clone().scan(0, |streak, word| {
        *streak = if is_cell(&word) { *streak + 1 } else { 0 };
        Some(*streak)
    });
    // One or two cells turn up in titles by chance, as in "Sample input 1".
    title.chars().all(is_respelt)
        || width > 2
            && (words.clone().any(|word| is_packed_row(&word))
                || streaks.any(|streak| streak == width))
}

/// Whether the first column counts from 0 or 1, under headings whose corner is empty.
fn has_row_numbers(
    title: Option<&str>,
    first: &str,
    table: &Table<'_>,
    alphabet: &Alphabet,
) -> bool {
    fn counts<'a>(cells: impl ExactSizeIterator<Item = &'a u8> + Clone) -> bool {
        cells.len() > 1
            && [0, 1].into_iter().any(|from| {
                cells.clone().zip(from..).all(|(&cell, number)| usize::from(cell) == number)
            })
    }
    let width = table.size().cols;
    let is_headings = |line: &str| {
        let tokens = || Form::of(line, alphabet).tokens(line).filter(|token| !token.is_empty());
        line.starts_with([',', ';', '\t', ' ']) && tokens().count() + 1 == width
    };
    // Numbers for headings were read as the first row.
    let (under_title, under_numbers) =
        (title.is_some_and(is_headings), width > 3 && is_headings(first));
    if !under_title && !under_numbers {
        return false;
    }
    let grid = table.to_grid();
    let (Some(row), Some(col)) = (grid.row(0), grid.col(0)) else { return false };
    under_title && counts(col.clone())
        || under_numbers && counts(row[1..].iter()) && counts(col.skip(1))
}

/// Spreadsheets add empty rows and columns unasked, so say what became of one at the grid's edge.
pub fn empty_edge<'t>(body: &'t str, alphabet: &Alphabet, size: Size) -> Option<(&'t str, Note)> {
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
