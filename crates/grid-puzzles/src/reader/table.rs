//! Rows of text, and what people put around them. Each stage takes its part off the [`Table`].
//!
//! ```text
//! Level two      titles
//! 2 3            size
//!    a  b  c     labels: the headings, and below them a first column
//! 0  3  3  0     rows
//! 1  3  0  2
//! Output: 4      ending
//! ```

mod ending;
mod fields;
mod labels;
mod line;
mod rows;
mod size;
mod titles;

use super::alphabet::Alphabet;
use super::cells::Found;
use super::message::{CODE, Message, Result, note, refuse};
use super::options::{Header, Options};
use super::slices::{above, spanning};
pub use ending::check_around;
use fields::Form;
use labels::may_be_title;
use line::{Line, Lines, lines};
use size::SizeLine;

const LAYOUT_OR_ROW: &str = "this may be a row or only layout; take it out, or write it with `0`";
const LONE_ROW: &str = "this is one long row, or a grid that has lost its line ends; put them back, or give --header no";
const OPEN_QUOTE: &str = "a quoted field goes on past the end of this line; put it on one line";
const NO_ROW: &str = "a row like the first; take it out, as text may follow only a code fence or all the rows of a size";
const ANSWER: &str = "this number may be an answer or the only row; leave only the grid";

/// A lone row as long as this may be a grid of 3×3 or more that has lost its line ends.
const LONG_ROW: usize = 9;

#[derive(Default)]
struct Table<'t> {
    /// The lines that are left.
    text: &'t str,
    /// The separator of the rows. Every line that has it is cut by it.
    form: Form,
    /// Whether a title stands above the rows, with no size below it.
    has_title: bool,
    size: Option<SizeLine<'t>>,
    headings: Option<Line<'t>>,
    /// How many fields at the start of each row are labels, or lie left of the headings.
    label_fields: usize,
    /// How many fields at the start of each row are empty. In a mine field those may be cells.
    margin: usize,
    notes: Vec<Message<'t>>,
}

pub fn read<'t>(text: &'t str, options: &'t Options) -> Result<'t, Found<'t>> {
    let mut table = Table { text, ..Table::default() };
    table.take_size(options)?;
    let body = table.take_ending(options)?;
    table.take_titles(options)?;
    let top = table.size.map_or(table.text, |size| size.line.raw);
    let title = lines(above(text, top), &options.alphabet).find(Line::is_text);
    table.notes.splice(..0, title.map(|title| note(title.raw, "the title that begins here")));

    let found = table.read_body(options)?;
    let Some(size) = table.size else {
        let heading = table.headings.filter(|&it| options.has_labels() || !may_be_title(it));
        return Ok(Found { notes: table.notes, heading: heading.map_or("", |it| it.raw), ..found });
    };
    size.check(found.grid.size())?;
    Ok(Found { notes: table.notes, extent: spanning(text, top, body), ..found })
}

impl<'t> Table<'t> {
    fn lines(&self, text: &'t str, alphabet: &'t Alphabet) -> impl Lines<'t> + use<'t> {
        let form = self.form;
        lines(text, alphabet).map(move |line| line.cut_by(form))
    }

    fn read_body(&mut self, options: &'t Options) -> Result<'t, Found<'t>> {
        let alphabet = &options.alphabet;
        let only_row = |text| {
            let mut rows = lines(text, alphabet).filter(Line::could_be_row);
            rows.next().filter(|_| rows.next().is_none())
        };
        let only = only_row(self.text).filter(|_| !options.has_labels());
        if let Some(parts) = only.and_then(|row| parted(row, '/').or_else(|| parted(row, ';'))) {
            return Table { text: self.text, ..Table::default() }.read_rows(parts, alphabet);
        }
        self.take_labels(options)?;
        let found = self.read_rows(self.lines(self.text, alphabet), alphabet)?;
        let is_long = found.grid.width() >= LONG_ROW && options.header == Header::Auto;
        let is_below_words = self.has_title || self.headings.is_some();
        let is_answer =
            |row: &Line| is_below_words && row.without_fields(self.label_fields).is_number();
        match (only.filter(|_| self.size.is_none()), only_row(self.text).filter(is_answer)) {
            (Some(row), _) if row.is_bracketed => refuse(row.raw, CODE),
            (Some(row), _) if is_long => refuse(row.raw, LONE_ROW),
            (_, Some(answer)) => refuse(answer.raw, ANSWER),
            _ => Ok(found),
        }
    }
}

/// The rows of a `line` such as `01/10` or `0 1; 1 0`, if `end` parts rows in it. A semicolon parts
/// cells, unless something else parts two or more in each row.
fn parted<'t>(Line { raw, alphabet, .. }: Line<'t>, end: char) -> Option<impl Lines<'t>> {
    let parts = raw.trim().split_terminator(end).map(|row| Line::new(row.trim(), alphabet));
    let is_parted = |row: Line<'_>| end == '/' || row.form != Form::Packed && row.width() > 1;
    let is_separator = raw.contains(end) && !alphabet.has_space() && !alphabet.has_symbol(end);
    (is_separator && parts.clone().all(|row| row.could_be_row() && is_parted(row))).then_some(parts)
}
