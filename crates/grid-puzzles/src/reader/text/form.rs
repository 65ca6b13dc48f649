//! What one line of text is, and how it splits into tokens.

use crate::reader::Alphabet;
use crate::reader::lines::{is_space, trim};

/// How the cells of a row are set apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Packed,
    Spaced,
    /// By `,`, `;` or a tab, between two of which a token may be empty.
    Delimited(u8),
}

impl Form {
    pub fn of(line: &str, alphabet: &Alphabet) -> Self {
        let content = trim(line);
        let has = |text: &str, byte| memchr::memchr(byte, text.as_bytes()).is_some();
        if let Some(delimiter) = [b';', b',', b'\t'].into_iter().find(|&byte| has(content, byte)) {
            Self::Delimited(delimiter)
        } else if alphabet.blank_is_zero
            && has(line, b'\t')
            && alphabet.cell(unquoted(content)).is_some()
        {
            // One cell among empty ones, rather than an indented packed row.
            Self::Delimited(b'\t')
        } else if has(content, b' ') || !content.is_ascii() && content.contains(is_space) {
            Self::Spaced
        } else {
            Self::Packed
        }
    }

    /// The tokens of `line`, without the spaces and quotes around them.
    pub fn tokens(self, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Packed => Box::new(trim(line).split_inclusive(|_| true)),
            Self::Spaced => {
                Box::new(line.split(is_space).filter(|token| !token.is_empty()).map(unquoted))
            }
            Self::Delimited(delimiter) => {
                Box::new(line.split(char::from(delimiter)).map(trim).map(unquoted))
            }
        }
    }

    /// Whether `line`, which has no content, is a row of empty cells. Tabs alone may be stray indentation.
    pub fn is_empty_row(self, line: &str, alphabet: &Alphabet) -> bool {
        alphabet.blank_is_zero
            && (line.contains([',', ';']) || self == Self::Delimited(b'\t') && line.contains('\t'))
    }
}

fn unquoted(token: &str) -> &str {
    ['"', '\'']
        .iter()
        .find_map(|&quote| token.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(token)
}

/// Whether `line` opens or closes a block of code or a long string.
pub fn is_fence(line: &str) -> bool {
    let line = trim(line);
    let language = line.trim_start_matches(['`', '~', '"', '\'']);
    line.len() - language.len() >= 3
        && language.chars().all(|symbol| symbol.is_ascii_lowercase() || symbol == '+')
}

/// Whether `line` is more than a fence, spaces, and empty spreadsheet cells.
pub fn has_content(line: &str) -> bool {
    let is_filler = |symbol| is_space(symbol) || symbol == ',' || symbol == ';';
    let mut rest = line.trim_start_matches(is_filler);
    while let Some(after) = rest.strip_prefix("\"\"") {
        rest = after.trim_start_matches(is_filler);
    }
    !rest.is_empty() && !is_fence(line)
}

/// Whether `line` is meant for a row, or a header, rather than a title: at least half of its tokens
/// are cells. So is a line of nothing but digits, or cells with a stray separator: to skip it could
/// lose a row.
pub fn is_row(line: &str, alphabet: &Alphabet) -> bool {
    let could_be_cells = |symbol: char| {
        symbol.is_ascii_digit()
            || alphabet.symbol(symbol).is_some()
            || is_space(symbol)
            || ",;".contains(symbol)
    };
    let votes = || {
        let tokens = Form::of(line, alphabet).tokens(line).filter(|token| !token.is_empty());
        tokens.map(|token| if alphabet.cell(token).is_some() { 1 } else { -1 }).sum::<i64>()
    };
    line.chars().all(could_be_cells) || votes() >= 0
}
