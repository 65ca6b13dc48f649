//! Telling the bracket that opens an array from the other brackets of a piece of code.
//!
//! Its first row decides, and need only be half cells, so that a wrong one gets reported.

use super::tokens::{Kind, Token, Tokens};
use crate::reader::alphabet::Alphabet;
use crate::reader::slices::{before, characters};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// `[[0, 1], [1, 0]]`
    Nested,
    /// `["01", "10"]`
    Strings,
    /// `[0 1; 1 0]`
    Matrix,
    /// `"cells": [0, 1, 1, 0]`, beside the `rows` and `cols` of a grid that grid-core has stored.
    Flat,
}

/// The shape of the array that `open` begins in `text`, if it does. `tokens` are those after it.
pub fn opens(text: &str, open: &str, mut tokens: Tokens<'_>, alphabet: &Alphabet) -> Option<Shape> {
    let is_subscript = |at| at == "[" && before(text, at).ends_with(char::is_alphanumeric);
    let is_cell = |token: Token| matches!(token.kind, Kind::Run(_)) || alphabet.is_cell(token.text);
    if is_stored(text, open) && { tokens }.next().is_some_and(is_cell) {
        return Some(Shape::Flat);
    }
    let list = List::read(&mut tokens, alphabet);
    // Parentheses also stand around one argument, so they are an array only around several rows.
    let may_be_call = open == "(";
    match list.end.filter(|end| !is_subscript(open) && !is_subscript(end.text))? {
        row @ Token { kind: Kind::Open, .. } if list.names == list.length => {
            let is_alike = row.text == open || open == "[" && list.names == 0;
            let first = List::read(&mut tokens, alphabet);
            let is_row = first.is_cells() && first.end.is_none_or(|end| end.kind == Kind::Close);
            let next = List::read(&mut tokens, alphabet);
            let has_second = next.end.is_some_and(|end| end.text == row.text);
            (is_alike && is_row && (has_second || !may_be_call)).then_some(Shape::Nested)
        }
        // With one cell before its semicolon, it is a repetition, such as `[0; 3]`.
        Token { kind: Kind::Semicolon, .. } if open == "[" && list.length > 1 => {
            list.is_cells().then_some(Shape::Matrix)
        }
        Token { kind: Kind::Close, .. } if list.length > usize::from(may_be_call) => {
            (2 * list.rows >= list.length).then_some(Shape::Strings)
        }
        _ => None,
    }
}

fn is_stored(text: &str, open: &str) -> bool {
    let key = before(text, open).trim_end().strip_suffix(':').unwrap_or_default();
    key.trim_end().trim_end_matches(['"', '\'']).ends_with("cells")
}

/// What stands before the next bracket, semicolon or label.
#[derive(Default)]
struct List<'t> {
    length: usize,
    /// How many are names, how many are cells or numbers, and how many are strings of cells.
    names: usize,
    cells: usize,
    rows: usize,
    end: Option<Token<'t>>,
}

impl<'t> List<'t> {
    fn read(tokens: &mut Tokens<'t>, alphabet: &Alphabet) -> Self {
        let mut list = Self::default();
        for token in tokens.filter(|token| token.kind != Kind::Comma) {
            // The first cell of a run stands for all of them.
            let (text, is_quoted) = match token.kind {
                Kind::Run(run) => (run.tokens().next().unwrap_or_default(), run.is_quoted()),
                Kind::Word | Kind::Quoted => (token.text, token.kind == Kind::Quoted),
                _ => return Self { end: Some(token), ..list },
            };
            let vote = |symbol| if alphabet.is_cell(symbol) { 1_i64 } else { -1 };
            let is_row = is_quoted && characters(text).map(vote).sum::<i64>() >= 0;
            list.length += 1;
            list.names += usize::from(token.is_name());
            list.cells += usize::from(alphabet.is_cell(text) || text.parse::<f64>().is_ok());
            list.rows += usize::from(is_row && !text.is_empty());
        }
        list
    }

    fn is_cells(&self) -> bool {
        self.cells > 0 && 2 * self.cells >= self.length
    }
}
