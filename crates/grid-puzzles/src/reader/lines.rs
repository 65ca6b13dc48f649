//! Lines, and the white space within them.

/// The lines of a text, ended by `\n`, `\r\n` or `\r`.
#[derive(Clone, Debug)]
pub struct Lines<'t> {
    pub rest: &'t str,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { rest: text }
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        if self.rest.is_empty() {
            return None;
        }
        let (line, end) = self.rest.split_at(line_length(self.rest));
        self.rest = &end[if end.starts_with("\r\n") { 2 } else { end.len().min(1) }..];
        Some(line)
    }
}

/// The bytes before the first line end.
pub fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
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
