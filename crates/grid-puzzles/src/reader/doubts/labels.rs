//! Are the first row and the first column cells, or headings and row numbers?

use grid_core::Grid;

use super::MIN_TELLING_WIDTH;
use super::dashes::Dashes;
use crate::reader::alphabet::Alphabet;
use crate::reader::lines::{Form, Kind, Line, lines};
use crate::reader::options::Labels;
use crate::reader::problem::{Cause, Message, Note, Problem};
use crate::reader::slices::below;

/// Whether `title` has a heading for each column of `row`, or for all but the first.
pub fn fits_columns(title: Line<'_>, row: Line<'_>, alphabet: &Alphabet) -> bool {
    let headings = title.width(alphabet);
    title.form == row.form && [headings, headings + 1].contains(&row.width(alphabet))
}

/// The labels that `table` surely has. `first` is its first line, and `title` the one above.
pub fn guess_labels<'t>(
    table: &'t str,
    title: Option<Line<'t>>,
    first: Line<'t>,
    alphabet: &Alphabet,
) -> Option<Labels> {
    let rest = below(table, first.raw);
    let are_numbered = |rows| {
        let rows = lines(rows, alphabet).filter(Line::is_text);
        counts(rows.map(|row| row.tokens(alphabet).next().and_then(number))).is_some()
    };
    if title.is_some_and(|title| beside_corner(title, first, alphabet).is_some())
        && are_numbered(table)
    {
        return Some(Labels::Left);
    }

    let second = lines(rest, alphabet).find(Line::is_text)?;
    if beside_corner(first, second, alphabet)
        .is_some_and(|headings| counts(headings.map(number)).is_some())
        && are_numbered(rest)
    {
        return Some(Labels::Both);
    }

    counts(first.tokens(alphabet).map(number))?;
    let is_above_rule = lines(rest, alphabet).next().is_some_and(|next| {
        let is_row = Dashes::new(table, first, alphabet).is_row(next) && next.form != Form::Barred;
        next.kind == Kind::Rule && !is_row
    });
    let fits = first.form == second.form && first.width(alphabet) == second.width(alphabet);
    (fits && (is_above_rule || !first.is_all_cells(alphabet))).then_some(Labels::Top)
}

/// The headings in `line`, if its corner is empty or `(index)` and each other column of `row` has one.
fn beside_corner<'t>(
    line: Line<'t>,
    row: Line<'_>,
    alphabet: &Alphabet,
) -> Option<impl Iterator<Item = &'t str> + use<'t>> {
    if line.form != row.form || line.form == Form::Packed {
        return None;
    }
    // Where spaces part the cells, an empty corner leaves only its indentation.
    let corners = match line.tokens(alphabet).next()? {
        "" | "(index)" => 1,
        _ if line.form == Form::Spaced && line.indent() > row.indent() => 0,
        _ => return None,
    };
    let headings =
        line.tokens(alphabet).skip(corners).take_while(|token| !token.is_empty()).count();
    let fits = headings >= MIN_TELLING_WIDTH
        && headings + 1 == row.width(alphabet)
        && corners + headings == line.width(alphabet);
    fits.then(|| line.tokens(alphabet).skip(corners))
}

/// Refuses a grid whose first column counts below an empty corner in `title`. With so few headings, or
/// so odd a form, `guess_labels` has not dropped it unasked.
pub fn check_corner<'t>(
    title: Line<'t>,
    first_line: Option<Line<'t>>,
    grid: &Grid<u8>,
    alphabet: &Alphabet,
) -> Result<(), Problem<'t>> {
    let headings = title.tokens(alphabet).filter(|token| !token.is_empty()).count();
    let has_empty_corner = match title.form {
        Form::Delimited(_) | Form::Barred => title.tokens(alphabet).next() == Some(""),
        Form::Packed | Form::Spaced => {
            first_line.is_some_and(|first| !first.has_bars() && title.indent() > first.indent())
        }
    };
    if has_empty_corner
        && headings + 1 == grid.width()
        && counts(grid.rows().map(|row| Some(row[0].into()))).is_some()
    {
        return Err(Cause::RowNumbers.at(first_line.unwrap_or(title).raw));
    }
    Ok(())
}

/// An edge of `table` that counts could be cells or labels. It was kept, so it gets a note.
/// `dropped` are the labels that were taken off, and `title` is the line above.
pub fn counting_edges<'t>(
    table: &'t str,
    title: Option<Line<'t>>,
    dropped: Option<Labels>,
    alphabet: &Alphabet,
) -> Vec<Message<'t, Note>> {
    let Some(model) = lines(table, alphabet).find(Line::is_text) else { return Vec::new() };
    let mut dashes = Dashes::new(table, model, alphabet);
    let rows = lines(table, alphabet).filter(move |&line| {
        line.is_text() || line.is_empty_row(line.form, alphabet) || dashes.is_row(line)
    });
    let (Some(first), Some(_)) = (rows.clone().next(), rows.clone().nth(1)) else {
        return Vec::new();
    };
    // An empty token is a cell in a mine field, and elsewhere a margin.
    let cells = |row: Line<'t>| {
        row.tokens(alphabet).filter(|token| alphabet.cell(token).is_some() || !token.is_empty())
    };
    let top = |skipped| counts(cells(first).skip(skipped).map(number));
    let left =
        |skipped| counts(rows.clone().skip(skipped).map(|row| cells(row).next().and_then(number)));
    let (top_whole, top_past_corner) = (top(0), top(1));
    let (left_whole, left_past_corner) = (left(0), left(1));
    let tells = |count: Option<usize>| count.is_some_and(|count| count >= MIN_TELLING_WIDTH);

    // Two numbers count by chance too often, unless a corner or headings speak for them.
    let has_corner =
        matches!(cells(first).next(), Some("" | "#" | "*")) && first.form != Form::Packed;
    let has_headings =
        dropped.is_some() || title.is_some_and(|title| fits_columns(title, first, alphabet));
    let top_has_corner = has_corner && top_past_corner.is_some();
    let left_has_corner = has_corner && left_past_corner.is_some();
    let top_counts = tells(top_whole) || top_has_corner;
    let left_counts = tells(left_whole) || has_headings && left_whole.is_some() || left_has_corner;
    let both_count =
        tells(top_past_corner) && tells(left_past_corner) || top_has_corner && left_has_corner;

    let mut notes = Vec::new();
    match dropped {
        None if both_count => notes.push(Note::CountingEdges),
        None => {
            notes.extend(top_counts.then_some(Note::CountingRow));
            notes.extend(left_counts.then_some(Note::CountingColumn));
        }
        Some(Labels::Top) => notes.extend(left_counts.then_some(Note::CountingColumn)),
        Some(Labels::Left | Labels::Both) => {}
    }
    notes.into_iter().map(|note| note.at(first.raw)).collect()
}

fn number(token: &str) -> Option<usize> {
    token.strip_suffix(".0").unwrap_or(token).parse().ok()
}

/// How many `numbers` there are, if they are two or more, and count up from 0 or 1.
fn counts(mut numbers: impl Iterator<Item = Option<usize>>) -> Option<usize> {
    let first = numbers.next()?.filter(|&first| first <= 1)?;
    let count = numbers
        .try_fold(1, |count, number| (number == Some(first + count)).then_some(count + 1))?;
    (count >= 2).then_some(count)
}
