//! Taking off a first line that gives the size, and the `0 0` that may close its rows.

use grid_core::Size;

use super::alphabet::Alphabet;
use super::cells::Found;
use super::doubts::{self, FirstLine};
use super::labels::{self, Above};
use super::limits::allows_size;
use super::lines::{Form, Line, lines};
use super::options::{Header, Options};
use super::problem::{Cause, Message, Note, Problem, unexpected};
use super::slices::{above, below, trim};

/// Reads the rows of `text`, and says what its first line was. `title` is the line above it.
pub fn read<'t>(
    text: &'t str,
    title: Option<Line<'t>>,
    options: &Options,
) -> Result<(Found<'t>, FirstLine), Problem<'t>> {
    let size_line = SizeLine::find(text, &options.alphabet);
    let size_line = match (options.header, size_line) {
        (Header::No, _) | (Header::Auto, Err(_)) => {
            return Ok((labels::read(text, Above::Title(title), options)?, FirstLine::Row));
        }
        (Header::Yes, Err(line)) => {
            return Err(unexpected(line, "a size header of one or two integers"));
        }
        (Header::Yes, Ok(size_line)) => {
            let found = size_line.read(size_line.below, Above::Header, options);
            let found = found.or_else(|problem| size_line.read_fewer(options).ok_or(problem))?;
            return Ok((found, FirstLine::Header));
        }
        (Header::Auto, Ok(size_line)) => size_line,
    };

    // One of the two fails by the second line, unless the grid is very narrow.
    match (
        size_line.read(size_line.below, Above::Header, options),
        labels::read(text, Above::Title(title), options),
    ) {
        (Ok(as_header), Err(_)) => Ok((as_header, FirstLine::Header)),
        // A doubt about the rows below does not rule the header out.
        (Err(Message { what: Cause::DoubtfulSpace, .. }), Ok(mut as_row)) => {
            as_row.notes.push(Note::TakenAsRow.at(size_line.place()));
            Ok((as_row, FirstLine::Row))
        }
        (Err(_), Ok(as_row)) => Ok((as_row, FirstLine::Row)),
        (Ok(as_header), Ok(as_row)) => {
            let (choice, note) = doubts::header_or_row(
                as_header.grid.size(),
                as_row.grid.size(),
                size_line.place(),
            )?;
            let mut found = if choice == FirstLine::Header { as_header } else { as_row };
            found.notes.push(note);
            Ok((found, choice))
        }
        (Err(as_header), Err(as_row)) => match size_line.read_fewer(options) {
            Some(found) => Ok((found, FirstLine::Header)),
            None => Err(size_line.likelier(as_header, as_row, &options.alphabet)),
        },
    }
}

/// A first line of one or two positive integers.
struct SizeLine<'t> {
    line: Line<'t>,
    sides: [u64; 2],
    below: &'t str,
}

impl<'t> SizeLine<'t> {
    /// Fails with the line that is no header.
    fn find(text: &'t str, alphabet: &Alphabet) -> Result<Self, &'t str> {
        let line = lines(text, alphabet).find(Line::is_text).ok_or(text)?;
        let sides = line.as_size().ok_or(line.raw)?;
        let mut lines_above = lines(above(text, line.raw), alphabet);
        let is_below_a_row = lines_above.any(|above| above.is_empty_row(line.form, alphabet));
        let begins_with_empty_cell =
            matches!(line.form, Form::Delimited(_)) && line.tokens(alphabet).next() == Some("");
        if is_below_a_row || begins_with_empty_cell {
            return Err(line.raw);
        }
        Ok(Self { line, sides, below: below(text, line.raw) })
    }

    fn place(&self) -> &'t str {
        trim(self.line.raw)
    }

    /// The grid in `rows`, if it has this size in either order.
    fn read(
        &self,
        rows: &'t str,
        above: Above<'t>,
        options: &Options,
    ) -> Result<Found<'t>, Problem<'t>> {
        let [first, second] = self.sides;
        if !allows_size(first, second) {
            return Err(Cause::HeaderTooLarge(self.sides).at(self.place()));
        }
        let disagrees =
            |found| Cause::HeaderDisagrees { claimed: self.sides, found }.at(self.place());
        let mut found = match labels::read(rows, above, options) {
            Err(Message { what: Cause::NoGrid(_), .. }) => return Err(disagrees(Size::default())),
            read => read?,
        };
        let sides = [found.grid.height() as u64, found.grid.width() as u64];
        if sides != [first, second] && sides != [second, first] {
            // The size was to show that a gap was a stray one.
            let gap = found.notes.iter().find(|note| matches!(note.what, Note::StrayGap));
            return Err(match gap.and_then(|gap| gap.at) {
                Some(row) => Cause::Gap.at(row),
                None => disagrees(found.grid.size()),
            });
        }
        found.extent.header = Some(self.line.raw);
        Ok(found)
    }

    /// The grid below, if it has this size without the lines that need not be rows.
    fn read_fewer(&self, options: &Options) -> Option<Found<'t>> {
        let read_ruled = || self.read(self.below, Above::HeaderOfRuledRows, options).ok();
        let dash_is_cell = options.alphabet.cell("-").is_some();
        self.read_closed(options).or_else(|| dash_is_cell.then(read_ruled)?)
    }

    /// The grid below, if it reads without a last line of `0 0`, with which judges end their input.
    fn read_closed(&self, options: &Options) -> Option<Found<'t>> {
        let last = lines(self.below, &options.alphabet).filter(Line::is_text).last()?;
        if !last.raw.split_whitespace().eq(["0", "0"]) {
            return None;
        }
        let mut found = self.read(above(self.below, last.raw), Above::Header, options).ok()?;
        found.notes.push(Note::ClosingZeros.at(trim(last.raw)));
        Some(found)
    }

    /// When neither reading works, the problem of the one that the next row bears out.
    fn likelier(
        &self,
        as_header: Problem<'t>,
        as_row: Problem<'t>,
        alphabet: &Alphabet,
    ) -> Problem<'t> {
        let Some(next) = lines(self.below, alphabet).find(Line::is_text) else { return as_header };
        let width = next.width(alphabet);
        match as_header.what {
            _ if self.sides.contains(&(width as u64)) => as_header,
            _ if width == self.line.width(alphabet) => as_row,
            Cause::HeaderDisagrees { .. } | Cause::HeaderTooLarge(_) => {
                let as_header = as_header.what.into();
                let as_row = as_row.what.into();
                Cause::NeitherHeaderNorRow { as_header, as_row }.at(self.place())
            }
            Cause::Gap | Cause::TwoGrids => as_header,
            _ => as_row,
        }
    }
}
