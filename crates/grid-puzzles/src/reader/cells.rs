//! Giving tokens their meaning, and collecting them into a rectangle.

use grid_core::Grid;

use super::run::Run;
use super::{Alphabet, Cause, MOST_CELLS, Problem};
use crate::escape::Excerpt;

pub type Pushed<'t> = Result<(), Problem<'t>>;

/// A grid being read, one row after another.
pub struct Cells<'t> {
    alphabet: Alphabet,
    values: Vec<u8>,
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
        Self { alphabet: *alphabet, values, rows: 0, width: 0, spellings: Spellings::default() }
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
        let before = self.values.len();
        run.append_to(&mut self.values);
        if let Some(index) = self.translate(before, "") {
            return Err(self.bad_cell(run.cell(index)));
        }
        self.note_spellings(run.text);
        Ok(())
    }

    /// Takes each character of `row` for a cell. A space is one too, if the alphabet allows.
    pub fn push_packed(&mut self, row: &'t str) -> Pushed<'t> {
        if self.alphabet.numbers > 10 {
            return if row.len() > 1 {
                Err(Cause::PackedAboveTen.at(row))
            } else {
                self.push_token(row)
            };
        }
        self.make_room(row.len(), row)?;
        let before = self.values.len();
        self.values.extend(row.bytes().map(|byte| byte.wrapping_sub(b'0')));
        if let Some(index) = self.translate(before, row) {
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
            self.spellings.skipped_space =
                memchr::memchr(b' ', line.as_bytes()).map(|space| &line[space..]);
        }
    }

    /// Ends the row whose text begins at `row`.
    pub fn end_row(&mut self, row: &'t str) -> Pushed<'t> {
        match self.values.len() - self.rows * self.width {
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

    pub fn finish(self) -> Result<Grid<u8>, Problem<'t>> {
        let seen = self.spellings;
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
            None => {
                Ok(Grid::from_vec(self.rows, self.width, self.values)
                    .expect("every row was measured"))
            }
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

    /// Turns the values from `from` on, which are characters less `'0'`, into cells. Returns the
    /// index among them of the first that is none. Any space among them is in `row`.
    fn translate(&mut self, from: usize, row: &'t str) -> Option<usize> {
        let (values, numbers) = (&mut self.values[from..], self.alphabet.numbers.min(10));
        // One vectorised pass for each symbol that is still needed. Digits need none but the check.
        let mut symbols = self.alphabet.symbols.iter().copied();
        let first = symbols.next().unwrap_or((b'0', 0));
        for (symbol, meaning) in [first]
            .into_iter()
            .chain(symbols)
            .chain(self.alphabet.blank_is_zero.then_some((b' ', 0)))
        {
            if symbol == b' ' {
                let seen = &mut self.spellings.quoted_space;
                *seen = seen.or(row.find(' ').map(|space| &row[space..]));
            }
            if replace(values, symbol.wrapping_sub(b'0'), meaning) < numbers {
                return None;
            }
        }
        values.iter().position(|&value| value >= numbers)
    }

    fn make_room(&self, cells: usize, at: &'t str) -> Pushed<'t> {
        if self.values.len() + cells > MOST_CELLS {
            Err(Cause::TooManyCells.at(at))
        } else {
            Ok(())
        }
    }

    fn bad_cell(&self, token: &'t str) -> Problem<'t> {
        Cause::BadCell { found: Excerpt::new(token), expected: self.alphabet }.at(token)
    }
}

/// Turns each `from` into `to`, and returns the highest value left.
fn replace(values: &mut [u8], from: u8, to: u8) -> u8 {
    values.iter_mut().fold(0, |highest, value| {
        *value = if *value == from { to } else { *value };
        highest.max(*value)
    })
}
