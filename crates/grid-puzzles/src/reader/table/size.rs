//! A size, or a row? A first line of one or two numbers is the size if it could not be a row, or if
//! it announces a square as a judge does. If it could be either, only `--header` can tell.

use grid_core::Size;

use super::Table;
use super::fields::Form;
use super::line::{Line, lines, lines_upwards};
use crate::reader::limits::check_size;
use crate::reader::message::{Result, note, refuse, unexpected};
use crate::reader::options::{Header, Options};
use crate::reader::slices::{above, below, is_space, trim};

const SIZE_OR_ROW: &str = "this may be the size or the first row; choose with --header yes or no";

#[derive(Clone, Copy)]
pub struct SizeLine<'t> {
    pub line: Line<'t>,
    sides: [u64; 2],
    /// Whether only the judges' habit says that it is no row.
    is_like_row: bool,
}

impl<'t> Table<'t> {
    /// Takes off the size, if the first line without a word gives one, and all above it.
    pub fn take_size(&mut self, options: &'t Options) -> Result<'t, ()> {
        let alphabet = &options.alphabet;
        let is_title = |it: &Line| it.has_word() || it.is_dashes() && it.raw.contains("---");
        let first = lines(self.text, alphabet).find(|line| line.is_text() && !is_title(line));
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
            if options.has_labels() && line.indent() > next.indent() {
                // These are headings beside an empty corner.
                return Ok(());
            } else if line.has_shape_of(next) {
                let width = next.fields().filter(|field| alphabet.has_blanks || !field.is_empty());
                if !sides.contains(&(width.count() as u64)) {
                    return Ok(());
                }
                is_like_row = line.filled().all(|field| alphabet.is_cell(field));
            }
        }
        if is_like_row {
            if sides[0] != sides[1] || line.form.is_sheet() {
                return refuse(line.raw, SIZE_OR_ROW);
            }
            self.notes.push(note(line.raw, "the size of a square; --header no reads it as a row"));
        }
        self.size = Some(SizeLine { line, sides, is_like_row });
        self.text = rest;

        let mut upwards = lines_upwards(rest, alphabet).filter(Line::could_be_row);
        if let (Some(last), Some(row)) = (upwards.next(), upwards.next())
            && last.form == Form::Spaced
            && last.fields().eq(["0", "0"])
            && !row.has_shape_of(last)
        {
            self.notes.push(note(last.raw, "this `0 0`, with which a judge ends its input"));
            self.text = above(rest, last.raw);
        }
        Ok(())
    }
}

impl<'t> SizeLine<'t> {
    /// Refuses rows that have not this size, in either order.
    pub fn check(&self, found: Size) -> Result<'t, ()> {
        match check_size(trim(self.line.raw), self.sides, found) {
            Err(_) if self.sides == [found.cols as u64, found.rows as u64] => Ok(()),
            Err(_) if self.is_like_row => refuse(self.line.raw, SIZE_OR_ROW),
            checked => checked,
        }
    }
}

/// The one or two positive integers that `line` consists of, as the two sides of a grid.
pub fn sides(line: Line<'_>) -> Option<[u64; 2]> {
    let is_gap = |symbol| is_space(symbol) || matches!(symbol, ',' | ';');
    let mut numbers = line.raw.split(is_gap).filter(|number| !number.is_empty());
    let side = |number: &str| number.parse().ok().filter(|_| !number.starts_with(['0', '+']));
    let first = side(numbers.next()?)?;
    let second = numbers.next().map_or(Some(first), side)?;
    let begins_with_cell = line.alphabet.has_blanks && line.fields().next() == Some("");
    (numbers.next().is_none() && !begins_with_cell).then_some([first, second])
}
