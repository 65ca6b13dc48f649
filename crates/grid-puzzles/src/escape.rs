//! Making other people's text safe to print.

use std::fmt;

/// `text`, with every control or invisible character spelt out, so that it cannot steer a terminal.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '"' | '\'' | '\\' => safe.push(symbol),
            _ => safe.extend(symbol.escape_debug()),
        }
    }
    safe
}

/// The beginning of `text`, escaped, with an ellipsis if it was cut.
pub fn shortened(text: &str, max_characters: usize) -> String {
    match text.char_indices().nth(max_characters) {
        Some((end, _)) => escaped(&text[..end]) + "…",
        None => escaped(text),
    }
}

/// The beginning of a token, escaped and in backticks.
#[derive(Debug)]
pub struct Excerpt(String);

impl Excerpt {
    const MAX_CHARACTERS: usize = 24;

    pub fn new(token: &str) -> Self {
        Self(shortened(token, Self::MAX_CHARACTERS))
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() { f.write_str("nothing") } else { write!(f, "`{}`", self.0) }
    }
}
