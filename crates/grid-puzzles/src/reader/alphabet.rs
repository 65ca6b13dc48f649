//! Which cells a puzzle has, and how they are spelt.

use std::fmt;
use std::ops::RangeInclusive;

use crate::escape::escaped;

/// A puzzle's cells.
#[derive(Clone, Debug)]
pub struct Alphabet {
    /// Every cell is below this.
    values: u8,
    /// The numerals below this are cells. It is 0 after `--cells`.
    pub(super) numerals: u8,
    /// Characters and words that stand for a value.
    symbols: Vec<(String, u8)>,
    /// The value of each ASCII character that is a numeral or a symbol, or else [`NO_CELL`].
    pub(super) ascii: [u8; 256],
    /// Whether a quoted space or an empty spreadsheet cell stands for 0, as in a mine field.
    pub(super) has_blanks: bool,
    /// Whether `S`, `E` and `G` mark the ends of a route, and a Moving AI map is a grid.
    pub(super) is_maze: bool,
    pub(super) clashes: &'static [Clash],
}

/// A symbol that means something else in a grid that also has certain others.
#[derive(Debug)]
pub struct Clash {
    pub symbol: u8,
    /// The characters with which those others begin.
    pub beside: RangeInclusive<u8>,
    /// Why such a grid is refused.
    pub cause: &'static str,
}

/// No puzzle has so many values.
pub(super) const NO_CELL: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub(super) enum End {
    Start,
    Goal,
}

impl Alphabet {
    /// The numerals below `values`, and the `symbols`. A capital letter may be in either case.
    pub fn new(values: u8, symbols: &[(&str, u8)]) -> Self {
        let mut alphabet = Self::from_parts(values, values, symbols);
        alphabet.ascii.copy_within(usize::from(b'A')..=usize::from(b'Z'), usize::from(b'a'));
        alphabet
    }

    pub(super) fn from_parts(values: u8, numerals: u8, symbols: &[(&str, u8)]) -> Self {
        let mut ascii = [NO_CELL; 256];
        for digit in 0..numerals.min(10) {
            ascii[usize::from(b'0' + digit)] = digit;
        }
        for (symbol, value) in symbols {
            if let &[byte] = symbol.as_bytes() {
                ascii[usize::from(byte)] = *value;
            }
        }
        let symbols = symbols.iter().map(|&(symbol, value)| (symbol.into(), value)).collect();
        Self { values, numerals, symbols, ascii, has_blanks: false, is_maze: false, clashes: &[] }
    }

    /// For a field in which a blank is an empty cell, and some spellings do not go together.
    pub fn with_blanks(self, clashes: &'static [Clash]) -> Self {
        Self { has_blanks: true, clashes, ..self }
    }

    pub fn for_maze(self) -> Self {
        Self { is_maze: true, ..self }
    }

    /// With the user's spellings instead of the usual ones, or `None` if they are too many.
    pub fn respelt(&self, spellings: &[impl AsRef<str>]) -> Option<Self> {
        if spellings.len() > usize::from(self.values) {
            return None;
        }
        let symbols = Vec::from_iter(spellings.iter().map(AsRef::as_ref).zip(0..self.values));
        Some(Self { is_maze: self.is_maze, ..Self::from_parts(self.values, 0, &symbols) })
    }

    /// Every cell is below this.
    pub fn values(&self) -> u8 {
        self.values
    }

    /// Whether the user has made the space a cell. Rows are then packed, and never trimmed.
    pub(super) fn has_space(&self) -> bool {
        self.ascii[usize::from(b' ')] != NO_CELL
    }

    /// The value that a whole token stands for.
    pub(super) fn cell(&self, token: &str) -> Option<u8> {
        if let Some(value) = self.own_cell(token) {
            return Some(value);
        }
        if self.end(token).is_some() {
            return Some(0);
        }
        let boolean = ["false", "true"].iter().position(|word| token.eq_ignore_ascii_case(word))?;
        (self.numerals > 0).then_some(boolean as u8)
    }

    pub(super) fn is_cell(&self, token: &str) -> bool {
        self.cell(token).is_some()
    }

    /// Whether `token` is a cell that is spelt as a word, such as `on` or `true`.
    pub(super) fn is_word_cell(&self, token: &str) -> bool {
        token.len() > 1 && token.starts_with(char::is_alphabetic) && self.is_cell(token)
    }

    /// Whether `symbol` is a cell, and so is no separator or frame.
    pub(super) fn has_symbol(&self, symbol: char) -> bool {
        self.is_cell(symbol.encode_utf8(&mut [0; 4]))
    }

    /// The end of a route that `token` marks.
    pub(super) fn end(&self, token: &str) -> Option<End> {
        let end = match token {
            "S" | "s" => End::Start,
            "E" | "e" | "G" | "g" => End::Goal,
            _ => return None,
        };
        (self.is_maze && self.own_cell(token).is_none()).then_some(end)
    }

    /// The value of a numeral, or of one of the puzzle's own symbols.
    fn own_cell(&self, token: &str) -> Option<u8> {
        match *token.as_bytes() {
            [] | [b' '] if self.has_blanks => Some(0),
            [byte] => Some(self.ascii[usize::from(byte)]).filter(|&value| value != NO_CELL),
            _ => match self.symbols.iter().find(|(symbol, _)| symbol.eq_ignore_ascii_case(token)) {
                Some(&(_, value)) => Some(value),
                None => whole_number(token).filter(|&number| number < self.numerals),
            },
        }
    }
}

/// Reads `12`, `12.`, `12.0`, `1.2e+01` and `12u8`, but no leading zero, sign or fraction.
fn whole_number(token: &str) -> Option<u8> {
    const TYPE_SUFFIXES: [&str; 18] = [
        "u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "isize", "f32", "f64", "u",
        "U", "L", "f", "F", "n",
    ];
    let number = match TYPE_SUFFIXES.iter().find_map(|suffix| token.strip_suffix(suffix)) {
        Some(untyped) => untyped.strip_suffix('_').unwrap_or(untyped),
        None => token,
    };
    if !matches!(number.as_bytes(), [b'1'..=b'9', ..] | [b'0'] | [b'0', b'.' | b'e' | b'E', ..]) {
        return None;
    }
    let value: f64 = number.parse().ok()?;
    Some(value as u8).filter(|&whole| f64::from(whole) == value)
}

/// The list of cells, as in "expected 0 to 9, `.` or `*`".
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numerals = (self.numerals > 0).then(|| format!("0 to {}", self.numerals - 1));
        let symbols = self.symbols.iter().map(|(symbol, _)| format!("`{}`", escaped(symbol)));
        let mut items = Vec::from_iter(numerals.into_iter().chain(symbols));
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            f.write_str(&last)
        } else {
            write!(f, "{} or {last}", items.join(", "))
        }
    }
}
