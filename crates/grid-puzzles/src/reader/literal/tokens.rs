//! The tokens that array literals have in common across languages. Comments yield none.

use crate::reader::bulk::Run;
use crate::reader::slices::{after, before, is_space, split_line};

#[derive(Clone, Copy, Debug)]
pub struct Token<'t> {
    pub kind: Kind<'t>,
    /// For a string, what is between the quotes.
    pub text: &'t str,
}

impl Token<'_> {
    /// Whether it begins like a constructor or a type, such as `vec!`, `new`, `&` or `<int>`.
    pub fn is_name(&self) -> bool {
        let is_start = |first: char| first.is_ascii_alphabetic() || "&@<[".contains(first);
        self.kind == Kind::Word && self.text.starts_with(is_start)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'t> {
    Open,
    Close,
    Comma,
    Semicolon,
    /// `=` or `:`.
    Label,
    Quoted,
    /// Many cells at once. The gap after the last is left for the next token.
    Run(Run<'t>),
    /// Anything else, up to the next space or punctuation: a number, a name, an operator.
    Word,
}

pub fn are_partners(open: &str, close: &str) -> bool {
    matches!((open, close), ("[", "]") | ("{", "}") | ("(", ")"))
}

#[derive(Clone, Copy)]
pub struct Tokens<'t> {
    /// What is still to be cut.
    pub rest: &'t str,
    /// In JSON, what stands in double quotes is always a string.
    pub is_json: bool,
}

/// Quotes that close each other. Word processors and blogs curl them.
const QUOTES: [&[char]; 5] = [&['"'], &['\''], &['`'], &['“', '”'], &['‘', '’']];

impl<'t> Tokens<'t> {
    /// The text between the tokens of code, which is comments, JSON's strings and white space.
    pub fn remarks(self) -> impl Iterator<Item = &'t str> + Clone {
        let mut rest = self.rest;
        let code = self.filter(move |token| !(self.is_json && token.kind == Kind::Quoted));
        code.map(|token| token.text)
            .chain([after(rest, rest)])
            .map(move |token| before(std::mem::replace(&mut rest, after(self.rest, token)), token))
    }

    #[inline]
    fn take(&mut self, kind: Kind<'t>, length: usize) -> Option<Token<'t>> {
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        Some(Token { kind, text })
    }

    fn run(&mut self, separator: u8) -> Option<Token<'t>> {
        let run = Run::find(self.rest, separator)?;
        self.take(Kind::Run(run), run.text.trim_end_matches([',', ' ']).len())
    }

    /// Everything but the commonest tokens. `None` when it has only skipped something.
    fn uncommon(&mut self, first: char) -> Option<Token<'t>> {
        let after = &self.rest[first.len_utf8()..];
        // Before a comma or a bracket `#` is a cell, and before a digit it means "number".
        let is_comment = first == '#'
            && !after.starts_with(|next: char| next.is_ascii_digit())
            && !after.trim_start_matches(' ').starts_with([',', ']', '}', ')']);
        if first.is_whitespace() || is_space(first) {
            self.rest = after;
        } else if is_comment || self.rest.starts_with("//") {
            self.rest = split_line(after).1;
        } else if let Some(comment) = self.rest.strip_prefix("/*") {
            self.rest = &comment[comment.find("*/").map_or(comment.len(), |end| end + 2)..];
        } else if matches!(first, 'b' | 'r' | 'u' | 'L') && after.starts_with(['"', '\'']) {
            // It is the prefix of a string.
            self.rest = after;
        } else if let Some(quotes) = QUOTES.iter().find(|quotes| quotes.contains(&first)) {
            return self.string(first, quotes);
        } else {
            return self.take(Kind::Word, word_length(self.rest));
        }
        None
    }

    /// The string that `first` opens. Quotes around a whole array are not a string's, and a lone one
    /// is an apostrophe: each of those is a word.
    fn string(&mut self, first: char, quotes: &[char]) -> Option<Token<'t>> {
        let after = &self.rest[first.len_utf8()..];
        let holds_brackets = first == '"' && (self.is_json || !after.starts_with(['[', '{']));
        let mut is_escaped = false;
        let is_end = |symbol| {
            let is_closing = quotes.contains(&symbol) && !is_escaped;
            is_escaped = symbol == '\\' && !is_escaped;
            is_closing || "\n\r".contains(symbol) || !holds_brackets && "[{".contains(symbol)
        };
        let (text, closing) = after.split_at(after.find(is_end).unwrap_or(after.len()));
        let Some(rest) = closing.strip_prefix(quotes) else {
            return self.take(Kind::Word, first.len_utf8());
        };
        self.rest = rest;
        Some(Token { kind: Kind::Quoted, text })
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
                // It is part of a name, such as `int[]`.
                [b'[', b']', ..] => return self.take(Kind::Word, 2),
                [b'[' | b'{' | b'(', ..] => return self.take(Kind::Open, 1),
                [b']' | b'}' | b')', ..] => return self.take(Kind::Close, 1),
                [b';', ..] => return self.take(Kind::Semicolon, 1),
                [b'=' | b':', ..] => return self.take(Kind::Label, 1),
                [b'0'..=b'9', gap @ (b',' | b' '), ..] => {
                    return self.run(gap).or_else(|| self.take(Kind::Word, 1));
                }
                [quote @ (b'"' | b'\''), cell @ b' '..=b'Z', end, ..]
                    if end == quote && cell != quote =>
                {
                    let unquoted = |token: Token<'t>| Token { text: &token.text[1..2], ..token };
                    return self.run(b',').or_else(|| self.take(Kind::Quoted, 3).map(unquoted));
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

/// The length of the word that `text` begins with, which is at least one character.
/// A word may hold an apostrophe, and the `::` of a path.
fn word_length(text: &str) -> usize {
    let ends_word = |&(at, symbol): &(usize, char)| match symbol {
        '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';' | '=' | '#' => true,
        '"' | '“' => !text[..at].ends_with('\\'),
        ':' => !text[at + 1..].starts_with(':') && !text[..at].ends_with(':'),
        '/' => text[at + 1..].starts_with(['/', '*']),
        _ => symbol.is_whitespace() || is_space(symbol),
    };
    text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at)
}
