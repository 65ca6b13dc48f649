//! Rows of text, and what people put around them. Each stage takes its part off the [`Table`].
//!
//! ```text
//! Level two      titles
//! 2 3            size
//!    a  b  c     labels: the headings, and below them a first column
//! 0  3  3  0     rows
//! 1  3  0  2
//! ```

mod fields;
mod labels;
mod line;
mod rows;
mod size;
mod titles;

use super::alphabet::Alphabet;
use super::cells::Found;
use super::message::{CODE, Message, Result, note, refuse, two_grids};
use super::options::{Header, Options};
use super::slices::{above, below, spanning};
use fields::Form;
use line::{Line, lines};
use size::SizeLine;

const LAYOUT_OR_ROW: &str = "this may be a row or only layout; take it out, or write it with `0`";
const LONE_ROW: &str = "this is one long row, or a grid that has lost its line ends; put them back, or give --header no";

/// A lone row as long as this may be a grid of 3×3 or more that has lost its line ends.
const LONG_ROW: usize = 9;

#[derive(Default)]
struct Table<'t> {
    /// The lines that are left.
    text: &'t str,
    /// The last title, where no size follows it.
    title: Option<Line<'t>>,
    size: Option<SizeLine<'t>>,
    headings: Option<Line<'t>>,
    /// How many fields at the start of each row are labels, or lie left of the headings.
    label_fields: usize,
    /// How many fields at the start of each row are empty. In a mine field those may be cells.
    margin: usize,
    notes: Vec<Message<'t>>,
}

pub fn read<'t>(text: &'t str, options: &'t Options) -> Result<'t, Found<'t>> {
    let alphabet = &options.alphabet;
    let mut table = Table { text, ..Table::default() };
    table.take_size(options)?;
    // A size vouches for the rows, so whatever stands above it is a title.
    if table.size.is_none() {
        table.take_titles(options)?;
    }
    let top = table.size.map_or(table.text, |size| size.line.raw);
    let title = lines(above(text, top), alphabet).find(Line::is_text);
    table.notes.splice(..0, title.map(|title| note(title.raw, "the title that begins here")));

    let found = table.read_body(options)?;
    let Some(size) = table.size else { return Ok(Found { notes: table.notes, ..found }) };
    size.check(found.grid.size())?;
    Ok(Found { notes: table.notes, extent: spanning(text, top, found.extent), ..found })
}

impl<'t> Table<'t> {
    fn read_body(&mut self, options: &'t Options) -> Result<'t, Found<'t>> {
        let alphabet = &options.alphabet;
        let mut rows = lines(self.text, alphabet).filter(Line::could_be_row);
        let only = rows.next().filter(|_| rows.next().is_none() && !options.has_labels());
        let parted = |end| read_parted(only?.raw, end, alphabet);
        if let Some(found) = parted('/').or_else(|| parted(';')) {
            return found;
        }
        self.take_labels(options)?;
        let found = self.read_rows(lines(self.text, alphabet), alphabet)?;
        let width = self.label_fields + found.grid.width();
        let is_wider = |top: &Line| top.form.is_sheet() && top.trimmed().width() > width;
        if let Some(top) = self.headings.filter(is_wider) {
            return refuse(top.raw, "there are more headings than columns with cells");
        }
        let is_long = found.grid.width() >= LONG_ROW && options.header == Header::Auto;
        match only.filter(|_| self.size.is_none()) {
            Some(row) if row.is_bracketed => refuse(row.raw, CODE),
            Some(row) if is_long => refuse(row.raw, LONE_ROW),
            _ => Ok(found),
        }
    }
}

/// Reads rows that `end` parts, as in `01/10` or `0 1; 1 0`, or returns `None` if it does not part
/// rows. A semicolon parts cells, unless something else parts two or more in each row.
pub fn read_parted<'t>(
    text: &'t str,
    end: char,
    alphabet: &'t Alphabet,
) -> Option<Result<'t, Found<'t>>> {
    let parts = text.trim().split_terminator(end).map(|row| Line::new(row.trim(), alphabet));
    let is_parted = |row: Line<'_>| end == '/' || row.form != Form::Packed && row.width() > 1;
    let is_separator = text.contains(end) && !alphabet.has_space() && !alphabet.has_symbol(end);
    let are_rows = is_separator && parts.clone().all(|row| row.could_be_row() && is_parted(row));
    are_rows.then(|| Table { text, ..Table::default() }.read_rows(parts, alphabet))
}

/// Refuses lines that are mostly cells above or below `grid`, which is an array or a map. One line
/// of one or two numbers may stand there, as a judge gives the size or the answer.
pub fn check_around<'t>(text: &'t str, grid: &str, alphabet: &'t Alphabet) -> Result<'t, ()> {
    let vote = |field| if alphabet.is_cell(field) { 1 } else { -1 };
    // A comment's `#` says nothing either way.
    let votes = |line: Line<'t>| line.filled().filter(|&it| it != "#").map(vote).sum::<i32>();
    let around = lines(above(text, grid), alphabet).chain(lines(below(text, grid), alphabet));
    let mut rows = around.filter(|&line| line.is_text() && votes(line) > 0 && !line.has_word());
    let first = rows.next().filter(|&line| size::sides(line).is_none());
    first.or_else(|| rows.next()).map_or(Ok(()), |row| two_grids(row.raw, grid))
}
