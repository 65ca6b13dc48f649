//! Cutting a text into slices, and finding them in it again.

use unicode_segmentation::UnicodeSegmentation;

/// Spaces that cannot be seen, as blogs and joined files leave them.
pub const ZERO_WIDTH: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];

/// Parts the first line from the rest. A line ends with `\n`, `\r\n` or `\r`, or with the `\r\r\n`
/// that Python's CSV writer leaves on Windows.
pub fn split_line(text: &str) -> (&str, &str) {
    let length = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    let (line, rest) = text.split_at(length);
    let ending = ["\r\n", "\r\r\n"].into_iter().find(|&ending| rest.starts_with(ending));
    (line, &rest[ending.map_or(rest.len().min(1), str::len)..])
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
#[inline]
pub fn is_space(symbol: char) -> bool {
    match symbol {
        '\0'..='\x7f' => symbol == ' ' || symbol == '\t',
        '\u{85}' | '\u{2028}' | '\u{2029}' => false,
        _ => symbol.is_whitespace() || ZERO_WIDTH.contains(&symbol),
    }
}

#[inline]
pub fn trim(text: &str) -> &str {
    // Most rows and fields have nothing to trim, and need not be decoded.
    let is_bare = matches!(text.as_bytes(), [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~']);
    if is_bare { text } else { text.trim_matches(is_space) }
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
    let ending = memchr::memrchr2(b'\n', b'\r', before(text, part).as_bytes());
    &text[..ending.map_or(0, |ending| ending + 1)]
}

/// The whole lines of `text` below the one in which its slice `part` ends.
pub fn below<'t>(text: &'t str, part: &str) -> &'t str {
    split_line(after(text, part)).1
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

/// Whether `part` begins inside `whole`. Both are slices of one text.
pub fn holds(whole: &str, part: &str) -> bool {
    whole.as_bytes().as_ptr_range().contains(&part.as_ptr())
}
