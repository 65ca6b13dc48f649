//! The tokens that array literals have in common across languages. Comments yield none.

use crate::reader::digit_run::DigitRun;
use crate::reader::lines::line_length;

#[derive(Clone, Copy, Debug)]
pub struct Token<'t> {
    pub kind: Kind<'t>,
    /// For a string, what is between the quotes.
    pub text: &'t str,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind<'t> {
    Open,
    Close,
    Comma,
    Semicolon,
    /// `=` or `:`.
    Label,
    Quoted,
    /// Many cells at once. The gap after the last is left for the next token.
    Digits(DigitRun<'t>),
    /// Anything else, up to the next space or punctuation: a number, a name, an operator.
    Word,
}

pub struct Tokens<'t> {
    rest: &'t str,
}

/// Quotes that close each other. Word processors and blogs curl them.
const QUOTES: [&[char]; 5] = [&['"'], &['\''], &['`'], &['“', '”'], &['‘', '’']];

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { rest: text }
    }

    #[inline]
    fn take(&mut self, kind: Kind<'t>, length: usize) -> Option<Token<'t>> {
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        Some(Token { kind, text })
    }

    /// Everything but the commonest tokens. `None` when it has only skipped something.
    fn uncommon(&mut self, first: char) -> Option<Token<'t>> {
        let after = &self.rest[first.len_utf8()..];
        // Followed by a comma or a bracket, `#` is a cell rather than a comment.
        let is_comment =
            first == '#' && !after.trim_start_matches(' ').starts_with([',', ']', '}', ')']);
        if first.is_whitespace() {
            self.rest = after;
        } else if is_comment || self.rest.starts_with("//") {
            self.rest = &after[line_length(after)..];
        } else if let Some(comment) = self.rest.strip_prefix("/*") {
            self.rest =
                comment.split_once("*/").map_or(&comment[comment.len()..], |(_, rest)| rest);
        } else if matches!(first, 'b' | 'r' | 'u' | 'L') && after.starts_with(['"', '\'']) {
            self.rest = after;
        } else if let Some(quotes) = QUOTES.iter().find(|quotes| quotes.contains(&first)) {
            // Quotes around a whole array are not a string's, and a lone one is an apostrophe.
            let end = after.find(|symbol| {
                quotes.contains(&symbol) || matches!(symbol, '\n' | '\r' | '[' | '{')
            });
            let Some((text, rest)) =
                end.and_then(|end| Some((&after[..end], after[end..].strip_prefix(*quotes)?)))
            else {
                return self.take(Kind::Word, first.len_utf8());
            };
            self.rest = rest;
            return Some(Token { kind: Kind::Quoted, text });
        } else {
            return self.take(Kind::Word, word_length(self.rest));
        }
        None
    }
}

impl<'t> Iterator for Tokens<'t> {
    type Item = Token<'t>;

    #[inline]
    fn next(&mut self) -> Option<Token<'t>> {
        loop {
            match *self.rest.as_bytes() {
                [b' ' | b'\n', ..] => self.rest = &self.rest[1..],
                [b',', ..] => return self.take(Kind::Comma, 1),
                [b'[' | b'{' | b'(', ..] => return self.take(Kind::Open, 1),
                [b']' | b'}' | b')', ..] => return self.take(Kind::Close, 1),
                [b';', ..] => return self.take(Kind::Semicolon, 1),
                [b'=' | b':', ..] => return self.take(Kind::Label, 1),
                [b'0'..=b'9', gap @ (b',' | b' '), ..] => {
                    let Some(run) = DigitRun::find(self.rest, gap) else {
                        return self.take(Kind::Word, 1);
                    };
                    return self
                        .take(Kind::Digits(run), run.text.trim_end_matches([',', ' ']).len());
                }
                [quote @ (b'"' | b'\''), b' '..=b'Z', end, ..]
                    if end == quote && self.rest.as_bytes()[1] != quote =>
                {
                    return self
                        .take(Kind::Quoted, 3)
                        .map(|token| Token { text: &token.text[1..2], ..token });
                }
                _ => {
                    if let token @ Some(_) = self.uncommon(self.rest.chars().next()?) {
                        return token;
                    }
                }
            }
        }
    }
}

/// At least one character. A word may hold an apostrophe, and the `::` of a path.
fn word_length(text: &str) -> usize {
    let ends_word = |&(at, symbol): &(usize, char)| match symbol {
        '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | '=' | '"' | '“' | '#' => true,
        ':' => !text[at + 1..].starts_with(':') && !text[..at].ends_with(':'),
        '/' => text[at + 1..].starts_with(['/', '*']),
        _ => symbol.is_whitespace(),
    };
    text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at)
}
