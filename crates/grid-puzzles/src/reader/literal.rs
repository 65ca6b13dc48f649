//! Array literals of any language, in two passes over one stream of `tokens`.
//!
//! `locate` is lenient: it passes over any code, to find the one array of rows. [`read`] is strict:
//! inside that array, every token must be accounted for. Neither keeps a token once it has seen it.

mod locate;
mod spacing;
mod tokens;

use std::iter::Peekable;

use super::alphabet::Alphabet;
use super::cells::{Cells, Found};
use super::problem::{Cause, Problem, unexpected};
use super::rows;
use super::slices::offset;
pub use locate::{Literal, Shape, locate};
use spacing::Spacing;
use tokens::{Kind, Token, Tokens, are_partners};

/// Reads the `literal` that was located in `text`.
pub fn read<'t>(
    text: &'t str,
    literal: Literal<'t>,
    alphabet: &Alphabet,
) -> Result<Found<'t>, Problem<'t>> {
    let onwards = &text[offset(text, literal.text)..];
    if literal.shape == Shape::Matrix {
        // A quote after it transposes it, unless one before it made it a string.
        let before = &text[..offset(text, literal.text)];
        if onwards[literal.text.len()..].starts_with('\'') && !before.ends_with('\'') {
            return Err(Cause::Code.at(literal.text));
        }
        let inside = &literal.text[1..literal.text.len() - 1];
        return rows::read_parted(inside, ';', alphabet)
            .unwrap_or(Err(Cause::Code.at(literal.text)));
    }
    let mut reader = Reader {
        tokens: Tokens::new(onwards).peekable(),
        cells: Cells::new(literal.text, alphabet),
        spacing: Spacing::new(onwards, literal.shape),
    };
    let open = if literal.shape == Shape::Nested { reader.tokens.next() } else { None };
    reader.read_rows(open)?;
    match reader.tokens.next() {
        Some(after) if repeats(after, reader.tokens.peek()) => {
            Err(unexpected(after.text, "every row written out"))
        }
        _ => {
            let mut found = reader.cells.finish()?;
            found.notes.extend(reader.spacing.check(found.grid.width())?);
            Ok(Found { place: literal.text, ..found })
        }
    }
}

/// Whether the tokens after the array multiply it, as in Python's `[[0, 0]] * 3`.
fn repeats(first: Token<'_>, second: Option<&Token<'_>>) -> bool {
    let factor = match first.text.strip_prefix('*') {
        Some("") => second.map_or("", |second| second.text),
        factor => factor.unwrap_or(""),
    };
    factor.starts_with(char::is_alphanumeric)
}

/// Whether `word` begins like a constructor or a type, such as `vec!`, `new`, `&` or `<int>`.
fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_alphabetic() || "&@<".contains(first))
}

struct Reader<'t, 'a> {
    tokens: Peekable<Tokens<'t>>,
    cells: Cells<'t, 'a>,
    spacing: Spacing<'t>,
}

impl<'t> Reader<'t, '_> {
    /// The next token inside the bracket `open`, or `None` at its end. Without a bracket, the
    /// end is that of the text.
    #[inline]
    fn next_inside(&mut self, open: Option<Token<'t>>) -> Result<Option<Token<'t>>, Problem<'t>> {
        match (self.tokens.next(), open) {
            (None, Some(open)) => Err(Cause::Unclosed.at(open.text)),
            (Some(Token { kind: Kind::Close, text }), Some(open)) => {
                if !are_partners(open.text, text) {
                    return Err(unexpected(
                        text,
                        "the closing bracket that matches the last open one",
                    ));
                }
                Ok(None)
            }
            (token, _) => Ok(token),
        }
    }

    fn read_rows(&mut self, open: Option<Token<'t>>) -> Result<(), Problem<'t>> {
        // A constructor before a row, such as `vec!` or `new int[]`.
        let mut name = None;
        let mut is_after_row = false;
        while let Some(token) = self.next_inside(open)? {
            match token.kind {
                Kind::Word if is_name(token.text) => {
                    name = name.or(Some(token.text));
                    continue;
                }
                Kind::Open if name.is_some() && self.skip_closing_bracket() => continue,
                Kind::Open => self.read_row(token)?,
                Kind::Quoted if name.is_none() => self.read_string(token.text)?,
                Kind::Run(run) if name.is_none() && run.is_quoted() => {
                    run.tokens().try_for_each(|row| self.read_string(row))?;
                }
                Kind::Comma if is_after_row && name.is_none() => {
                    is_after_row = false;
                    continue;
                }
                _ => return Err(unexpected(name.unwrap_or(token.text), "a row")),
            }
            name = None;
            is_after_row = true;
        }
        match name {
            Some(name) => Err(unexpected(name, "a row")),
            None => Ok(()),
        }
    }

    /// Passes over the `]` of a type such as `int[]`, and says whether there was one.
    fn skip_closing_bracket(&mut self) -> bool {
        self.tokens.next_if(|next| matches!(next.kind, Kind::Close)).is_some()
    }

    fn read_row(&mut self, open: Token<'t>) -> Result<(), Problem<'t>> {
        self.spacing.begin_row(open.text)?;
        let mut commas = Commas::default();
        let mut last = open.text;
        while let Some(token) = self.next_inside(Some(open))? {
            last = token.text;
            match token.kind {
                Kind::Word | Kind::Quoted => {
                    self.cells.push_token(token.text)?;
                    commas.cell(token.text)?;
                }
                Kind::Run(run) => {
                    self.cells.push_run(run)?;
                    commas.cell(token.text)?;
                    // The gaps of a run are all alike, so its second cell speaks for the rest.
                    commas.since_cell = Some(run.text.contains(','));
                    commas.cell(run.tokens().nth(1).unwrap_or(token.text))?;
                }
                Kind::Comma if commas.since_cell == Some(false) => commas.since_cell = Some(true),
                _ => return Err(unexpected(token.text, "a cell")),
            }
        }
        self.spacing.end_row(last);
        self.cells.end_row(open.text)
    }

    fn read_string(&mut self, row: &'t str) -> Result<(), Problem<'t>> {
        self.cells.push_packed(row)?;
        self.cells.end_row(row)
    }
}

/// A row has commas between all its cells or between none: `[1 0, 2]` may mean ten.
#[derive(Default)]
struct Commas {
    /// Whether a comma has come since the last cell, if there was one.
    since_cell: Option<bool>,
    /// Whether there was one between the first two cells.
    usual: Option<bool>,
}

impl Commas {
    fn cell<'t>(&mut self, cell: &'t str) -> Result<(), Problem<'t>> {
        match self.since_cell.replace(false) {
            Some(comma) if comma != *self.usual.get_or_insert(comma) => {
                Err(unexpected(cell, "a comma before every cell of the row, or before none"))
            }
            _ => Ok(()),
        }
    }
}
