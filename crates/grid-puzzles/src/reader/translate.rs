//! Turning many one-character cells into their numbers at once.
//!
//! Each character is appended less `'0'`, which is right for a digit. Each other symbol then
//! takes one vectorised pass, until nothing but cells is left.

use super::Alphabet;
use super::run::Run;

/// The index of the first character that is no cell.
#[derive(Debug)]
pub struct BadIndex(pub usize);

impl Alphabet {
    /// Appends the cell for each character of `row`.
    pub(super) fn append_packed(&self, row: &str, cells: &mut Vec<u8>) -> Result<(), BadIndex> {
        // Most rows need only the first symbol, and then the copy is the only pass.
        let (symbol, meaning) = self.symbols.first().copied().unwrap_or((b'0', 0));
        let (before, mut highest) = (cells.len(), 0);
        cells.extend(row.bytes().map(|byte| {
            let value = if byte == symbol { meaning } else { byte.wrapping_sub(b'0') };
            highest = value.max(highest);
            value
        }));
        if highest < self.numbers.min(10) { Ok(()) } else { self.translate(&mut cells[before..]) }
    }

    pub(super) fn append_run(&self, run: Run<'_>, cells: &mut Vec<u8>) -> Result<(), BadIndex> {
        let before = cells.len();
        run.append_to(cells);
        self.translate(&mut cells[before..])
    }

    fn translate(&self, values: &mut [u8]) -> Result<(), BadIndex> {
        let numbers = self.numbers.min(10);
        // Digits alone need one pass too, for the check.
        let symbols = if self.symbols.is_empty() { &[(b'0', 0)] } else { self.symbols };
        for &(symbol, meaning) in symbols.iter().chain(self.blank_is_zero.then_some(&(b' ', 0))) {
            if replace(values, symbol.wrapping_sub(b'0'), meaning) < numbers {
                return Ok(());
            }
        }
        values.iter().position(|&value| value >= numbers).map(BadIndex).map_or(Ok(()), Err)
    }
}

/// Turns each `from` into `to`, and returns the highest value left.
fn replace(values: &mut [u8], from: u8, to: u8) -> u8 {
    values.iter_mut().fold(0, |highest, value| {
        *value = if *value == from { to } else { *value };
        highest.max(*value)
    })
}
