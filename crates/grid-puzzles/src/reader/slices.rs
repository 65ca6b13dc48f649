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

/// The whole lines of `text` above the one in which its slice `part` begins.
pub fn above<'t>(text: &'t str, part: &str) -> &'t str {
    up_to_last_line_end(&text[..offset(text, part)])
}

/// The whole lines of `text` below the one in which its slice `part` ends.
pub fn below<'t>(text: &'t str, part: &str) -> &'t str {
    split_line(&text[offset(text, part) + part.len()..]).1
}

/// The slice of `text` from the beginning of `first` to the end of `last`.
pub fn spanning<'t>(text: &'t str, first: &str, last: &str) -> &'t str {
    &text[offset(text, first)..offset(text, last) + last.len()]
}

/// The slice of `text` from the end of `first` to the beginning of `last`.
pub fn gap<'t>(text: &'t str, first: &str, last: &str) -> &'t str {
    &text[offset(text, first) + first.len()..offset(text, last)]
}

/// The whole lines in the `gap` from `first` to `last`.
pub fn between<'t>(text: &'t str, first: &str, last: &str) -> &'t str {
    up_to_last_line_end(split_line(gap(text, first, last)).1)
}

/// `text` without what follows its last line end.
pub fn up_to_last_line_end(text: &str) -> &str {
    let length = memchr::memrchr2(b'\n', b'\r', text.as_bytes()).map_or(0, |ending| ending + 1);
    &text[..length]
}
