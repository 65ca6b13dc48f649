//! Array literals of any language, in one pass over their `tokens`.
//!
//! Code or JSON is passed over until a bracket `opens` an array. From there on, every token must
//! be accounted for. The code after it is searched in the same way, as it may hold a second.

mod opening;
mod tokens;

use super::alphabet::Alphabet;
use super::around::number::numbers;
use super::cells::{Cells, Found};
use super::limits::MAX_DEPTH;
use super::message::{CODE, Result, refuse, two_grids, unexpected};
use super::slices::{above, after, before, offset, spanning, trim};
use opening::{Shape, opens};
pub use tokens::Tokens;
use tokens::{Kind, Token, are_partners};

const ONE_ROW: &str = "this array has one row and stands in code, so it may be a queue and no grid; if it is the grid, take out the code";
const CHANGED: &str =
    "this may change the array, and no code is run; write out the grid that the code makes";

/// Reads the one array among `tokens`, if they have any.
pub fn find<'t>(mut tokens: Tokens<'t>, alphabet: &'t Alphabet) -> Result<'t, Option<Found<'t>>> {
    let text = tokens.rest;
    if memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
        return Ok(None);
    }
    let mut found: Option<Found<'t>> = None;
    let mut open: Vec<&str> = Vec::new();
    let mut stray = None;
    while let Some(Token { kind, text: bracket }) = tokens.next() {
        if kind == Kind::Close {
            let partner = open.pop_if(|last| are_partners(last, bracket));
            // Prose has `1)` and `:)`.
            let is_prose = bracket == ")" && open.is_empty();
            stray = stray.or((partner.is_none() && !is_prose).then_some(bracket));
            if let Some((partner, array)) = partner.zip(found.as_ref())
                && offset(text, partner) < offset(text, array.extent)
            {
                check_unchanged(tokens.rest)?;
            }
        }
        if kind != Kind::Open {
            continue;
        }
        let left_of = |row| &before(text, row)[above(text, row).len()..];
        let is_bare = |row: &Found<'t>| open.is_empty() && trim(left_of(row.extent)).is_empty();
        match (opens(text, bracket, tokens, alphabet), &found) {
            (None, _) if open.len() < MAX_DEPTH => open.push(bracket),
            (None, _) => return refuse(bracket, format!("this is over {MAX_DEPTH} brackets deep")),
            // Rows such as `['1', '.']`, each on its own line, are a table.
            (Some(Shape::Strings), Some(first)) if is_bare(first) => return Ok(None),
            (Some(_), Some(first)) => return two_grids(bracket, first.extent),
            (Some(shape), None) => {
                let cells = Cells::new(text, alphabet);
                let array = Reader { text, tokens: &mut tokens, cells }.read(bracket, shape)?;
                check_alone(text, array.extent, open.last().copied())?;
                check_unchanged(tokens.rest)?;
                let lead = left_of(bracket).trim_end_matches(' ');
                let is_apart =
                    open.is_empty() && (lead.is_empty() || lead.ends_with([':', '|', '\t', '`']));
                if array.grid.height() == 1 && !(is_apart || tokens.is_json || shape == Shape::Flat)
                {
                    return refuse(bracket, ONE_ROW);
                }
                found = Some(array);
            }
        }
    }
    match stray.filter(|_| found.is_some()) {
        Some(stray) => refuse(stray, "this bracket has no partner, so rows may be missing"),
        None => Ok(found),
    }
}

/// Whether a comment or a string has an array in it, right or wrong.
pub fn holds_array(remark: &str, alphabet: &Alphabet) -> bool {
    let code = remark.replace(['#', '/', '*'], " ");
    let tokens = Tokens { rest: code.trim_matches([' ', '"']), is_json: false };
    !matches!(find(tokens, alphabet), Ok(None))
}

/// Refuses an `array` that is not all of the grid: it is multiplied, as in `3 * [[0, 0]]`, or
/// transposed, or has other elements beside it in the list that the `outer` bracket opens.
fn check_alone<'t>(text: &str, array: &'t str, outer: Option<&str>) -> Result<'t, ()> {
    let (left, right) = (before(text, array), after(text, array));
    let is_multiplied = trim(left).ends_with('*') || trim(right).starts_with('*');
    let is_transposed = right.starts_with('\'') && !left.ends_with('\'');
    let is_only = left.trim_end().ends_with('[') && right.trim_start().starts_with(']');
    let is_part = outer == Some("[") && !is_only;
    if is_multiplied || is_transposed || is_part { refuse(array, CODE) } else { Ok(()) }
}

/// Refuses a method or a subscript at the start of `rest`, which follows an array or a call around it.
fn check_unchanged(rest: &str) -> Result<'_, ()> {
    let member = rest.trim_start().strip_prefix('.').unwrap_or_default();
    let is_attached = rest.starts_with('[') || member.starts_with(char::is_alphabetic);
    if is_attached { refuse(rest.trim_start(), CHANGED) } else { Ok(()) }
}

struct Reader<'t, 'a> {
    text: &'t str,
    tokens: &'a mut Tokens<'t>,
    cells: Cells<'t>,
}

impl<'t> Reader<'t, '_> {
    fn read(mut self, open: &'t str, shape: Shape) -> Result<'t, Found<'t>> {
        match shape {
            Shape::Nested | Shape::Strings => self.read_rows(open)?,
            Shape::Matrix | Shape::Flat => self.read_row(open, shape)?,
        }
        let array = spanning(self.text, open, &self.tokens.rest[..0]);
        if shape == Shape::Flat {
            let around = || numbers(before(self.text, array)).chain(numbers(self.tokens.rest));
            let side = |name| Some(around().find(|number| number.name == name)?.value());
            self.cells.fold(side("rows").zip(side("cols")), array)?;
        }
        self.cells.finish(array)
    }

    /// The next token inside the bracket `open`, or `None` at its end.
    #[inline]
    fn next_inside(&mut self, open: &'t str) -> Result<'t, Option<Token<'t>>> {
        match self.tokens.next() {
            None => refuse(open, "this bracket is never closed"),
            Some(Token { kind: Kind::Close, text }) if are_partners(open, text) => Ok(None),
            token => Ok(token),
        }
    }

    fn read_rows(&mut self, open: &'t str) -> Result<'t, ()> {
        // A constructor before a row, such as `vec!` or `new int[]`.
        let mut name = None;
        let mut is_after_row = false;
        while let Some(token) = self.next_inside(open)? {
            match token.kind {
                Kind::Word if token.is_name() => name = name.or(Some(token.text)),
                Kind::Open => {
                    self.read_row(token.text, Shape::Nested)?;
                    name = None;
                }
                Kind::Quoted if name.is_none() => self.read_string(token.text)?,
                Kind::Run(run) if name.is_none() && run.is_quoted() => {
                    run.tokens().try_for_each(|row| self.read_string(row))?;
                }
                Kind::Comma if is_after_row => {}
                _ => return unexpected(name.unwrap_or(token.text), "a row"),
            }
            is_after_row = name.is_none() && token.kind != Kind::Comma;
        }
        name.map_or(Ok(()), |name| unexpected(name, "a row"))
    }

    /// Reads the cells inside `open`. In a matrix, a semicolon ends each row.
    fn read_row(&mut self, open: &'t str, shape: Shape) -> Result<'t, ()> {
        let mut last = Kind::Comma;
        while let Some(token) = self.next_inside(open)? {
            match token.kind {
                Kind::Word | Kind::Quoted => self.cells.push_token(token.text)?,
                Kind::Run(run) => self.cells.push_run(run)?,
                Kind::Comma if !matches!(last, Kind::Comma) => {}
                Kind::Semicolon if shape == Shape::Matrix => self.cells.end_row(token.text)?,
                _ => return unexpected(token.text, "a cell"),
            }
            last = token.kind;
        }
        if matches!(last, Kind::Semicolon) { Ok(()) } else { self.cells.end_row(open) }
    }

    fn read_string(&mut self, row: &'t str) -> Result<'t, ()> {
        if self.cells.alphabet.has_symbol('\\') && row.contains('\\') {
            return refuse(
                row,
                "this backslash may be a cell or an escape; give the rows without quotes",
            );
        }
        self.cells.push_packed(row)?;
        self.cells.end_row(row)
    }
}
