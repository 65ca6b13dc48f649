//! Do two spellings in a mine field put each other in doubt?

use crate::reader::alphabet::Alphabet;
use crate::reader::problem::{Cause, Problem};

/// Beside digits other than 0, it shows that the grid is an answer.
const FINISHED_MARK: u8 = b'*';

/// The spellings met so far in a mine field. In any other puzzle it sees nothing.
#[derive(Default)]
pub struct SpellingsSeen<'t> {
    is_watching: bool,
    first_mark: Option<&'t str>,
    /// The first space that was read as a cell.
    cell_space: Option<&'t str>,
    /// The first space that was taken for layout.
    layout_space: Option<&'t str>,
    has_digit_above_zero: bool,
    /// Whether an empty cell was written as `.` or `0`.
    has_visible_zero: bool,
    has_empty_token: bool,
}

impl<'t> SpellingsSeen<'t> {
    pub fn new(alphabet: &Alphabet) -> Self {
        Self { is_watching: alphabet.blank_is_zero, ..Self::default() }
    }

    pub fn see_token(&mut self, token: &'t str, value: u8) {
        if !self.is_watching {
            return;
        }
        match *token.as_bytes() {
            [] => self.has_empty_token = true,
            [b' '] => self.cell_space = self.cell_space.or(Some(token)),
            _ if value == 0 => self.has_visible_zero = true,
            [FINISHED_MARK] => self.first_mark = self.first_mark.or(Some(token)),
            [first, ..] => self.has_digit_above_zero |= first.is_ascii_alphanumeric(),
        }
    }

    /// Sees many cells of one character each. Only what has not been met yet is searched for.
    pub fn see_run(&mut self, text: &'t str) {
        if !self.is_watching {
            return;
        }
        let bytes = text.as_bytes();
        if !self.has_visible_zero {
            self.has_visible_zero = memchr::memchr2(b'.', b'0', bytes).is_some();
        }
        if !self.has_digit_above_zero {
            // A fold vectorises, where `any` would not.
            self.has_digit_above_zero =
                bytes.iter().fold(false, |any, byte| any | matches!(byte, b'1'..=b'9'));
        }
        if self.first_mark.is_none() {
            self.first_mark = memchr::memchr(FINISHED_MARK, bytes).map(|index| &text[index..]);
        }
    }

    /// Sees a row whose spaces were not read as cells.
    pub fn see_layout(&mut self, row: &'t str) {
        if self.is_watching && self.layout_space.is_none() && !self.has_visible_zero {
            self.layout_space = row.find(' ').map(|index| &row[index..]);
        }
    }

    pub fn check(&self) -> Result<(), Problem<'t>> {
        if let Some(mark) = self.first_mark
            && self.has_digit_above_zero
        {
            return Err(Cause::Finished(FINISHED_MARK.into()).at(mark));
        }
        // With `.` or `0` for the empty cells, a space in a string may be there to part them.
        if let Some(space) = self.cell_space
            && self.has_visible_zero
        {
            return Err(Cause::DoubtfulSpace.at(space));
        }
        // A drawing of nothing but mines and spaces very likely means its spaces as cells.
        let has_only_mines =
            !(self.has_visible_zero || self.has_digit_above_zero || self.has_empty_token);
        match self.layout_space {
            Some(space) if has_only_mines => Err(Cause::DoubtfulSpace.at(space)),
            _ => Ok(()),
        }
    }
}
