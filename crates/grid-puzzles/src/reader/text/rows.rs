//! Reading lines that must all be rows, in the form of the first.

use super::form::{Form, has_content, is_fence, is_row};
use super::packed::PackedRows;
use crate::reader::cells::{Cells, Pushed};
use crate::reader::lines::{Lines, is_space, trim};
use crate::reader::problem::unexpected;
use crate::reader::run::Run;
use crate::reader::{Alphabet, Cause, Problem, Table};

pub fn read<'t>(text: &'t str, alphabet: &Alphabet) -> Result<Table<'t>, Problem<'t>> {
    let is_empty_row = |line: &&str| Form::of(line, alphabet).is_empty_row(line, alphabet);
    let model = Lines::new(text)
        .find(|line| has_content(line))
        .or_else(|| Lines::new(text).find(is_empty_row));
    let model = model.ok_or(Cause::NoGrid(*alphabet).nowhere())?;
    let form = Form::of(model, alphabet);
    // In a single column, a blank line could be an empty cell.
    let may_have_gaps = !(alphabet.blank_is_zero && form == Form::Packed && trim(model).len() == 1);
    let model_indent = indent(model);

    let mut cells = Cells::new(if form == Form::Packed { model } else { text }, alphabet);
    let (mut gap, mut usual_gap, mut is_closed) = (0, None, false);
    let mut first_gap = None;
    for line in Lines::new(text) {
        if !has_content(line) && !form.is_empty_row(line, alphabet) {
            gap += 1;
            is_closed |= cells.rows() > 0 && is_fence(line);
            continue;
        }
        let pushed = push_row(&mut cells, line, form, model_indent, alphabet);
        if pushed.is_err() && has_content(line) && !is_row(line, alphabet) {
            return Err(unexpected(trim(line), "a row, or the end of the input"));
        }
        pushed?;
        // Some pages paste with a blank line after every row. Any other gap may part two grids.
        if cells.rows() > 1 {
            first_gap = first_gap.or((gap > 0).then_some(line));
            if gap != *usual_gap.get_or_insert(gap) || is_closed || gap > 0 && !may_have_gaps {
                return Err(Cause::Gap.at(first_gap.unwrap_or(line)));
            }
        }
        gap = 0;
    }
    Ok(match form {
        Form::Packed => Table::Packed(PackedRows::new(text, cells.checked_size()?, alphabet)),
        _ => Table::Stored(cells.finish()?),
    })
}

fn push_row<'t>(
    cells: &mut Cells<'t>,
    line: &'t str,
    form: Form,
    model_indent: usize,
    alphabet: &Alphabet,
) -> Pushed<'t> {
    let drops_tabs = form == Form::Spaced || form == Form::Packed && trim(line).len() < line.len();
    if alphabet.blank_is_zero && drops_tabs && Form::of(line, alphabet) == Form::Delimited(b'\t') {
        return Err(unexpected(line, "no tabs between cells, as the first row has none"));
    }
    match form {
        Form::Packed => {
            push_packed(cells, line, model_indent)?;
            cells.forget();
            cells.note_skipped_space(line);
        }
        Form::Spaced => {
            push_separated(cells, trim(line), form, b' ')?;
            cells.note_skipped_space(line);
        }
        // A comma after the last cell can only be a habit where no cell is empty.
        Form::Delimited(delimiter) if delimiter != b'\t' && !alphabet.blank_is_zero => {
            let cut =
                line.trim_end_matches(|symbol| is_space(symbol) || symbol == char::from(delimiter));
            push_separated(cells, cut, form, delimiter)?;
        }
        Form::Delimited(delimiter) => push_separated(cells, line, form, delimiter)?,
    }
    cells.end_row(line)
}

fn push_packed<'t>(cells: &mut Cells<'t>, line: &'t str, model_indent: usize) -> Pushed<'t> {
    let row = trim(line);
    if let Some(space) = memchr::memchr(b' ', row.as_bytes()) {
        return Err(unexpected(&row[space..=space], "a cell, as the first row is packed"));
    }
    let fraction = row.trim_end_matches('0').strip_suffix('.').filter(|_| row.ends_with('0'));
    if fraction
        .is_some_and(|whole| !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return Err(Cause::PackedFraction.at(row));
    }
    cells.push_packed(row)?;
    if indent(line) == model_indent { Ok(()) } else { Err(Cause::Indent.at(row)) }
}

fn push_separated<'t>(
    cells: &mut Cells<'t>,
    mut line: &'t str,
    form: Form,
    separator: u8,
) -> Pushed<'t> {
    if let Some(run) = Run::find(line, separator) {
        cells.push_run(run)?;
        line = &line[run.text.len()..];
    }
    form.tokens(line).try_for_each(|token| cells.push_token(token))
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|&symbol| is_space(symbol)).count()
}
