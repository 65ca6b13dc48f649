//! Is a line above the rows a title, a size header or a row?

use grid_core::{Grid, Size};

use super::MIN_TELLING_WIDTH;
use crate::reader::alphabet::{Alphabet, Evidence};
use crate::reader::lines::{Kind, Line, lines};
use crate::reader::problem::{Cause, Message, Note, Problem};
use crate::reader::slices::{characters, trim};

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
        && line.tokens(alphabet).all(|token| characters(token).count() == 1);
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
    super::labels::check_corner(title, first_line, grid, alphabet)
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
        let is_packed_row = characters(word).count() == width && characters(word).all(is_cell);
        is_packed_row || cells_in_a_row == width
    })
}
