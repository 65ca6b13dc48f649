//! Everything that the reader can have to say.

use grid_core::Size;

use super::literal::DEEPEST;
use super::{Alphabet, MOST_BYTES, MOST_CELLS};
use crate::escape::Excerpt;

/// A cause, and the slice of the text where it shows.
#[derive(Debug)]
pub struct Problem<'t> {
    pub at: Option<&'t str>,
    pub cause: Cause,
}

impl Cause {
    pub fn at(self, at: &str) -> Problem<'_> {
        Problem { at: Some(at), cause: self }
    }

    pub fn nowhere(self) -> Problem<'static> {
        Problem { at: None, cause: self }
    }
}

/// The refusal of `token`, where `expected` should have stood.
pub fn unexpected<'t>(token: &'t str, expected: &'static str) -> Problem<'t> {
    Cause::Unexpected { found: Excerpt::new(token), expected }.at(token)
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("the input is longer than the limit of {} MiB", MOST_BYTES >> 20)]
    TooManyBytes,
    #[error("the grid has more than the limit of {MOST_CELLS} cells")]
    TooManyCells,
    #[error("brackets are nested deeper than the limit of {DEEPEST}")]
    TooDeep,
    #[error("this is not text; expected UTF-8 or UTF-16 (save a spreadsheet as CSV)")]
    NotText,
    #[error("found no grid; expected rows, or an array of arrays, whose cells are {0}")]
    NoGrid(Alphabet),
    #[error("found {found}, expected {expected}")]
    BadCell { found: Excerpt, expected: Alphabet },
    #[error("found {found}, expected {expected}")]
    Unexpected { found: Excerpt, expected: &'static str },
    #[error("this row has length {found}, expected {expected} like the first")]
    Ragged { found: usize, expected: usize },
    #[error("this row is empty, expected at least one cell")]
    EmptyRow,
    #[error("`{0}` beside digits makes this a finished map; expected the puzzle, not its answer")]
    Finished(char),
    #[error("this space may or may not be a cell; write every empty cell as `.`")]
    DoubtfulSpace,
    #[error(
        "packed cells cannot be told apart above modulus 10; separate them with spaces or commas"
    )]
    PackedAboveTen,
    #[error(
        "this may be one number or several packed cells; write it without the `.0`, or separate the cells"
    )]
    PackedFraction,
    #[error("this row is indented differently from the first; packed rows must be indented alike")]
    Indent,
    #[error(
        "a gap comes before this row, so it may begin another grid; expected one grid, with no blank lines inside"
    )]
    Gap,
    #[error("the header says {}×{}, which is more than the limit of {MOST_CELLS} cells", .0[0], .0[1])]
    HeaderTooLarge([u64; 2]),
    #[error("the header says {}×{}, but the rows below it are {}×{}", claimed[0], claimed[1], found[0], found[1])]
    HeaderDisagrees { claimed: [u64; 2], found: [usize; 2] },
    #[error("{as_header}; nor is it the first row, for then: {as_row}")]
    NeitherHeaderNorRow { as_header: Box<Cause>, as_row: Box<Cause> },
    #[error(
        "this line may be a size header or the first row; choose with --header yes or --header no"
    )]
    HeaderOrRow,
    #[error("this line may hold the first row; expected either a row alone, or no such line")]
    TitleOrRow,
    #[error(
        "the first column seems to number the rows; expected the cells alone, with no headings"
    )]
    RowNumbers,
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("this row stands outside the array of rows; expected every row at the same depth")]
    UnevenDepth,
    #[error("a second array begins here, after the one at {line}:{column}; expected only one")]
    SecondLiteral { line: usize, column: usize },
}

#[derive(Debug, thiserror::Error)]
pub enum Note {
    #[error("skipped this line as a title")]
    Title,
    #[error("skipped {0} lines as titles, from this one on")]
    Titles(usize),
    #[error(
        "read this line as a size header, which makes the grid square; --header no reads it as a row"
    )]
    TakenAsHeader,
    #[error(
        "read this line as a row, which makes the grid square; --header yes reads it as a size header"
    )]
    TakenAsRow,
    #[error("passed over the empty cells at the end of each row; the grid is {0}")]
    TrailingSeparator(Size),
    #[error("an outer row or column has only empty cells, and was kept; the grid is {0}")]
    EmptyEdge(Size),
}
