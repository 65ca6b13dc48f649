//! Is a line above the rows a title, a size header, headings or a row?

use grid_core::{Grid, Size};

use crate::reader::alphabet::{Alphabet, Evidence};
use crate::reader::lines::{Form, Kind, Line, lines};
use crate::reader::options::Labels;
use crate::reader::problem::{Cause, Message, Note, Problem};
use crate::reader::slices::{below, characters, trim};

/// With fewer cells, a line is too likely to count, or to fit the rows, by chance.
const MIN_TELLING_WIDTH: usize = 3;

/// What the first line of a table was read as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstLine {
    Header,
    Row,
}

/// When `line` reads both as a size header and as a row, the reading that gives a square wins.
pub fn header_or_row(
    as_header: Size,
    as_row: Size,
    line: &str,
) -> Result<(FirstLine, Message<'_, Note>), Problem<'_>> {
    if as_header.rows == as_header.cols {
        Ok((FirstLine::Header, Note::TakenAsHeader.at(line)))
    } else if as_row.rows == as_row.cols {
        Ok((FirstLine::Row, Note::TakenAsRow.at(line)))
    } else {
        Err(Cause::HeaderOrRow.at(line))
    }
}

/// If the lines at the end of `titles` are really rows like `row`, the topmost of them.
pub fn first_row_among_titles<'t>(
    titles: &'t str,
    row: Line<'t>,
    alphabet: &Alphabet,
) -> Option<Line<'t>> {
    let width = std::cell::LazyCell::new(|| row.width(alphabet));
    let mut top = None;
    for line in lines(titles, alphabet) {
        let fits = || {
            line.form == row.form
                && line.has_bars() == row.has_bars()
                && line.width(alphabet) == *width
        };
        match line.kind {
            Kind::Blank | Kind::Rule => {}
            Kind::Text if fits() && is_no_title(line, alphabet) => top = top.or(Some(line)),
            Kind::Text | Kind::Fence => top = None,
        }
    }
    top
}

/// Whether a line with the form and width of the rows is one of them: it is wholly cells, has no
/// letter, or is drawn with one symbol that we do not know.
fn is_no_title(line: Line<'_>, alphabet: &Alphabet) -> bool {
    if line.is_all_cells(alphabet) {
        return true;
    }
    if line.is_underline() {
        return false;
    }
    let is_drawn = line.width(alphabet) >= MIN_TELLING_WIDTH
        && line.tokens(alphabet).all(|token| token.chars().count() == 1);
    let mut unknown =
        line.tokens(alphabet).filter(|token| !alphabet.is_cell(token, Evidence::Strong));
    let symbol = unknown.next();
    !line.content.contains(char::is_alphabetic)
        || is_drawn && unknown.all(|other| Some(other) == symbol)
}

/// Refuses a `title` that seems to belong to `grid`, which was read from the `table` just below it.
pub fn check_title<'t>(
    title: Line<'t>,
    table: &'t str,
    grid: &Grid<u8>,
    alphabet: &Alphabet,
) -> Result<(), Problem<'t>> {
    let first_line = lines(table, alphabet).find(Line::is_text);
    let first = first_line.map_or(table, |line| line.raw);
    // Python's prompt for more input looks like a row of three empty cells.
    if title.raw.starts_with(">>>") && trim(first) == "..." {
        return Err(Cause::TitleOrRow.at(first));
    }
    if holds_row(title.content, grid.width(), alphabet) {
        return Err(Cause::TitleOrRow.at(trim(title.raw)));
    }
    // These are too few columns, or too odd a form, to drop the first one unasked.
    let headings = title.tokens(alphabet).filter(|token| !token.is_empty()).count();
    let has_empty_corner = match title.form {
        Form::Delimited(_) | Form::Barred => title.tokens(alphabet).next() == Some(""),
        Form::Packed | Form::Spaced => {
            first_line.is_some_and(|first| !first.has_bars() && title.indent() > first.indent())
        }
    };
    if has_empty_corner
        && headings + 1 == grid.width()
        && counts(first_column(grid).map(Some)).is_some()
    {
        return Err(Cause::RowNumbers.at(first));
    }
    Ok(())
}

/// Whether `title` has a whole row beside a label or a comment, or as an editor has respelt it.
fn holds_row(title: &str, width: usize, alphabet: &Alphabet) -> bool {
    let is_cell = |token: &str| alphabet.is_cell(token, Evidence::Strong);
    let is_respelt =
        |symbol: &str| symbol == "…" || symbol.starts_with(char::is_numeric) || is_cell(symbol);
    if !trim(title).is_empty() && characters(title).all(is_respelt) {
        return true;
    }
    // One or two cells turn up in titles by chance, as in "Sample input 1".
    if width < MIN_TELLING_WIDTH {
        return false;
    }
    let words = title.split(|symbol: char| symbol.is_whitespace() || ",;:=\"'`".contains(symbol));
    let mut cells_in_a_row = 0;
    words.filter(|word| !word.is_empty()).any(|word| {
        cells_in_a_row = if is_cell(word) { cells_in_a_row + 1 } else { 0 };
        let is_packed_row = word.chars().count() == width && characters(word).all(is_cell);
        is_packed_row || cells_in_a_row == width
    })
}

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
    let is_above_rule = lines(rest, alphabet).next().is_some_and(|next| next.kind == Kind::Rule);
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

/// A first row or column that counts from 0 could be cells or labels. It stays, with a note.
pub fn counting_edges<'t>(first_row: Line<'t>, grid: &Grid<u8>) -> Vec<Message<'t, Note>> {
    let mut notes = Vec::new();
    if first_row.form == Form::Packed {
        return notes;
    }
    let row = grid.iter().take(grid.width()).map(|&cell| Some(cell.into()));
    if grid.width() >= MIN_TELLING_WIDTH && grid.height() > 1 && counts(row) == Some(0) {
        notes.push(Note::CountingRow.at(first_row.raw));
    }
    if grid.height() >= MIN_TELLING_WIDTH && counts(first_column(grid).map(Some)) == Some(0) {
        notes.push(Note::CountingColumn.at(first_row.raw));
    }
    notes
}

fn first_column(grid: &Grid<u8>) -> impl Iterator<Item = usize> {
    grid.rows().map(|row| row[0].into())
}

fn number(token: &str) -> Option<usize> {
    token.strip_suffix(".0").unwrap_or(token).parse().ok()
}

/// The 0 or 1 from which two or more `numbers` count up, if they do.
fn counts(mut numbers: impl Iterator<Item = Option<usize>>) -> Option<usize> {
    let first = numbers.next()??;
    let second = numbers.next()??;
    let goes_on = first <= 1
        && second == first + 1
        && numbers.zip(first + 2..).all(|(number, next)| number == Some(next));
    goes_on.then_some(first)
}
