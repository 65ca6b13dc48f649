//! Giving tokens their meaning, and collecting them into a rectangle.

use grid_core::{Grid, Size};

use super::run::Run;
use super::translate::BadIndex;
use super::{Alphabet, Cause, MOST_CELLS, Problem};
use crate::escape::Excerpt;

pub type Pushed<'t> = Result<(), Problem<'t>>;

/// A grid being read, one row after another.
pub struct Cells<'t> {
    alphabet: Alphabet,
    values: Vec<u8>,
    /// The cells that were checked, and then dropped from `values`.
    forgotten: usize,
    rows: usize,
    width: usize,
    spellings: Spellings<'t>,
}

/// Spellings that are each fine alone, but put one another in doubt.
#[derive(Default)]
struct Spellings<'t> {
    finished_mark: Option<&'t str>,
    has_digit_above_zero: bool,
    has_visible_zero: bool,
    quoted_space: Option<&'t str>,
    skipped_space: Option<&'t str>,
    has_empty_token: bool,
}

impl<'t> Cells<'t> {
    /// Each cell takes at least a byte of `text`, which thus bounds the memory.
    pub fn new(text: &'t str, alphabet: &Alphabet) -> Self {
        let values = Vec::with_capacity(text.len().min(MOST_CELLS));
        let spellings = Spellings::default();
        Self { alphabet: *alphabet, values, forgotten: 0, rows: 0, width: 0, spellings }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn push(&mut self, value: u8, at: &'t str) -> Pushed<'t> {
        self.make_room(1, at).map(|()| self.values.push(value))
    }

    pub fn push_token(&mut self, token: &'t str) -> Pushed<'t> {
        let value = self.alphabet.cell(token).ok_or_else(|| self.bad_cell(token))?;
        self.push(value, token)?;
        if self.alphabet.blank_is_zero {
            let seen = &mut self.spellings;
            match token.as_bytes() {
                [] => seen.has_empty_token = true,
                b" " => seen.quoted_space = seen.quoted_space.or(Some(token)),
                _ if value == 0 => seen.has_visible_zero = true,
                &[mark] if Some(mark) == self.alphabet.finished_mark => {
                    seen.finished_mark = seen.finished_mark.or(Some(token))
                }
                [first, ..] => seen.has_digit_above_zero |= first.is_ascii_digit(),
            }
        }
        Ok(())
    }

    pub fn push_run(&mut self, run: Run<'t>) -> Pushed<'t> {
        self.make_room(run.count(), run.text)?;
        if let Err(BadIndex(index)) = self.alphabet.append_run(run, &mut self.values) {
            return Err(self.bad_cell(run.cell(index)));
        }
        self.note_spellings(run.text);
        Ok(())
    }

    /// As [`push_packed`](Self::push_packed), where a space is a cell too if the alphabet allows.
    pub fn push_quoted(&mut self, row: &'t str) -> Pushed<'t> {
        let seen = &mut self.spellings.quoted_space;
        *seen = seen.or_else(|| from_first_space(row));
        self.push_packed(row)
    }

    /// Takes each character of `row` for a cell.
    pub fn push_packed(&mut self, row: &'t str) -> Pushed<'t> {
        if self.alphabet.numbers > 10 {
            return if row.len() > 1 {
                Err(Cause::PackedAboveTen.at(row))
            } else {
                self.push_token(row)
            };
        }
        self.make_room(row.len(), row)?;
        if let Err(BadIndex(index)) = self.alphabet.append_packed(row, &mut self.values) {
            let length = row[index..].chars().next().map_or(0, char::len_utf8);
            return Err(self.bad_cell(&row[index..][..length]));
        }
        self.note_spellings(row);
        Ok(())
    }

    /// Notes a space that was taken for layout, though a blank can be a cell.
    pub fn note_skipped_space(&mut self, line: &'t str) {
        let seen = &self.spellings;
        if self.alphabet.blank_is_zero && seen.skipped_space.is_none() && !seen.has_visible_zero {
            self.spellings.skipped_space = from_first_space(line);
        }
    }

    /// Ends the row whose text begins at `row`.
    pub fn end_row(&mut self, row: &'t str) -> Pushed<'t> {
        match self.count() - self.rows * self.width {
            0 => return Err(Cause::EmptyRow.at(row)),
            found if self.rows == 0 => self.width = found,
            found if found != self.width => {
                return Err(Cause::Ragged { found, expected: self.width }.at(row));
            }
            _ => {}
        }
        self.rows += 1;
        Ok(())
    }

    /// Drops the cells so far, for a caller who needs only [`checked_size`](Self::checked_size).
    pub fn forget(&mut self) {
        self.forgotten = self.count();
        self.values.clear();
    }

    pub fn finish(self) -> Result<Grid<u8>, Problem<'t>> {
        let Size { rows, cols } = self.checked_size()?;
        Ok(Grid::from_vec(rows, cols, self.values).expect("every row was measured and kept"))
    }

    /// The grid's size, if its spellings leave no doubt.
    pub fn checked_size(&self) -> Result<Size, Problem<'t>> {
        let seen = &self.spellings;
        if let (Some(mark), true) = (seen.finished_mark, seen.has_digit_above_zero) {
            return Err(Cause::Finished(mark.as_bytes()[0].into()).at(mark));
        }
        // A drawing of nothing but mines and spaces very likely means its spaces as cells.
        let only_marks =
            !(seen.has_visible_zero || seen.has_digit_above_zero || seen.has_empty_token);
        let doubtful = seen
            .quoted_space
            .filter(|_| seen.has_visible_zero)
            .or(seen.skipped_space.filter(|_| only_marks));
        match doubtful {
            Some(space) => Err(Cause::DoubtfulSpace.at(space)),
            None if self.rows == 0 => Err(Cause::NoGrid(self.alphabet).nowhere()),
            None => Ok(Size::new(self.rows, self.width)),
        }
    }

    /// For text in which every cell is one character. Each search ends for good once it has a find.
    fn note_spellings(&mut self, text: &'t str) {
        let (seen, bytes) = (&mut self.spellings, text.as_bytes());
        if self.alphabet.blank_is_zero {
            let mut zeros = self
                .alphabet
                .symbols
                .iter()
                .filter(|known| known.1 == 0)
                .map(|known| known.0)
                .chain([b'0']);
            seen.has_visible_zero =
                seen.has_visible_zero || zeros.any(|zero| bytes.contains(&zero));
            seen.has_digit_above_zero = seen.has_digit_above_zero
                || bytes.iter().fold(false, |any, byte| any | matches!(byte, b'1'..=b'9'));
        }
        if let (Some(mark), None) = (self.alphabet.finished_mark, seen.finished_mark) {
            seen.finished_mark = memchr::memchr(mark, bytes).map(|at| &text[at..]);
        }
    }

    fn count(&self) -> usize {
        self.forgotten + self.values.len()
    }

    fn make_room(&self, cells: usize, at: &'t str) -> Pushed<'t> {
        if self.count() + cells > MOST_CELLS { Err(Cause::TooManyCells.at(at)) } else { Ok(()) }
    }

    fn bad_cell(&self, token: &'t str) -> Problem<'t> {
        Cause::BadCell { found: Excerpt::new(token), expected: self.alphabet }.at(token)
    }
}

fn from_first_space(text: &str) -> Option<&str> {
    memchr::memchr(b' ', text.as_bytes()).map(|space| &text[space..])
}
