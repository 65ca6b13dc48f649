//! Everything that the reader can have to say.

use grid_core::Size;

use super::alphabet::Alphabet;
use super::limits::{MAX_BYTES, MAX_CELLS, MAX_DEPTH};
use crate::escape::Excerpt;

/// Something to say, and the slice of the text that it is about.
#[derive(Debug)]
pub struct Message<'t, T> {
    pub what: T,
    pub at: Option<&'t str>,
    /// Where the other of two grids begins.
    pub other: Option<&'t str>,
}

pub type Problem<'t> = Message<'t, Cause>;

/// The refusal of `token`, where `expected` should have stood.
pub fn unexpected<'t>(token: &'t str, expected: &'static str) -> Problem<'t> {
    Cause::Unexpected { found: Excerpt::new(token), expected }.at(token)
}

pub fn bad_cell<'t>(token: &'t str, alphabet: &Alphabet) -> Problem<'t> {
    let is_symbol = !token.is_empty() && token.parse::<f64>().is_err();
    let hint = if is_symbol { "; --cells sets other symbols" } else { "" };
    Cause::BadCell { found: Excerpt::new(token), expected: alphabet.to_string().into(), hint }
        .at(token)
}

pub fn no_grid(alphabet: &Alphabet) -> Problem<'static> {
    Message { what: Cause::NoGrid(alphabet.to_string().into()), at: None, other: None }
}

pub fn two_grids<'t>(first: &'t str, second: &'t str) -> Problem<'t> {
    Message { other: Some(first), ..Cause::TwoGrids.at(second) }
}

/// Why an input is refused.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("the input is longer than the limit of {} MiB", MAX_BYTES >> 20)]
    TooManyBytes,
    #[error("the grid has more than the limit of {MAX_CELLS} cells")]
    TooManyCells,
    #[error("brackets are nested deeper than the limit of {MAX_DEPTH}")]
    TooDeep,
    #[error("this is not text; expected UTF-8 or UTF-16 (save a spreadsheet as CSV)")]
    NotText,
    #[error(
        "found no grid; expected rows, or an array of arrays, whose cells are {0}; --cells sets other symbols"
    )]
    NoGrid(Box<str>),
    #[error(
        "found code, which is not run; expected rows, or one array of arrays with every cell written out"
    )]
    Code,
    #[error("found {found}, expected {expected}{hint}")]
    BadCell { found: Excerpt, expected: Box<str>, hint: &'static str },
    #[error("found {found}, expected {expected}")]
    Unexpected { found: Excerpt, expected: &'static str },
    #[error("this row has length {found}, expected {expected} like the first")]
    Ragged { found: usize, expected: usize },
    #[error("this row is empty, expected at least one cell")]
    EmptyRow,
    #[error("this is a second {0}; expected at most one")]
    SecondEnd(&'static str),
    #[error("`{0}` beside digits makes this a finished map; expected the puzzle, not its answer")]
    Finished(char),
    #[error(
        "this space may or may not be a cell; write every empty cell as `.`, or list the space in --cells"
    )]
    DoubtfulSpace,
    #[error(
        "found a space in a packed row; if it is a cell, list it in --cells, as in --cells ' #'"
    )]
    PackedSpace,
    #[error(
        "packed cells cannot be told apart above modulus 10; separate them with spaces or commas"
    )]
    PackedAboveTen,
    #[error(
        "this may be one number or several packed cells; write it without the `.0`, or separate the cells"
    )]
    PackedFraction,
    #[error(
        "this row is indented differently from the first; packed rows must be indented alike, unless --cells lists the space"
    )]
    Indent,
    #[error(
        "a gap or a rule comes before this row, so there may be more than one grid; expected one, with none inside"
    )]
    Gap,
    #[error("found more than one grid, expected one; a second begins here")]
    TwoGrids,
    #[error("the header says {}×{}, which is more than the limit of {MAX_CELLS} cells", .0[0], .0[1])]
    HeaderTooLarge([u64; 2]),
    #[error("the header says {}×{}, but the rows below it are {found}", claimed[0], claimed[1])]
    HeaderDisagrees { claimed: [u64; 2], found: Size },
    #[error("{as_header}; nor is it the first row, for then: {as_row}")]
    NeitherHeaderNorRow { as_header: Box<Cause>, as_row: Box<Cause> },
    #[error(
        "this line may be a size header or the first row; choose with --header yes or --header no"
    )]
    HeaderOrRow,
    #[error("this line may hold the first row; expected either a row alone, or no such line")]
    TitleOrRow,
    #[error("the first column seems to number the rows; --labels both drops it with the headings")]
    RowNumbers,
    #[error("--labels is for rows of text, and this is an array or a map")]
    LabelsWithoutRows,
    #[error(
        "this may be a row of one cell, or a cell in brackets of its own; put one pair around each row"
    )]
    BracketedCells,
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("this row stands outside the array of rows; expected every row at the same depth")]
    UnevenDepth,
}

impl Cause {
    pub fn at(self, at: &str) -> Problem<'_> {
        Message { what: self, at: Some(at), other: None }
    }
}

/// What the user should know about an input that was read.
#[derive(Debug, thiserror::Error)]
pub enum Note {
    #[error("found no grid outside the comments, so read this one inside them")]
    InComments,
    #[error("skipped this line as a title")]
    Title,
    #[error("skipped {0} lines as titles, from this one on")]
    Titles(usize),
    #[error(
        "passed over these lines, though they look like a larger grid than the one that was read"
    )]
    PassedOverRows,
    #[error(
        "read this line as a size header, which makes the grid square; --header no reads it as a row"
    )]
    TakenAsHeader,
    #[error(
        "read this line as a row, though it fits the rest as a size header; --header yes reads it as one"
    )]
    TakenAsRow,
    #[error("this bracket has no partner, so rows may be missing from the array; the grid is {0}")]
    StrayBracket(Size),
    #[error("passed over this closing `0 0`")]
    ClosingZeros,
    #[error("skipped this line as headings")]
    Headings,
    #[error("dropped the first column as row numbers")]
    RowNumbers,
    #[error("the first row counts like headings, and was kept; --labels top drops it")]
    CountingRow,
    #[error("the first column counts like row numbers, and was kept; --labels left drops it")]
    CountingColumn,
    #[error("the first row and column count like labels, and were kept; --labels both drops them")]
    CountingEdges,
    #[error("read this line as a row, though it may be a rule; if it is, take it out")]
    RuleAsRow,
    #[error("passed over this line{}, though it may be a row; to keep it, put it among the rows and spell it as they do", and_more(*.more))]
    PassedOver { more: usize },
    #[error(
        "read each cell in brackets of its own as a row; for one row, put one pair around them all"
    )]
    BracketedCells,
    #[error("passed over an empty line above this row, as the header gives the size")]
    StrayGap,
    #[error("passed over the empty cells at the start of each row; the grid is {0}")]
    Margin(Size),
    #[error(
        "passed over the empty cells at the end of this row, and of any below; the grid is {0}"
    )]
    TrailingSeparator(Size),
    #[error("an outer row or column has only empty cells, and was kept; the grid is {0}")]
    EmptyEdge(Size),
}

fn and_more(count: usize) -> String {
    if count == 0 { String::new() } else { format!(" and {count} more like it") }
}

impl Note {
    pub fn at(self, at: &str) -> Message<'_, Self> {
        Message { what: self, at: Some(at), other: None }
    }
}
