//! Cutting a text into slices, and finding them in it again.

use unicode_segmentation::UnicodeSegmentation;

/// Parts the first line from the rest. A line ends with `\n`, `\r\n` or `\r`.
pub fn split_line(text: &str) -> (&str, &str) {
    let length = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    let (line, rest) = text.split_at(length);
    let ending = if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) };
    (line, &rest[ending..])
}

pub fn raw_lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, rest) = split_line(text);
        text = rest;
        Some(line)
    })
}

/// Each symbol that a reader sees as one, as a slice that keeps its place.
pub fn characters(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let length = match *text.as_bytes() {
            // Segmenting is slow, and one ASCII character never joins the next within a line.
            [0..128, 0..128, ..] => 1,
            _ => text.graphemes(true).next()?.len(),
        };
        let (symbol, rest) = text.split_at(length);
        text = rest;
        Some(symbol)
    })
}

/// White space that stays on the line. Taking a rarer line end for a space would merge two rows.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() && !matches!(symbol, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// How many bytes into `text` its slice `part` begins.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// All of `text` before its slice `part`.
pub fn before<'t>(text: &'t str, part: &str) -> &'t str {
    &text[..offset(text, part)]
}

/// All of `text` after its slice `part`.
pub fn after<'t>(text: &'t str, part: &str) -> &'t str {
    &text[offset(text, part) + part.len()..]
}

/// The whole lines of `text` above the one in which its slice `part` begins.
pub fn above<'t>(text: &'t str, part: &str) -> &'t str {
    up_to_last_line_end(before(text, part))
}

/// The whole lines of `text` below the one in which its slice `part` ends.
pub fn below<'t>(text: &'t str, part: &str) -> &'t str {
    split_line(after(text, part)).1
}

/// Whether only spaces stand before the slice `part` of `text` on its line.
pub fn begins_line(text: &str, part: &str) -> bool {
    let left = before(text, part).trim_end_matches(is_space);
    left.is_empty() || left.ends_with(['\n', '\r'])
}

/// The slice of `text` from the beginning of `first` to the end of `last`.
pub fn spanning<'t>(text: &'t str, first: &str, last: &str) -> &'t str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// Whether `line` opens or closes a block of code or a long string.
pub fn is_fence(line: &str) -> bool {
    let line = trim(line);
    let language = line.trim_start_matches(['`', '~', '"', '\'']);
    line.len() - language.len() >= 3
        && language.chars().all(|symbol| symbol.is_ascii_lowercase() || symbol == '+')
}

pub fn without_closing_fence(text: &str) -> &str {
    let filled = text.trim_end();
    let before_last = up_to_last_line_end(filled);
    if is_fence(&filled[before_last.len()..]) { before_last.trim_end() } else { filled }
}

fn up_to_last_line_end(text: &str) -> &str {
    let length = memchr::memrchr2(b'\n', b'\r', text.as_bytes()).map_or(0, |ending| ending + 1);
    &text[..length]
}
