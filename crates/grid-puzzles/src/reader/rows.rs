//! Reading lines that must all be rows, in the form of the first.

use super::alphabet::{Alphabet, Evidence};
use super::bulk::Run;
use super::cells::{Cells, Found};
use super::doubts::{self, Dashes, Layout};
use super::lines::{Form, Kind, Line, lines};
use super::problem::{Cause, Note, Problem, no_grid, two_grids, unexpected};
use super::slices::{is_space, trim};

/// What the stages before have learnt about the rows.
#[derive(Clone, Copy, Default)]
pub struct Known {
    /// Each row begins with a label.
    pub has_row_labels: bool,
    /// A header gives their number.
    pub has_header: bool,
    /// That number leaves no room for the lines of dashes.
    pub dashes_are_rules: bool,
}

/// Reads a row from each line of `text`, or several from its only line.
pub fn read<'t>(
    text: &'t str,
    known: Known,
    alphabet: &Alphabet,
) -> Result<Found<'t>, Problem<'t>> {
    let mut filled =
        lines(text, alphabet).filter(|line| matches!(line.kind, Kind::Text | Kind::Rule));
    if let (Some(only), None) = (filled.next(), filled.next())
        && !known.has_row_labels
        && let Some(found) =
            ['/', ';'].into_iter().find_map(|end| read_parted(only.raw, end, alphabet))
    {
        return found;
    }
    let rows = lines(text, alphabet)
        .map(|line| if known.has_row_labels { line.without_first_token(alphabet) } else { line });
    read_lines(text, rows, known, alphabet)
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
        ';' => {
            (row.is_text() || row.is_dashes(alphabet))
                && row.form != Form::Packed
                && row.width(alphabet) > 1
        }
        _ => !row.raw.is_empty(),
    };
    rows.clone().all(is_row).then(|| read_lines(text, rows, Known::default(), alphabet))
}

fn read_lines<'t>(
    text: &'t str,
    mut lines: impl Iterator<Item = Line<'t>> + Clone,
    known: Known,
    alphabet: &Alphabet,
) -> Result<Found<'t>, Problem<'t>> {
    // The model is the row whose form all must have.
    let model = lines.clone().find(Line::is_text);
    let model = model.or_else(|| lines.clone().find(|line| line.is_row_alone(alphabet)));
    let model = model.ok_or_else(|| no_grid(alphabet))?;

    let mut cells = Cells::new(text, alphabet);
    let mut layout = Layout::new(model, known.has_header, alphabet);
    let mut dashes = Dashes::new(text, model, alphabet);
    let margin = if known.has_row_labels { 0 } else { margin(lines.clone(), model, alphabet) };
    while let Some(line) = lines.next() {
        let is_row = line.is_text()
            || line.is_empty_row(model.form, alphabet)
            || !known.dashes_are_rules && dashes.is_row(line);
        if !is_row {
            layout.pass_over(line);
            continue;
        }
        let pushed = layout
            .check_row(line)
            .and_then(|()| push_row(&mut cells, line, model.form, margin, alphabet));
        if let Err(problem) = pushed {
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
    if margin > 0 {
        found.notes.push(Note::Margin(found.grid.size()).at(model.raw));
    }
    Ok(found)
}

/// How many empty tokens every row begins with, as in a sheet that does not start in its first column.
fn margin<'t>(
    lines: impl Iterator<Item = Line<'t>>,
    model: Line<'t>,
    alphabet: &Alphabet,
) -> usize {
    if !matches!(model.form, Form::Delimited(_)) {
        return 0;
    }
    let is_margin = |token: &&str| token.is_empty() && alphabet.cell(token).is_none();
    let margin_of =
        |row: Line<'t>| model.form.tokens(row.content, alphabet).take_while(is_margin).count();
    let margin = margin_of(model);
    if margin > 0 && lines.filter(Line::is_text).all(|row| margin_of(row) >= margin) {
        margin
    } else {
        0
    }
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
    form: Form,
    margin: usize,
    alphabet: &Alphabet,
) -> Result<(), Problem<'t>> {
    let after_margin =
        (0..margin).fold(Line { form, ..line }, |row, _| row.without_first_token(alphabet));
    let content = after_margin.content;
    match form {
        Form::Packed if alphabet.has_space() => cells.push_packed(content)?,
        Form::Packed => {
            cells.push_packed(trim(content))?;
            cells.spellings.see_layout(content);
        }
        Form::Spaced => {
            push_separated(cells, trim(content), form, alphabet)?;
            cells.spellings.see_layout(content);
        }
        // A comma after the last cell can only be a habit where no cell is empty.
        Form::Delimited(delimiter @ (b',' | b';')) if !alphabet.blank_is_zero => {
            let cut = content
                .trim_end_matches(|symbol| is_space(symbol) || symbol == char::from(delimiter));
            push_separated(cells, cut, form, alphabet)?;
        }
        Form::Delimited(_) | Form::Barred => push_separated(cells, content, form, alphabet)?,
    }
    cells.end_line(line.raw)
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
