//! Which cells a puzzle has, and how they are spelt.

use std::fmt;
use std::str::FromStr;

use super::slices::characters;
use crate::escape::escaped;

/// A puzzle's cells.
#[derive(Clone, Debug)]
pub struct Alphabet {
    /// Every cell is below this.
    values: u8,
    /// The numerals below this are cells. It is 0 after `--cells`.
    numerals: u8,
    /// Characters and words that stand for a value.
    symbols: Vec<(String, u8)>,
    /// The value of each ASCII character that is a numeral or a symbol, or else [`NO_CELL`].
    ascii: [u8; 256],
    /// Whether a quoted space or an empty spreadsheet cell stands for 0, as in a mine field.
    pub(super) blank_is_zero: bool,
    /// Whether `S`, `E` and `G` mark the ends of a route, and a Moving AI map is a grid.
    pub(super) is_maze: bool,
}

/// No puzzle has so many values.
pub(super) const NO_CELL: u8 = u8::MAX;

/// How sure a spelling makes it that a line or a list is a grid. Strong evidence is sought first, so
/// that the title `SAMPLE` or a list of flags is not taken for the grid that stands beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// Numerals and the puzzle's own symbols.
    Strong,
    /// Also what prose and code are full of: `true`, `false`, `S`, `E`, `G`, bars and slashes.
    Weak,
}

#[derive(Clone, Copy)]
pub(super) enum End {
    Start,
    Goal,
}

impl Alphabet {
    /// The numerals below `values`, and the `symbols`.
    pub fn new(values: u8, symbols: &[(&str, u8)]) -> Self {
        let symbols = symbols.iter().map(|&(symbol, value)| (symbol.into(), value)).collect();
        Self::from_parts(values, values, symbols)
    }

    /// Only the `symbols`.
    pub(super) fn without_numerals(values: u8, symbols: Vec<(String, u8)>) -> Self {
        Self::from_parts(values, 0, symbols)
    }

    fn from_parts(values: u8, numerals: u8, symbols: Vec<(String, u8)>) -> Self {
        let mut ascii = [NO_CELL; 256];
        for digit in 0..numerals.min(10) {
            ascii[usize::from(b'0' + digit)] = digit;
        }
        for (symbol, value) in &symbols {
            if let &[byte] = symbol.as_bytes() {
                ascii[usize::from(byte)] = *value;
            }
        }
        Self { values, numerals, symbols, ascii, blank_is_zero: false, is_maze: false }
    }

    /// For a mine field, in which a blank is an empty cell and `*` beside digits is an answer.
    pub fn for_mines(self) -> Self {
        Self { blank_is_zero: true, ..self }
    }

    pub fn for_maze(self) -> Self {
        Self { is_maze: true, ..self }
    }

    /// With the user's spellings instead of the usual ones, or `None` if they are too many.
    pub fn respelt(&self, spellings: &Spellings) -> Option<Self> {
        if spellings.0.len() > usize::from(self.values) {
            return None;
        }
        let symbols = spellings.0.iter().cloned().zip(0..self.values).collect();
        Some(Self { is_maze: self.is_maze, ..Self::without_numerals(self.values, symbols) })
    }

    /// Every cell is below this.
    pub fn values(&self) -> u8 {
        self.values
    }

    pub(super) fn numerals(&self) -> u8 {
        self.numerals
    }

    pub(super) fn ascii(&self) -> &[u8; 256] {
        &self.ascii
    }

    /// Whether the user has made the space a cell. Rows are then packed, and never trimmed.
    pub(super) fn has_space(&self) -> bool {
        self.ascii[usize::from(b' ')] != NO_CELL
    }

    /// The value that a whole token stands for.
    pub(super) fn cell(&self, token: &str) -> Option<u8> {
        if let Some(value) = self.strong_cell(token) {
            return Some(value);
        }
        if self.end(token).is_some() {
            return Some(0);
        }
        let boolean = ["false", "true"].iter().position(|word| token.eq_ignore_ascii_case(word))?;
        (self.numerals > 0).then_some(boolean as u8)
    }

    pub(super) fn is_cell(&self, token: &str, evidence: Evidence) -> bool {
        match evidence {
            Evidence::Strong => self.strong_cell(token).is_some(),
            Evidence::Weak => self.cell(token).is_some(),
        }
    }

    /// The end of a route that `token` marks.
    pub(super) fn end(&self, token: &str) -> Option<End> {
        let end = match token {
            "S" => End::Start,
            "E" | "G" => End::Goal,
            _ => return None,
        };
        (self.is_maze && self.strong_cell(token).is_none()).then_some(end)
    }

    fn strong_cell(&self, token: &str) -> Option<u8> {
        match *token.as_bytes() {
            [] | [b' '] if self.blank_is_zero => Some(0),
            [byte] => Some(self.ascii[usize::from(byte)]).filter(|&value| value != NO_CELL),
            _ => match self.symbols.iter().find(|(symbol, _)| symbol == token) {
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
        let mut items = Vec::new();
        if self.numerals > 0 {
            items.push(format!("0 to {}", self.numerals - 1));
        }
        items.extend(self.symbols.iter().map(|(symbol, _)| format!("`{}`", escaped(symbol))));
        match items.split_last() {
            Some((last, others)) if !others.is_empty() => {
                write!(f, "{} or {last}", others.join(", "))
            }
            _ => f.write_str(&items.concat()),
        }
    }
}

/// The value of `--cells`: the spellings of 0, 1, 2 and so on.
#[derive(Clone, Debug)]
pub struct Spellings(Vec<String>);

impl FromStr for Spellings {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words = Vec::from_iter(text.split(',').map(str::trim));
        let are_words = words.len() > 1 && !words.contains(&"");
        let spellings = if are_words { words } else { characters(text).collect() };
        if spellings.len() < 2 {
            return Err("expected two or more characters, such as '.#', or words, such as off,on");
        }
        if (1..spellings.len()).any(|index| spellings[..index].contains(&spellings[index])) {
            return Err("expected each spelling once; part words with commas, as in off,on");
        }
        Ok(Self(spellings.into_iter().map(String::from).collect()))
    }
}
