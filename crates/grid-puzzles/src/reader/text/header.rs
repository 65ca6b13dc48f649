//! Deciding whether the first line gives the size, or is a row.

use grid_core::{Grid, Size};

use super::form::{Form, has_content};
use super::rows;
use crate::reader::lines::{Lines, is_space, trim};
use crate::reader::problem::unexpected;
use crate::reader::{Alphabet, Cause, Note, Problem, Table, is_within_limit};

type Read<'t> = Result<Table<'t>, Problem<'t>>;

/// The first line with content, read as one or two positive integers.
struct SizeLine<'t> {
    line: &'t str,
    sides: [u64; 2],
    below: &'t str,
}

impl<'t> SizeLine<'t> {
    /// Fails with the line that is no header.
    fn find(text: &'t str, alphabet: &Alphabet) -> Result<Self, &'t str> {
        let mut lines = Lines::new(text);
        let line = lines.find(|line| has_content(line)).unwrap_or(text);
        let form = Form::of(line, alphabet);
        let is_below_a_row = Lines::new(text)
            .take_while(|above| !has_content(above))
            .any(|above| form.is_empty_row(above, alphabet));
        let starts_empty =
            matches!(form, Form::Delimited(_)) && form.tokens(line).next() == Some("");
        if is_below_a_row || starts_empty {
            return Err(line);
        }
        let side = |token: &str| token.parse().ok().filter(|_| !token.starts_with(['0', '+']));
        let mut tokens = line
            .split(|symbol| is_space(symbol) || ",;".contains(symbol))
            .filter(|token| !token.is_empty());
        let first = tokens.next().and_then(side).ok_or(line)?;
        let second = tokens.next().map_or(Some(first), side).ok_or(line)?;
        match tokens.next() {
            None => Ok(Self { line: trim(line), sides: [first, second], below: lines.rest }),
            Some(_) => Err(line),
        }
    }

    /// The rows below, if they have this size in either order.
    fn read_below(&self, alphabet: &Alphabet) -> Read<'t> {
        let [first, second] = self.sides;
        if !is_within_limit(first, second) {
            return Err(Cause::HeaderTooLarge(self.sides).at(self.line));
        }
        let table = match rows::read(self.below, alphabet) {
            Err(Problem { cause: Cause::NoGrid(_), .. }) => Table::Stored(Grid::default()),
            read => read?,
        };
        let Size { rows, cols } = table.size();
        let found = [rows, cols];
        if [[first, second], [second, first]].contains(&found.map(|side| side as u64)) {
            Ok(table)
        } else {
            Err(Cause::HeaderDisagrees { claimed: self.sides, found }.at(self.line))
        }
    }

    /// When neither reading works, the problem of the one that the next row bears out.
    fn likelier(
        &self,
        as_header: Problem<'t>,
        as_row: Problem<'t>,
        alphabet: &Alphabet,
    ) -> Problem<'t> {
        let width = |line| Form::of(line, alphabet).tokens(line).count();
        match (Lines::new(self.below).find(|line| has_content(line)).map(width), &as_header.cause) {
            (None, _) => as_header,
            (Some(next), _) if self.sides.contains(&(next as u64)) => as_header,
            (Some(next), Cause::HeaderDisagrees { .. } | Cause::HeaderTooLarge(_))
                if next != width(self.line) =>
            {
                Cause::NeitherHeaderNorRow {
                    as_header: as_header.cause.into(),
                    as_row: as_row.cause.into(),
                }
                .at(self.line)
            }
            _ => as_row,
        }
    }
}

pub fn read_with<'t>(text: &'t str, alphabet: &Alphabet) -> Read<'t> {
    let header = SizeLine::find(text, alphabet);
    header
        .map_err(|line| unexpected(line, "a size header of one or two integers"))?
        .read_below(alphabet)
}

pub fn read_either<'t>(
    text: &'t str,
    alphabet: &Alphabet,
    notes: &mut Vec<(&'t str, Note)>,
) -> Read<'t> {
    // With a real header this fails by the second line, so only narrow grids are read twice.
    let as_row = rows::read(text, alphabet);
    let Ok(header) = SizeLine::find(text, alphabet) else { return as_row };
    let is_square = |table: &Table<'_>| table.size().rows == table.size().cols;
    let (table, note) = match (header.read_below(alphabet), as_row) {
        (Ok(table), Err(_)) | (Err(_), Ok(table)) => return Ok(table),
        (Err(as_header), Err(as_row)) => return Err(header.likelier(as_header, as_row, alphabet)),
        (Ok(table), Ok(_)) if is_square(&table) => (table, Note::TakenAsHeader),
        (Ok(_), Ok(table)) if is_square(&table) => (table, Note::TakenAsRow),
        (Ok(_), Ok(_)) => return Err(Cause::HeaderOrRow.at(header.line)),
    };
    notes.push((header.line, note));
    Ok(table)
}
