//! Finding the one array of rows in a piece of code.
//!
//! A *row* is a bracket with no bracket inside, and mostly cells. The array is a bracket of rows, or
//! a flat list of strings that are mostly made of cells. Whatever encloses it is ignored.

use super::tokens::{Kind, Token, Tokens};
use crate::reader::lines::offset;
use crate::reader::problem::unexpected;
use crate::reader::report::place;
use crate::reader::{Alphabet, Cause, Problem};

/// The most brackets that may be open at once.
pub const DEEPEST: usize = 16;

/// The text from where the rows begin.
#[derive(Clone, Copy)]
pub enum Literal<'t> {
    /// It begins with the array's own bracket.
    Nested(&'t str),
    /// Bracketed rows with none around them, as a loop prints them.
    BareRows(&'t str),
}

/// What has been seen inside one open bracket.
#[derive(Default)]
struct Group<'t> {
    /// The text from the bracket on.
    start: &'t str,
    /// The word directly before the bracket.
    name: &'t str,
    /// It is not a subscript, or the value of a key or variable.
    is_element: bool,
    arrays_before: usize,
    rows: usize,
    first_row: Option<&'t str>,
    /// Its rows were made by a constructor like its own, as `intArrayOf` is like `arrayOf`.
    has_kindred_row: bool,
    holds_array: bool,
    holds_group: bool,
    /// It has a `;`, so it is code, a type or a repetition.
    is_code: bool,
    has_label: bool,
    is_after_label: bool,
    tokens: usize,
    cell_tokens: usize,
    strings: usize,
    /// Characters in strings that are cells, less those that are not.
    string_votes: i64,
}

impl Group<'_> {
    fn is_call(&self) -> bool {
        self.start.starts_with('(') && !self.name.is_empty()
    }

    /// `solve([1, 2])` passes one list, but `arrayOf(intArrayOf(1, 2))` is a grid of one row.
    fn is_array_of_rows(&self) -> bool {
        !self.is_code
            && (self.rows > 1 || self.rows == 1 && (!self.is_call() || self.has_kindred_row))
    }

    fn is_flat_list(&self) -> bool {
        self.tokens > 0 && !(self.holds_group || self.is_code || self.has_label)
    }

    fn is_list_of_strings(&self) -> bool {
        self.is_flat_list()
            && 2 * self.strings >= self.tokens
            && self.string_votes >= 0
            && !(self.is_call() && self.tokens == 1)
    }

    fn count(&mut self, token: Token<'_>, alphabet: &Alphabet) {
        let (text, times, is_quoted) = match token.kind {
            Kind::Run(run) => (run.cell(0), run.count(), run.is_quoted()),
            kind => (token.text, 1, matches!(kind, Kind::Quoted)),
        };
        let looks_like_cell = if is_quoted {
            let vote = |symbol| if alphabet.symbol(symbol).is_some() { 1 } else { -1 };
            self.strings += times;
            self.string_votes += times as i64 * text.chars().map(vote).sum::<i64>();
            text.len() == 1
        } else {
            text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
        };
        self.tokens += times;
        self.cell_tokens +=
            if looks_like_cell || alphabet.cell(text).is_some() { times } else { 0 };
    }
}

/// The open brackets, and the first two arrays found so far.
struct Finder<'t> {
    innermost: Group<'t>,
    outer: Vec<Group<'t>>,
    arrays: Vec<&'t str>,
}

pub fn locate<'t>(text: &'t str, alphabet: &Alphabet) -> Result<Option<Literal<'t>>, Problem<'t>> {
    if memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
        return Ok(None);
    }
    let mut finder = Finder { innermost: Group::default(), outer: Vec::new(), arrays: Vec::new() };
    for token in Tokens::new(text) {
        let group = &mut finder.innermost;
        match token.kind {
            Kind::Open => finder.open(text.split_at(offset(text, token.text)))?,
            Kind::Close => finder.close()?,
            Kind::Comma => group.is_after_label = false,
            Kind::Semicolon => (group.is_code, group.is_after_label) = (true, false),
            Kind::Label => (group.has_label, group.is_after_label) = (true, true),
            Kind::Word | Kind::Quoted | Kind::Run(_) => group.count(token, alphabet),
        }
    }
    while !finder.outer.is_empty() {
        finder.close()?;
    }
    let top = finder.innermost;
    let begins_with_row =
        top.first_row.is_some_and(|row| text[..offset(text, row)].trim().is_empty());
    match finder.arrays[..] {
        _ if top.rows > 1 && begins_with_row && !top.holds_array => {
            Ok(Some(Literal::BareRows(text)))
        }
        [] => Ok(None),
        [only] => match factor(&text[..offset(text, only)]) {
            Some(times) => Err(unexpected(times, "every row written out")),
            None => Ok(Some(Literal::Nested(only))),
        },
        [first, second, ..] => {
            let (line, column) = place(text, first);
            Err(Cause::SecondLiteral { line, column }.at(second))
        }
    }
}

impl<'t> Finder<'t> {
    fn open(&mut self, (before, start): (&'t str, &'t str)) -> Result<(), Problem<'t>> {
        if self.outer.len() == DEEPEST {
            return Err(Cause::TooDeep.at(start));
        }
        let name = &before[before
            .trim_end_matches(|symbol: char| symbol.is_alphanumeric() || symbol == '_')
            .len()..];
        let is_subscript = start.starts_with('[') && !name.is_empty();
        let is_element = !self.innermost.is_after_label && !is_subscript;
        let group =
            Group { start, name, is_element, arrays_before: self.arrays.len(), ..Group::default() };
        self.outer.push(std::mem::replace(&mut self.innermost, group));
        Ok(())
    }

    fn close(&mut self) -> Result<(), Problem<'t>> {
        let group = &self.innermost;
        // A bracket too many or too few leaves rows beside the array. Only a call may take both.
        if let Some(row) =
            group.first_row.filter(|_| group.holds_array && !group.is_call() && !group.is_code)
        {
            return Err(Cause::UnevenDepth.at(row));
        }
        let Some(parent) = self.outer.pop() else { return Ok(()) };
        let group = std::mem::replace(&mut self.innermost, parent);
        let parent = &mut self.innermost;
        parent.holds_group |= group.tokens > 0 || group.holds_group;

        let is_kindred = parent.is_call() && ends_like(group.name, parent.name);
        let is_conversion = group.is_call() && group.tokens == 1 && !is_kindred;
        let is_row = group.is_element
            && group.is_flat_list()
            && 2 * group.cell_tokens >= group.tokens
            && !is_conversion;
        if is_row {
            parent.rows += 1;
            parent.first_row = parent.first_row.or(Some(group.start));
            parent.has_kindred_row |= is_kindred;
        }
        // A row of quoted cells is a list of strings too, until its parent turns out to be the array.
        let is_array =
            !group.holds_array && (group.is_array_of_rows() || group.is_list_of_strings());
        if is_array {
            self.arrays.truncate(group.arrays_before);
            self.arrays.push(group.start);
            self.arrays.truncate(2);
        }
        parent.holds_array |= group.holds_array || is_array && !is_row;
        Ok(())
    }
}

/// The `*` at the end of `before`, if it multiplies what follows, as in Python's `3 * [[0, 0]]`.
fn factor(before: &str) -> Option<&str> {
    let left = before.trim_end_matches(' ').strip_suffix('*')?;
    left.trim_end_matches(' ')
        .ends_with(|last: char| last.is_alphanumeric() || last == ')')
        .then(|| &before[left.len()..][..1])
}

fn ends_like(name: &str, ending: &str) -> bool {
    let tail = name.len().checked_sub(ending.len()).and_then(|start| name.get(start..));
    tail.is_some_and(|tail| tail.eq_ignore_ascii_case(ending))
}
