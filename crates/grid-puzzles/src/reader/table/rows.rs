//! Reading the rows of a table, and skipping the blank lines and rules between them.

use std::cell::LazyCell;

use grid_core::Size;

use super::fields::Form;
use super::line::{Kind, Line, Lines, lines_upwards};
use super::{LAYOUT_OR_ROW, NO_ROW, OPEN_QUOTE, Table};
use crate::reader::alphabet::Alphabet;
use crate::reader::bulk::Run;
use crate::reader::cells::{Cells, Found};
use crate::reader::message::{CODE, Result, no_grid, refuse, unexpected};
use crate::reader::slices::{after, is_space, trim};

const GAP: &str = "the gap above this row may be an empty row, or mean more than one grid; take out the gaps, or give the size in a first line";
const FRACTION: &str = "this may be one number or several packed cells; write it without the `.0`, or separate the cells";
const SPACE: &str = "this space may be a cell; if so, list it in --cells, as in --cells ' #'";
const MARGIN: &str = "may be cells or a margin; take it out, or put a `.` in its corner to keep it";
const COMPLETE: &str = "the size's rows end above this line, so there is more than one grid or a stray line; take it out";
const WRAPPED: &str = "this row has quotes, backticks or a `>` around it; take them off every row";
const WIDE_TITLE: &str = "this line is as wide as the rows, so it may be a title or a row; take out a title, or drop labels with --labels";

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
            if line.is_dashes() && *is_zero_spelt && self.size.is_none() {
                return refuse(line.raw, LAYOUT_OR_ROW);
            }
            gaps.end(line, cells.size, cells.takes_blanks);

            let row = Line { form: model.form, ..line };
            let pushed = match row.form {
                Form::Packed => push_packed(&mut cells, line, indent),
                _ if cells.takes_blanks => push_fields(&mut cells, row),
                _ => push_fields(&mut cells, row.without_fields(self.margin).trimmed()),
            };
            let ended = pushed.and_then(|()| cells.end_row(line.raw));
            if ended.is_err() || line.is_bracketed != model.is_bracketed {
                self.check_is_row(line, model, cells.size)?;
            }
            ended?;
        }
        let headed = self.headings.filter(|top| top.form.is_sheet()).map(|it| it.trimmed().width());
        let width = self.label_fields + cells.size.cols;
        if let Some(top) = self.headings.filter(|_| headed > Some(width)) {
            return refuse(top.raw, "there are more headings than columns with cells");
        } else if cells.takes_blanks && self.size.is_none() {
            self.check_margins(model, headed == Some(width))?;
        }
        let is_confirmed = self.size.is_some_and(|size| size.check(cells.size).is_ok());
        match gaps.stray.filter(|_| !is_confirmed) {
            Some(row) => refuse(row, GAP),
            None => cells.finish(self.text),
        }
    }

    /// Refuses an outer row or column that is wholly blank, unless a label or a frame keeps it.
    fn check_margins(&self, model: Line<'t>, is_last_headed: bool) -> Result<'t, ()> {
        let Form::Delimited(delimiter) = model.form else { return Ok(()) };
        let mut upwards = lines_upwards(self.text, model.alphabet).filter(Line::could_be_row);
        let first = self.lines(self.text, model.alphabet).find(Line::could_be_row);
        let ends_blank =
            |row: Line| row.raw.trim_end_matches([' ', '"']).ends_with(char::from(delimiter));
        let is_blank = |row: &Line| !row.is_text() && row.form == model.form;
        let (place, edge) = match first.into_iter().chain(upwards.clone().next()).find(is_blank) {
            Some(row) => (row.raw, "this blank row"),
            None if self.margin > 0 => (model.raw, "the blank first column"),
            None if !is_last_headed && upwards.all(ends_blank) => {
                (model.raw, "the blank last column")
            }
            None => return Ok(()),
        };
        refuse(place, format!("{edge} {MARGIN}"))
    }

    /// Refuses a `line` that is no row like `model` at all, rather than blame one of its fields.
    /// The rows above it have the size `read`.
    fn check_is_row(&self, line: Line<'t>, model: Line<'t>, read: Size) -> Result<'t, ()> {
        let text = trim(line.raw);
        let inside = text.trim_matches([' ', ',', '>', '`', '"', '\'', '“', '”']);
        let is_wrapped = !text.starts_with(inside) && !text.starts_with(',') && !inside.is_empty();
        let is_code = line.form != Form::Packed && line.content.contains(['[', '{', '(']);
        let is_remark = line.has_word() && !line.has_shape_of(model);
        if is_code || text.starts_with('/') {
            refuse(text, CODE)
        } else if Line::new(line.raw, line.alphabet).has_open_quote() {
            refuse(text, OPEN_QUOTE)
        } else if self.size.is_some_and(|size| size.check(read).is_ok()) {
            refuse(text, COMPLETE)
        } else if read.rows == 0 && is_wrapped && Line::new(inside, line.alphabet).is_all_cells() {
            refuse(text, WRAPPED)
        } else if read.rows == 0 && line.has_word() && line.form != Form::Packed {
            refuse(text, WIDE_TITLE)
        } else if is_remark || line.is_bracketed != model.is_bracketed {
            unexpected(text, NO_ROW)
        } else {
            Ok(())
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

fn push_fields<'t>(cells: &mut Cells<'t>, row: Line<'t>) -> Result<'t, ()> {
    let separator = if let Form::Delimited(delimiter) = row.form { delimiter } else { b' ' };
    let mut fields = row.fields();
    if let Some(rest) = fields.rest.filter(|_| row.form != Form::Barred)
        && let Some(run) = Run::find(rest, separator)
    {
        fields.rest = Some(after(rest, run.text));
        cells.push_run(run)?;
    }
    fields.try_for_each(|field| cells.push_token(field))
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
    /// The first row below a gap that is not layout.
    stray: Option<&'t str>,
}

impl<'t> Gaps<'t> {
    fn pass_over(&mut self, line: Line<'t>) {
        self.length += 1;
        self.has_rule |= line.kind == Kind::Rule;
    }

    /// Ends the gap between `row` and the rows `above` it.
    fn end(&mut self, row: Line<'t>, above: Size, takes_blanks: bool) {
        // In a single column or a sheet with blank cells, an empty line may be a row of them.
        let may_be_row =
            above.cols == 1 && row.alphabet.has_blanks || takes_blanks && !self.has_rule;
        let allowed = if may_be_row { 0 } else { self.length };
        let is_between_rows = above.rows > usize::from(self.has_rule);
        if is_between_rows && self.length != *self.usual_length.get_or_insert(allowed) {
            self.stray.get_or_insert(row.raw);
        }
        (self.length, self.has_rule) = (0, false);
    }
}
