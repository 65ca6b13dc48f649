//! Cutting a line into fields.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::reader::alphabet::Alphabet;
use crate::reader::slices::{characters, is_space, trim};

/// Plain, light, heavy, double and dashed.
pub const BARS: [char; 10] = ['|', '│', '┃', '║', '╎', '╏', '┆', '┇', '┊', '┋'];

/// From the strongest, as a comma may be part of a number or a name.
pub const DELIMITERS: [u8; 3] = *b";,\t";

thread_local! {
    /// One for each of the delimiters, as building it takes far longer than cutting a line.
    static CSV: RefCell<[Reader; 3]> =
        DELIMITERS.map(|byte| ReaderBuilder::new().delimiter(byte).build()).into();
}

/// How the fields of a line are set apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Packed,
    Spaced,
    /// CSV with this delimiter: `,`, `;` or a tab.
    Delimited(u8),
    /// By `|`, or the upright lines of a box.
    Barred,
}

impl Form {
    /// The form of the strongest separator in `content`. The rows of its table may overrule it.
    pub fn of(content: &str, alphabet: &Alphabet) -> Self {
        if alphabet.has_space() {
            return Self::Packed;
        }
        let trimmed = trim(content);
        // One pass rules out the stronger separators in most spaced rows.
        let is_strong = |byte| (byte == b',') | (byte == b';') | (byte == b'\t') | (byte >= b'|');
        if trimmed.bytes().fold(false, |any, byte| any | is_strong(byte)) {
            let has = |symbol| contains(trimmed, symbol) && !alphabet.has_symbol(symbol);
            let bars = if trimmed.is_ascii() { &BARS[..1] } else { &BARS };
            if bars.iter().copied().any(has) {
                return Self::Barred;
            } else if let Some(delimiter) = DELIMITERS.into_iter().find(|&byte| has(byte.into())) {
                return Self::Delimited(delimiter);
            }
        }
        // One cell among empty ones is no indented packed row. But `1.` is more likely packed.
        let is_pair = matches!(trimmed.as_bytes(), [_, b'.']);
        let is_tabbed = content.len() > trimmed.len() && content.contains('\t');
        if alphabet.has_blanks && is_tabbed && !is_pair && alphabet.is_cell(unquoted(trimmed)) {
            return Self::Delimited(b'\t');
        }
        let has_space = trimmed.contains(' ') || !trimmed.is_ascii() && trimmed.contains(is_space);
        if has_space || alphabet.is_word_cell(trimmed) { Self::Spaced } else { Self::Packed }
    }

    /// Whether a field can be empty.
    pub fn is_sheet(self) -> bool {
        matches!(self, Self::Delimited(_) | Self::Barred)
    }
}

/// Several times as fast as `str::contains` on a long row.
fn contains(text: &str, symbol: char) -> bool {
    memchr::memmem::find(text.as_bytes(), symbol.encode_utf8(&mut [0; 4]).as_bytes()).is_some()
}

/// The fields of a line, without the spaces and quotes around them.
#[derive(Clone)]
pub struct Fields<'t> {
    /// What is still to be cut, or `None` after the last field.
    pub rest: Option<&'t str>,
    pub form: Form,
}

impl<'t> Iterator for Fields<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        let mut rest = self.rest?;
        let parts = match self.form {
            Form::Packed => {
                let symbol = characters(rest).next()?;
                self.rest = Some(&rest[symbol.len()..]);
                return Some(symbol);
            }
            Form::Spaced => {
                rest = Some(rest.trim_start_matches(is_space)).filter(|rest| !rest.is_empty())?;
                rest.char_indices().find(|&(_, it)| is_space(it)).map(|(at, _)| rest.split_at(at))
            }
            Form::Delimited(byte) => {
                end_of_field(rest.as_bytes(), byte).map(|at| (&rest[..at], &rest[at + 1..]))
            }
            Form::Barred => rest.split_once(BARS),
        };
        self.rest = parts.map(|(_, rest)| rest);
        Some(unquoted(trim(parts.map_or(rest, |(field, _)| field))))
    }
}

/// Where the `delimiter` that ends the first field of `text` is.
fn end_of_field(text: &[u8], delimiter: u8) -> Option<usize> {
    let mut length = match text {
        [b'"', ..] => 0,
        [b' ', b'"', ..] => 1,
        _ => return text.iter().position(|&byte| byte == delimiter),
    };
    let index = DELIMITERS.iter().position(|&known| known == delimiter)?;
    CSV.with_borrow_mut(|readers| {
        readers[index].reset();
        loop {
            // The copy that it makes is not needed, as only a slice keeps its place.
            let (result, read, _) = readers[index].read_field(&text[length..], &mut [0; 64]);
            length += read;
            match result {
                ReadFieldResult::Field { record_end: false } => return Some(length - 1),
                ReadFieldResult::OutputFull => {}
                _ => return None,
            }
        }
    })
}

fn unquoted(field: &str) -> &str {
    let inside = |quote: char| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(field)
}
