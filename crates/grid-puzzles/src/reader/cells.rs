//! Giving tokens their values, and collecting them into a rectangle.

use grid_core::{Grid, Pos};

use super::alphabet::{Alphabet, End};
use super::bulk::Run;
use super::doubts::{Extent, SpellingsSeen};
use super::limits::MAX_CELLS;
use super::problem::{Cause, Message, Note, Problem, bad_cell, no_grid};

/// A grid that has been read.
pub struct Found<'t> {
    pub grid: Grid<u8>,
    pub start: Option<Pos>,
    pub goal: Option<Pos>,
    /// Where it begins in the text.
    pub place: &'t str,
    pub extent: Extent<'t>,
    pub notes: Vec<Message<'t, Note>>,
}

/// A grid being read, one row after another.
pub struct Cells<'t, 'a> {
    text: &'t str,
    alphabet: &'a Alphabet,
    values: Vec<u8>,
    /// The number of rows that have been ended, and their width.
    rows: usize,
    width: usize,
    first_row: Option<&'t str>,
    /// The rows that were lines of text.
    lines: Option<Extent<'t>>,
    start: Option<Pos>,
    goal: Option<Pos>,
    pub spellings: SpellingsSeen<'t>,
}

impl<'t, 'a> Cells<'t, 'a> {
    /// Each cell takes at least a byte of `text`, which thus bounds the memory.
    pub fn new(text: &'t str, alphabet: &'a Alphabet) -> Self {
        Self {
            text,
            alphabet,
            values: Vec::with_capacity(text.len().min(MAX_CELLS)),
            rows: 0,
            width: 0,
            first_row: None,
            lines: None,
            start: None,
            goal: None,
            spellings: SpellingsSeen::new(alphabet),
        }
    }

    pub fn push_token(&mut self, token: &'t str) -> Result<(), Problem<'t>> {
        let value = self.alphabet.cell(token).ok_or_else(|| bad_cell(token, self.alphabet))?;
        if self.values.len() == MAX_CELLS {
            return Err(Cause::TooManyCells.at(token));
        }
        if let Some(end) = self.alphabet.end(token) {
            self.mark_end(end, token)?;
        }
        self.spellings.see_token(token, value);
        self.values.push(value);
        Ok(())
    }

    /// The only way into the fast path. What that declines goes token by token.
    pub fn push_run(&mut self, run: Run<'t>) -> Result<(), Problem<'t>> {
        let has_room = self.values.len() + run.max_count() <= MAX_CELLS;
        if has_room && run.append_to(&mut self.values, self.alphabet) {
            self.spellings.see_run(run.text);
            return Ok(());
        }
        run.tokens().try_for_each(|token| self.push_token(token))
    }

    /// Takes each character of `row` for a cell.
    pub fn push_packed(&mut self, row: &'t str) -> Result<(), Problem<'t>> {
        match self.alphabet.numerals() {
            11.. if row.len() > 1 => Err(Cause::PackedAboveTen.at(row)),
            _ => self.push_run(Run::packed(row)),
        }
    }

    /// Ends the row whose text begins at `row`.
    pub fn end_row(&mut self, row: &'t str) -> Result<(), Problem<'t>> {
        let found = self.next_pos().col;
        if found == 0 {
            return Err(Cause::EmptyRow.at(row));
        }
        if self.rows == 0 {
            self.width = found;
            self.first_row = Some(row);
        } else if found != self.width {
            return Err(Cause::Ragged { found, expected: self.width }.at(row));
        }
        self.rows += 1;
        Ok(())
    }

    /// Ends a row that is all of `line`.
    pub fn end_line(&mut self, line: &'t str) -> Result<(), Problem<'t>> {
        match &mut self.lines {
            Some(extent) => extent.extend(self.text, line, self.width, self.alphabet),
            None => self.lines = Some(Extent::new(line)),
        }
        self.end_row(line)
    }

    /// Where the first row is, once it has been ended.
    pub fn first_row(&self) -> Option<&'t str> {
        self.first_row
    }

    pub fn finish(self) -> Result<Found<'t>, Problem<'t>> {
        self.spellings.check()?;
        let place = self.first_row.ok_or_else(|| no_grid(self.alphabet))?;
        let grid =
            Grid::from_vec(self.rows, self.width, self.values).expect("every row was measured");
        // In an array, every token has been accounted for.
        let extent = self.lines.unwrap_or(Extent::new(self.text));
        Ok(Found { grid, start: self.start, goal: self.goal, place, extent, notes: Vec::new() })
    }

    fn next_pos(&self) -> Pos {
        Pos::new(self.rows, self.values.len() - self.rows * self.width)
    }

    fn mark_end(&mut self, end: End, token: &'t str) -> Result<(), Problem<'t>> {
        let pos = self.next_pos();
        let (known, name) = match end {
            End::Start => (&mut self.start, "start"),
            End::Goal => (&mut self.goal, "goal"),
        };
        if known.replace(pos).is_some() {
            return Err(Cause::SecondEnd(name).at(token));
        }
        Ok(())
    }
}
