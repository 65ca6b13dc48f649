//! Array literals of any language, in two passes over one stream of `tokens`.
//!
//! `locate` is lenient: it passes over any code, to find the one array of rows. [`read`] is strict:
//! inside that array, every token must be accounted for. Neither keeps a token once it has seen it.

mod locate;
mod tokens;

use std::iter::Peekable;

use grid_core::Grid;

use super::cells::{Cells, Pushed};
use super::problem::unexpected;
use super::{Alphabet, Cause, Problem};
pub use locate::{DEEPEST, Literal, locate};
use tokens::{Kind, Token, Tokens};

pub fn read<'t>(literal: Literal<'t>, alphabet: &Alphabet) -> Result<Grid<u8>, Problem<'t>> {
    let (Literal::Nested(text) | Literal::BareRows(text)) = literal;
    let mut reader =
        Reader { tokens: Tokens::new(text).peekable(), cells: Cells::new(text, alphabet) };
    let open = if let Literal::Nested(_) = literal { reader.tokens.next() } else { None };
    reader.read_rows(open)?;
    match reader.tokens.next() {
        Some(after) if repeats(after, reader.tokens.peek()) => {
            Err(unexpected(after.text, "every row written out"))
        }
        _ => reader.cells.finish(),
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

struct Reader<'t> {
    tokens: Peekable<Tokens<'t>>,
    cells: Cells<'t>,
}

impl<'t> Reader<'t> {
    /// The next token inside the bracket `open`, or `None` at its end. No bracket is the whole text.
    #[inline]
    fn next_inside(&mut self, open: Option<Token<'t>>) -> Result<Option<Token<'t>>, Problem<'t>> {
        match (self.tokens.next(), open) {
            (None, Some(open)) => Err(Cause::Unclosed.at(open.text)),
            (Some(Token { kind: Kind::Close, text }), Some(open)) => match (open.text, text) {
                ("[", "]") | ("{", "}") | ("(", ")") => Ok(None),
                _ => Err(unexpected(text, "the closing bracket that matches the last open one")),
            },
            (token, _) => Ok(token),
        }
    }

    fn read_rows(&mut self, open: Option<Token<'t>>) -> Pushed<'t> {
        // A constructor before a row, such as `vec!` or `new int[]`.
        let (mut name, mut is_after_row) = (None, false);
        while let Some(token) = self.next_inside(open)? {
            match token.kind {
                Kind::Word
                    if token.text.starts_with(|first: char| {
                        first.is_ascii_alphabetic() || "&@<".contains(first)
                    }) =>
                {
                    name = name.or(Some(token.text));
                    continue;
                }
                Kind::Open
                    if name.is_some()
                        && self
                            .tokens
                            .next_if(|next| matches!(next.kind, Kind::Close))
                            .is_some() =>
                {
                    continue;
                }
                Kind::Open => self.read_row(token)?,
                Kind::Quoted if name.is_none() => self.read_string(token.text)?,
                Kind::Run(run) if name.is_none() && run.is_quoted() => {
                    (0..run.count()).try_for_each(|index| self.read_string(run.cell(index)))?;
                }
                Kind::Comma if is_after_row && name.is_none() => {
                    is_after_row = false;
                    continue;
                }
                _ => return Err(unexpected(name.unwrap_or(token.text), "a row")),
            }
            (name, is_after_row) = (None, true);
        }
        name.map_or(Ok(()), |name| Err(unexpected(name, "a row")))
    }

    fn read_row(&mut self, open: Token<'t>) -> Pushed<'t> {
        let mut commas = Commas::default();
        while let Some(token) = self.next_inside(Some(open))? {
            match token.kind {
                Kind::Word | Kind::Quoted => {
                    self.cells.push_token(token.text)?;
                    commas.cell(token.text)?;
                }
                Kind::Run(run) => {
                    self.cells.push_run(run)?;
                    commas.cell(token.text)?;
                    commas.since_cell = Some(run.text.contains(','));
                    commas.cell(run.cell(1))?;
                }
                Kind::Comma if commas.since_cell == Some(false) => commas.since_cell = Some(true),
                _ => return Err(unexpected(token.text, "a cell")),
            }
        }
        self.cells.end_row(open.text)
    }

    fn read_string(&mut self, row: &'t str) -> Pushed<'t> {
        self.cells.push_quoted(row)?;
        self.cells.end_row(row)
    }
}

/// A row has commas between all its cells or between none: `[1 0, 2]` may mean ten.
#[derive(Default)]
struct Commas {
    /// Whether a comma has come since the last cell, if there was one.
    since_cell: Option<bool>,
    usual: Option<bool>,
}

impl Commas {
    fn cell<'t>(&mut self, cell: &'t str) -> Pushed<'t> {
        match self.since_cell.replace(false) {
            Some(comma) if comma != *self.usual.get_or_insert(comma) => {
                Err(unexpected(cell, "a comma before every cell of the row, or before none"))
            }
            _ => Ok(()),
        }
    }
}
