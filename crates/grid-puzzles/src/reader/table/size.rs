//! The line that gives a grid's size. One or two numbers are the size if they could not be a row, or
//! if they announce a square as a judge does. If they could be either, only `--header` can tell.

use grid_core::Size;

use super::Table;
use super::line::{Line, lines};
use crate::reader::around::sizes::{self, TIMES};
use crate::reader::message::{Result, note, refuse, unexpected};
use crate::reader::options::{Header, Options};
use crate::reader::slices::{above, below, is_space, trim};

const SIZE_OR_ROW: &str = "this may be the size or the first row; choose with --header yes or no";
const CASES: &str = "this may be a count of cases above the size; take it out, and give one case";

#[derive(Clone, Copy)]
pub struct SizeLine<'t> {
    pub line: Line<'t>,
    pub sides: Size,
    /// Whether only the judges' habit says that it is no row.
    is_like_row: bool,
}

impl<'t> Table<'t> {
    /// Takes off the size, if the first line without a word gives one, and all above it.
    pub fn take_size(&mut self, options: &'t Options) -> Result<'t, ()> {
        let alphabet = &options.alphabet;
        let is_filled = |it: &Line| it.could_be_row() && !trim(it.raw).is_empty();
        let is_title = |it: &Line| it.is_prose() || it.is_dashes() && it.raw.contains("---");
        let first = lines(self.text, alphabet).find(|line| is_filled(line) && !is_title(line));
        let (line, sides) = match (first, first.and_then(sides), options.header) {
            (Some(line), Some(sides), Header::Auto | Header::Yes) => (line, sides),
            (Some(line), None, Header::Yes) => {
                return unexpected(line.raw, "a size, such as `3 4`");
            }
            _ => return Ok(()),
        };
        let rest = below(self.text, line.raw);
        let mut is_like_row = false;
        if options.header == Header::Auto {
            let Some(next) = Line::model(lines(rest, alphabet)) else { return Ok(()) };
            let third = lines(rest, alphabet).filter(Line::is_text).nth(1);
            if line.width() == 1 && third.is_some_and(|row| announces(next, row)) {
                return refuse(line.raw, CASES);
            } else if options.has_labels() && line.indent() > next.indent() {
                // These are headings beside an empty corner.
                return Ok(());
            } else if line.has_shape_of(next) {
                if ![sides.rows, sides.cols].contains(&next.cell_count()) {
                    return Ok(());
                }
                is_like_row = line.filled().all(|field| alphabet.is_cell(field));
            }
        }
        if is_like_row {
            // A row with a remark may have passed for a title above it.
            let is_below_row =
                lines(above(self.text, line.raw), alphabet).any(|it| it.begins_as_row());
            if sides.rows != sides.cols || line.form.is_sheet() || is_below_row {
                return refuse(line.raw, SIZE_OR_ROW);
            }
            self.notes.push(note(line.raw, "the size of a square; --header no reads it as a row"));
        }
        self.size = Some(SizeLine { line, sides, is_like_row });
        self.text = rest;
        Ok(())
    }
}

impl<'t> SizeLine<'t> {
    /// Refuses rows that have not this size, in either order.
    pub fn check(&self, found: Size) -> Result<'t, ()> {
        match sizes::check(trim(self.line.raw), self.sides, found) {
            Err(_) if self.is_like_row => refuse(self.line.raw, SIZE_OR_ROW),
            checked => checked,
        }
    }
}

/// Whether `line` is a size that fits the `row` below it, and cannot be a row itself.
fn announces(line: Line<'_>, row: Line<'_>) -> bool {
    let fits = |size: Size| [size.rows, size.cols].contains(&row.width());
    sides(line).is_some_and(fits) && !row.has_word() && line.width() != row.width()
}

/// The size that `line` consists of, as in `3`, `3 4` or `3x4`.
pub fn sides(line: Line<'_>) -> Option<Size> {
    let is_gap =
        |symbol| is_space(symbol) || matches!(symbol, ',' | ';') || TIMES.contains(&symbol);
    let mut numbers = line.raw.split(is_gap).filter(|number| !number.is_empty());
    // A side has no sign and no leading zero.
    let side = |number: &str| number.parse().ok().filter(|_| !number.starts_with(['0', '+']));
    let first = side(numbers.next()?)?;
    let second = numbers.next().map_or(Some(first), side)?;
    let begins_with_cell = line.alphabet.has_blanks && line.fields().next() == Some("");
    let is_whole = !trim(line.raw).starts_with(TIMES) && !trim(line.raw).ends_with(TIMES);
    (numbers.next().is_none() && is_whole && !begins_with_cell).then_some(Size::new(first, second))
}
