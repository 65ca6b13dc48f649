//! All that a puzzle tells the reader: which cells there are, and how they are spelt.

use std::fmt;

/// A puzzle's cells.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    /// The numbers below this are cells.
    pub numbers: u8,
    /// ASCII characters that stand for a number.
    pub symbols: &'static [(u8, u8)],
    /// Whether a quoted space or an empty spreadsheet cell stands for 0.
    pub blank_is_zero: bool,
    /// A symbol that shows, beside digits other than 0, that the grid is an answer.
    pub finished_mark: Option<u8>,
    /// Whether a Moving AI map is a grid of this puzzle, with 0 for open and 1 for a wall.
    pub reads_terrain: bool,
}

impl Alphabet {
    /// The numbers below `numbers`, and nothing else.
    pub const fn numbers(numbers: u8) -> Self {
        Self {
            numbers,
            symbols: &[],
            blank_is_zero: false,
            finished_mark: None,
            reads_terrain: false,
        }
    }

    /// The cell that one packed character stands for.
    pub(super) fn symbol(&self, symbol: char) -> Option<u8> {
        match symbol.to_digit(10) {
            Some(digit) => Some(digit as u8).filter(|&digit| digit < self.numbers),
            None if symbol == ' ' => self.blank_is_zero.then_some(0),
            None => {
                self.symbols.iter().find(|known| char::from(known.0) == symbol).map(|known| known.1)
            }
        }
    }

    /// The cell that a whole token stands for.
    pub(super) fn cell(&self, token: &str) -> Option<u8> {
        match token.as_bytes() {
            [] => self.blank_is_zero.then_some(0),
            &[symbol] => self.symbol(symbol.into()),
            _ => whole_number(token).filter(|&number| number < self.numbers),
        }
    }
}

/// Reads `12`, `12.`, `12.0`, `1.2e+01` and `12u8`, but no leading zero, sign or fraction.
fn whole_number(token: &str) -> Option<u8> {
    const TYPE_SUFFIXES: [&str; 18] = [
        "u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "isize", "f32", "f64", "u",
        "U", "L", "f", "F", "n",
    ];
    let untyped = TYPE_SUFFIXES.iter().find_map(|suffix| token.strip_suffix(suffix));
    let number = untyped.map_or(token, |number| number.strip_suffix('_').unwrap_or(number));
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if whole.len() > 1 && whole.starts_with('0') || whole.starts_with('+') {
        return None;
    }
    let mut fraction = fraction.chars();
    let mut value: u8 = whole.parse().ok()?;
    for _ in 0..exponent.parse::<u8>().ok()? {
        let digit = fraction.next().unwrap_or('0').to_digit(10)?;
        value = value.checked_mul(10)?.checked_add(digit as u8)?;
    }
    fraction.all(|digit| digit == '0').then_some(value)
}

/// The list of cells, as in "expected 0 to 9, `.` or `*`".
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range = self.numbers.checked_sub(1).map(|largest| format!("0 to {largest}"));
        let symbols = self.symbols.iter().map(|&(symbol, _)| format!("`{}`", char::from(symbol)));
        match &range.into_iter().chain(symbols).collect::<Vec<_>>()[..] {
            [others @ .., last] if !others.is_empty() => {
                write!(f, "{} or {last}", others.join(", "))
            }
            only => f.write_str(&only.concat()),
        }
    }
}
