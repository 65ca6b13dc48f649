//! Finding the one array of rows in a piece of code.
//!
//! A *row* is a bracket with no bracket inside, and mostly cells. The array is a bracket of rows, or
//! a flat list of strings that are mostly made of cells. Whatever encloses it is ignored.

use super::tokens::{Kind, Token, Tokens, are_partners};
use crate::reader::alphabet::{Alphabet, Evidence};
use crate::reader::limits::MAX_DEPTH;
use crate::reader::problem::{Cause, Problem, two_grids, unexpected};
use crate::reader::slices::{characters, offset, spanning};

#[derive(Clone, Copy)]
pub struct Literal<'t> {
    /// With its own brackets, if it has them.
    pub text: &'t str,
    pub shape: Shape,
    /// The first bracket in the whole text that has no partner.
    pub stray_bracket: Option<&'t str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// Rows in a bracket: `[[0, 1], [1, 0]]` or `["01", "10"]`.
    Nested,
    /// Bracketed rows with no bracket around them, as a loop prints them.
    BareRows,
    /// Rows parted by semicolons in one bracket: `[0 1; 1 0]`.
    Matrix,
}

/// What has been seen inside one open bracket.
#[derive(Default)]
struct Group<'t> {
    /// The opening bracket.
    bracket: &'t str,
    /// The word directly before the bracket.
    name: &'t str,
    /// Whether it could be a row: it is not a subscript, or the value of a key or a variable.
    is_element: bool,
    /// How many arrays had been found when it opened.
    arrays_before: usize,
    /// How many of the groups directly inside it are rows, and the first one's bracket.
    rows: usize,
    first_row: Option<&'t str>,
    /// Whether a row was made by a constructor like its own, as `intArrayOf` is like `arrayOf`.
    has_row_of_like_name: bool,
    holds_array: bool,
    holds_group: bool,
    /// A `;` makes it code, a type, a repetition or a matrix.
    has_semicolon: bool,
    /// Whether it has an `=` or a `:`, and whether one has come since the last `,` or `;`.
    has_label: bool,
    is_after_label: bool,
    /// How many words and strings are directly inside it, and how many of them look like cells.
    tokens: usize,
    cell_tokens: usize,
    strings: usize,
    /// The characters in its strings that are cells, less those that are not.
    string_votes: i64,
}

impl Group<'_> {
    fn is_call(&self) -> bool {
        self.bracket == "(" && !self.name.is_empty()
    }

    /// `solve([1, 2])` passes one list, but `arrayOf(intArrayOf(1, 2))` is a grid of one row.
    fn is_array_of_rows(&self) -> bool {
        !self.has_semicolon
            && (self.rows > 1 || self.rows == 1 && (!self.is_call() || self.has_row_of_like_name))
    }

    fn is_flat_list(&self) -> bool {
        self.tokens > 0 && !(self.holds_group || self.has_semicolon || self.has_label)
    }

    fn is_list_of_strings(&self) -> bool {
        self.is_flat_list()
            && 2 * self.strings >= self.tokens
            && self.string_votes >= 0
            && !(self.is_call() && self.tokens == 1)
    }

    fn is_mostly_cells(&self) -> bool {
        2 * self.cell_tokens >= self.tokens
    }

    /// Two rows of two cells are the least that cannot be a repetition, such as `[0; 3]`.
    fn is_matrix(&self) -> bool {
        self.has_semicolon
            && !self.holds_group
            && !self.has_label
            && self.tokens >= 4
            && self.is_mostly_cells()
    }

    fn count(&mut self, token: Token<'_>, alphabet: &Alphabet, evidence: Evidence) {
        // The first cell of a run stands for all of them.
        let (text, times, is_quoted) = match token.kind {
            Kind::Run(run) => {
                (run.tokens().next().unwrap_or_default(), run.max_count(), run.is_quoted())
            }
            kind => (token.text, 1, matches!(kind, Kind::Quoted)),
        };
        self.tokens += times;
        if is_quoted {
            let vote = |symbol| if alphabet.is_cell(symbol, evidence) { 1 } else { -1 };
            self.strings += times;
            self.string_votes += times as i64 * characters(text).map(vote).sum::<i64>();
        }
        // A wrong cell counts too, so that it is reported instead of hiding its array.
        let looks_like_cell = if is_quoted {
            text.len() == 1
        } else {
            text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
        };
        if looks_like_cell || alphabet.is_cell(text, evidence) {
            self.cell_tokens += times;
        }
    }
}

/// The open brackets, and the first two arrays found so far.
struct Finder<'t> {
    text: &'t str,
    evidence: Evidence,
    innermost: Group<'t>,
    outer: Vec<Group<'t>>,
    arrays: Vec<(&'t str, Shape)>,
    stray_bracket: Option<&'t str>,
}

/// The one array in `text`. A matrix is weak evidence, as code is full of semicolons.
pub fn locate<'t>(
    text: &'t str,
    alphabet: &Alphabet,
    evidence: Evidence,
) -> Result<Option<Literal<'t>>, Problem<'t>> {
    if memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
        return Ok(None);
    }
    let mut finder = Finder {
        text,
        evidence,
        innermost: Group::default(),
        outer: Vec::new(),
        arrays: Vec::new(),
        stray_bracket: None,
    };
    for token in Tokens::new(text) {
        let group = &mut finder.innermost;
        match token.kind {
            Kind::Open => finder.open(token.text)?,
            Kind::Close => finder.close(token.text)?,
            Kind::Comma => group.is_after_label = false,
            Kind::Semicolon => {
                group.has_semicolon = true;
                group.is_after_label = false;
            }
            Kind::Label => {
                group.has_label = true;
                group.is_after_label = true;
            }
            Kind::Word | Kind::Quoted | Kind::Run(_) => group.count(token, alphabet, evidence),
        }
    }
    while !finder.outer.is_empty() {
        finder.close(&text[text.len()..])?;
    }

    let stray_bracket = finder.stray_bracket;
    let top = finder.innermost;
    let before = |part| &text[..offset(text, part)];
    let begins_with_row = top.first_row.is_some_and(|row| before(row).trim().is_empty());
    if top.rows > 1 && begins_with_row && !top.holds_array {
        return Ok(Some(Literal { text, shape: Shape::BareRows, stray_bracket }));
    }
    match finder.arrays[..] {
        [] => Ok(None),
        [(array, shape)] => match factor(before(array)) {
            Some(times) => Err(unexpected(times, "every row written out")),
            None => Ok(Some(Literal { text: array, shape, stray_bracket })),
        },
        [(first, _), (second, _), ..] => Err(two_grids(first, second)),
    }
}

impl<'t> Finder<'t> {
    fn open(&mut self, bracket: &'t str) -> Result<(), Problem<'t>> {
        if self.outer.len() == MAX_DEPTH {
            return Err(Cause::TooDeep.at(bracket));
        }
        let before = &self.text[..offset(self.text, bracket)];
        let before_name =
            before.trim_end_matches(|symbol: char| symbol.is_alphanumeric() || symbol == '_');
        let name = &before[before_name.len()..];
        let is_subscript = bracket == "[" && !name.is_empty();
        let is_element = !self.innermost.is_after_label && !is_subscript;
        let group = Group {
            bracket,
            name,
            is_element,
            arrays_before: self.arrays.len(),
            ..Group::default()
        };
        self.outer.push(std::mem::replace(&mut self.innermost, group));
        Ok(())
    }

    /// `bracket` is empty at the end of the text.
    fn close(&mut self, bracket: &'t str) -> Result<(), Problem<'t>> {
        let group = &self.innermost;
        if !are_partners(group.bracket, bracket) {
            let stray = if bracket.is_empty() { group.bracket } else { bracket };
            self.stray_bracket.get_or_insert(stray);
        }
        // A bracket too many or too few leaves rows beside the array. Only a call may take both.
        if let Some(row) = group.first_row
            && group.holds_array
            && !group.is_call()
            && !group.has_semicolon
        {
            return Err(Cause::UnevenDepth.at(row));
        }
        let Some(parent) = self.outer.pop() else { return Ok(()) };
        let group = std::mem::replace(&mut self.innermost, parent);
        let parent = &mut self.innermost;
        parent.holds_group |= group.tokens > 0 || group.holds_group;

        let has_like_name = parent.is_call() && ends_like(group.name, parent.name);
        let is_conversion = group.is_call() && group.tokens == 1 && !has_like_name;
        let is_row =
            group.is_element && group.is_flat_list() && group.is_mostly_cells() && !is_conversion;
        if is_row {
            parent.rows += 1;
            parent.first_row = parent.first_row.or(Some(group.bracket));
            parent.has_row_of_like_name |= has_like_name;
        }

        let is_nested =
            !group.holds_array && (group.is_array_of_rows() || group.is_list_of_strings());
        let is_matrix = self.evidence == Evidence::Weak && !bracket.is_empty() && group.is_matrix();
        if is_nested || is_matrix {
            // A row of quoted cells is a list of strings too, until its parent turns out to be the array.
            self.arrays.truncate(group.arrays_before);
            let shape = if is_matrix { Shape::Matrix } else { Shape::Nested };
            self.arrays.push((spanning(self.text, group.bracket, bracket), shape));
            self.arrays.truncate(2);
        }
        parent.holds_array |= group.holds_array || is_matrix || is_nested && !is_row;
        Ok(())
    }
}

/// The `*` at the end of `before`, if it multiplies what follows, as in Python's `3 * [[0, 0]]`.
fn factor(before: &str) -> Option<&str> {
    let left = before.trim_end_matches(' ').strip_suffix('*')?;
    let has_operand =
        left.trim_end_matches(' ').ends_with(|last: char| last.is_alphanumeric() || last == ')');
    has_operand.then(|| &before[left.len()..][..1])
}

fn ends_like(name: &str, ending: &str) -> bool {
    let tail = name.len().checked_sub(ending.len()).and_then(|start| name.get(start..));
    tail.is_some_and(|tail| tail.eq_ignore_ascii_case(ending))
}
