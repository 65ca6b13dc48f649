//! Reading the rows, each in the form of the first, and passing over the layout between them.

use std::cell::LazyCell;

use super::fields::{Fields, Form};
use super::line::{Kind, Line, Lines};
use super::{LAYOUT_OR_ROW, Table, size};
use crate::reader::alphabet::Alphabet;
use crate::reader::cells::{Cells, Found};
use crate::reader::message::{CODE, Result, no_grid, refuse, two_grids, unexpected};
use crate::reader::slices::{is_space, trim};

const GAP: &str = "a gap comes before this row, so there may be more than one grid; take it out, or give the size in a first line";
const FRACTION: &str = "this may be one number or several packed cells; write it without the `.0`, or separate the cells";
const SPACE: &str = "this space may be a cell; if so, list it in --cells, as in --cells ' #'";

impl<'t> Table<'t> {
    pub fn read_rows(
        &self,
        lines: impl Lines<'t>,
        alphabet: &'t Alphabet,
    ) -> Result<'t, Found<'t>> {
        let lines = lines.map(|line| line.without_fields(self.label_fields));
        let Some(model) = Line::model(lines.clone()) else { return no_grid(alphabet) };
        self.check_drawing(model)?;
        let is_zero_spelt = LazyCell::new(|| spells_zero(lines.clone()));
        let indent = model.indent();

        let mut cells = Cells::new(self.text, alphabet);
        cells.takes_blanks = model.form.is_sheet() && alphabet.has_blanks && !*is_zero_spelt;
        let mut gaps = Gaps::default();
        for line in lines.clone() {
            let is_empty_row = line.kind == Kind::Separators && line.form == model.form;
            if !(line.is_text() || cells.takes_blanks && is_empty_row) {
                gaps.pass_over(line);
                continue;
            }
            // A spreadsheet may have an empty row under its title.
            let is_first = cells.size.rows == 0 && self.headings.is_none();
            let is_padded = |title: Line<'_>| title.has_shape_of(line);
            let is_spacer = is_empty_row && is_first && self.title.is_some_and(is_padded);
            if (is_spacer || line.is_dashes() && *is_zero_spelt) && self.size.is_none() {
                return refuse(line.raw, LAYOUT_OR_ROW);
            }
            gaps.end(line, cells.size.rows);

            let row = Line { form: model.form, ..line };
            let pushed = match row.form {
                Form::Packed => push_packed(&mut cells, line, indent),
                _ if cells.takes_blanks => push_fields(&mut cells, row.fields()),
                _ => push_fields(&mut cells, row.without_fields(self.margin).trimmed().fields()),
            };
            let ended = pushed.and_then(|()| cells.end_row(line.raw));
            if ended.is_err() || line.is_bracketed != model.is_bracketed {
                check_is_row(line, model)?;
            }
            ended?;
        }
        // In a single column, an empty line may be an empty cell.
        let could_be_cell = cells.size.cols == 1 && alphabet.has_blanks;
        let is_confirmed = self.size.is_some_and(|size| size.check(cells.size).is_ok());
        match gaps.stray.or(gaps.first.filter(|_| could_be_cell)) {
            Some(row) if !is_confirmed => refuse(row, GAP),
            _ => cells.finish(self.text),
        }
    }

    /// Refuses rows like `model` whose symbols could be cut into cells in another way.
    fn check_drawing(&self, Line { content, form, alphabet, .. }: Line<'t>) -> Result<'t, ()> {
        let row = trim(content);
        if form == Form::Packed && row.len() > 2 && alphabet.is_cell(row) && self.size.is_none() {
            return refuse(row, FRACTION);
        }
        let is_visible = |byte: u8| byte == b'.' || byte.is_ascii_alphanumeric();
        if !alphabet.has_blanks || form.is_sheet() || self.text.bytes().any(is_visible) {
            return Ok(());
        }
        self.text.find(is_space).map_or(Ok(()), |at| refuse(&self.text[at..], SPACE))
    }
}

fn push_packed<'t>(cells: &mut Cells<'t>, row: Line<'t>, indent: usize) -> Result<'t, ()> {
    let symbols = trim(row.content);
    if row.alphabet.has_space() {
        cells.push_packed(row.content)
    } else if row.form == Form::Spaced && symbols.contains(is_space) {
        refuse(symbols.trim_start_matches(|symbol| !is_space(symbol)), SPACE)
    } else if row.indent() != indent {
        refuse(symbols, "packed rows must be indented alike, unless --cells lists the space")
    } else {
        cells.push_packed(symbols)
    }
}

fn push_fields<'t>(cells: &mut Cells<'t>, mut fields: Fields<'t>) -> Result<'t, ()> {
    fields.next_run().map_or(Ok(()), |run| cells.push_run(run))?;
    fields.try_for_each(|field| cells.push_token(field))
}

/// Refuses a `line` that is no row like `model` at all, rather than blame one of its fields.
fn check_is_row<'t>(line: Line<'t>, model: Line<'t>) -> Result<'t, ()> {
    let is_size = line.form == Form::Spaced && size::sides(line).is_some();
    let is_remark = line.has_word() && !line.has_shape_of(model);
    let is_code = line.form != Form::Packed && line.content.contains(['[', '{', '(']);
    if is_code || trim(line.raw).starts_with('/') {
        refuse(trim(line.raw), CODE)
    } else if is_size && model.form == Form::Packed {
        two_grids(line.raw, model.raw)
    } else if is_remark || line.is_bracketed != model.is_bracketed {
        unexpected(trim(line.raw), "a row like the first, or the end of the input")
    } else {
        Ok(())
    }
}

/// Whether the rows among `lines` have a 0 that is neither a dash nor an empty field. Corners do
/// not count, as a `.` there makes a spreadsheet save its empty rows and columns.
pub fn spells_zero<'t>(lines: impl Lines<'t>) -> bool {
    let mut rows = lines.filter(Line::could_be_row).enumerate().peekable();
    while let Some((index, row)) = rows.next() {
        let has_corners = index == 0 || rows.peek().is_none();
        // Most rows of a sheet with empty cells need not be cut.
        if row.raw.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b',' | b';' | b'\t')) {
            continue;
        }
        let mut fields = row.fields().skip(has_corners.into()).peekable();
        while let Some(field) = fields.next() {
            let is_zero = !matches!(field, "" | "-") && row.alphabet.cell(field) == Some(0);
            if is_zero && !(has_corners && fields.peek().is_none()) {
                // After `--cells`, there is only one way to spell it.
                return row.alphabet.numerals > 0;
            }
        }
    }
    false
}

/// Lines between rows are layout if every row has as many above it, or they rule off the first.
#[derive(Default)]
struct Gaps<'t> {
    /// How many lines have been passed over since the last row, and whether one was a rule.
    length: usize,
    has_rule: bool,
    usual_length: Option<usize>,
    /// The first row below any gap, and the first below one that is not layout.
    first: Option<&'t str>,
    stray: Option<&'t str>,
}

impl<'t> Gaps<'t> {
    fn pass_over(&mut self, line: Line<'t>) {
        self.length += 1;
        self.has_rule |= line.kind == Kind::Rule;
    }

    /// Ends the gap between `row` and the `rows` above it.
    fn end(&mut self, row: Line<'t>, rows: usize) {
        if rows > usize::from(self.has_rule) {
            let below_gap = (self.length > 0).then_some(row.raw);
            self.first = self.first.or(below_gap);
            if self.length != *self.usual_length.get_or_insert(self.length) {
                self.stray = self.stray.or(below_gap).or(self.first);
            }
        }
        (self.length, self.has_rule) = (0, false);
    }
}
