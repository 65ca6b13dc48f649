//! Reading lines that must all be rows, in the form of the first.

use super::alphabet::{Alphabet, Evidence};
use super::bulk::Run;
use super::cells::{Cells, Found};
use super::doubts::{self, Layout};
use super::lines::{Form, Kind, Line, lines};
use super::problem::{Cause, Problem, no_grid, two_grids, unexpected};
use super::slices::{is_space, trim};

/// Whether each row begins with a label.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstColumn {
    Cells,
    Labels,
}

/// Reads a row from each line of `text`, or several from its only line.
pub fn read<'t>(
    text: &'t str,
    first_column: FirstColumn,
    alphabet: &Alphabet,
) -> Result<Found<'t>, Problem<'t>> {
    let mut filled =
        lines(text, alphabet).filter(|line| matches!(line.kind, Kind::Text | Kind::Rule));
    if let (Some(only), None) = (filled.next(), filled.next())
        && first_column == FirstColumn::Cells
        && let Some(found) =
            ['/', ';'].into_iter().find_map(|end| read_parted(only.raw, end, alphabet))
    {
        return found;
    }
    let rows = lines(text, alphabet).map(|line| match first_column {
        FirstColumn::Cells => line,
        FirstColumn::Labels => line.without_first_token(alphabet),
    });
    read_lines(text, rows, alphabet)
}

/// Reads rows that `end` parts, as in `01/10` or `0 1; 1 0`, or returns `None` if it does not part
/// rows. A semicolon parts cells, unless something else parts two or more in each row.
pub fn read_parted<'t>(
    text: &'t str,
    end: char,
    alphabet: &Alphabet,
) -> Option<Result<Found<'t>, Problem<'t>>> {
    if !text.contains(end) || alphabet.has_space() || alphabet.cell(&end.to_string()).is_some() {
        return None;
    }
    let rows = text.trim().split_terminator(end).map(|row| Line::new(row.trim(), alphabet));
    let is_row = |row: Line<'_>| match end {
        ';' => row.is_text() && row.form != Form::Packed && row.width(alphabet) > 1,
        _ => !row.raw.is_empty(),
    };
    rows.clone().all(is_row).then(|| read_lines(text, rows, alphabet))
}

fn read_lines<'t>(
    text: &'t str,
    mut lines: impl Iterator<Item = Line<'t>> + Clone,
    alphabet: &Alphabet,
) -> Result<Found<'t>, Problem<'t>> {
    // The model is the row whose form all must have.
    let model = lines.clone().find(Line::is_text);
    let model =
        model.or_else(|| lines.clone().find(|&line| doubts::is_row_among(line, line, alphabet)));
    let model = model.ok_or_else(|| no_grid(alphabet))?;

    let mut cells = Cells::new(text, alphabet);
    let mut layout = Layout::new(model, alphabet);
    while let Some(line) = lines.next() {
        if !doubts::is_row_among(line, model, alphabet) {
            layout.pass_over(line);
            continue;
        }
        if let Err(problem) = push_row(&mut cells, line, model, alphabet) {
            let next = lines.find(Line::is_text);
            return Err(match cells.first_row() {
                Some(first) if doubts::is_second_header(line, next, alphabet) => {
                    two_grids(first, line.raw)
                }
                _ => explain(problem, line, alphabet),
            });
        }
        layout.add_row(line)?;
    }
    let mut found = cells.finish()?;
    found.notes.extend(layout.notes(found.grid.size()));
    Ok(found)
}

/// A line that is no row at all should not be blamed for one of its words.
fn explain<'t>(problem: Problem<'t>, line: Line<'t>, alphabet: &Alphabet) -> Problem<'t> {
    if line.raw.contains(['[', ']', '{', '}', '(', ')']) && line.form != Form::Packed {
        Cause::Code.at(trim(line.raw))
    } else if line.is_text()
        && line.form != Form::Packed
        && !line.looks_like_row(alphabet, Evidence::Weak)
    {
        unexpected(trim(line.raw), "a row, or the end of the input")
    } else {
        problem
    }
}

fn push_row<'t>(
    cells: &mut Cells<'t, '_>,
    line: Line<'t>,
    model: Line<'t>,
    alphabet: &Alphabet,
) -> Result<(), Problem<'t>> {
    doubts::check_row(line, model, alphabet)?;
    let content = line.content;
    match model.form {
        Form::Packed if alphabet.has_space() => cells.push_packed(content)?,
        Form::Packed => {
            cells.push_packed(trim(content))?;
            cells.spellings.see_layout(content);
        }
        Form::Spaced => {
            push_separated(cells, trim(content), model.form, alphabet)?;
            cells.spellings.see_layout(content);
        }
        // A comma after the last cell can only be a habit where no cell is empty.
        Form::Delimited(delimiter @ (b',' | b';')) if !alphabet.blank_is_zero => {
            let cut = content
                .trim_end_matches(|symbol| is_space(symbol) || symbol == char::from(delimiter));
            push_separated(cells, cut, model.form, alphabet)?;
        }
        Form::Delimited(_) | Form::Barred => push_separated(cells, content, model.form, alphabet)?,
    }
    cells.end_row(line.raw)
}

fn push_separated<'t>(
    cells: &mut Cells<'t, '_>,
    mut content: &'t str,
    form: Form,
    alphabet: &Alphabet,
) -> Result<(), Problem<'t>> {
    let run = match form {
        Form::Spaced => Run::find(content, b' '),
        Form::Delimited(delimiter) => Run::find(content, delimiter),
        Form::Packed | Form::Barred => None,
    };
    if let Some(run) = run {
        cells.push_run(run)?;
        content = &content[run.text.len()..];
    }
    form.tokens(content, alphabet).try_for_each(|token| cells.push_token(token))
}
