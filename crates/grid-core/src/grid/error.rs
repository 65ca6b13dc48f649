//! What can go wrong in building a grid.

use alloc::string::String;

use crate::geometry::{Pos, Size};

/// Why cells do not make a grid of the shape asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There would be more than `isize::MAX` cells, or their memory cannot be had.
    #[error("a {size} grid is too large")]
    TooLarge {
        /// The size asked for, or the size that cannot grow.
        size: Size,
    },
    /// The number of cells is not rows × columns.
    #[error("{found} cells do not make a {size} grid")]
    CellCount {
        /// The size asked for.
        size: Size,
        /// The number of cells given.
        found: usize,
    },
    /// A row is longer or shorter than the grid is wide.
    #[error("row {row} has length {found}, expected {expected}")]
    RowLength {
        /// The row, from 0.
        row: usize,
        /// The grid's width.
        expected: usize,
        /// The row's length.
        found: usize,
    },
    /// A column is longer or shorter than the grid is high.
    #[error("column {col} has length {found}, expected {expected}")]
    ColLength {
        /// The column, from 0.
        col: usize,
        /// The grid's height.
        expected: usize,
        /// The column's length.
        found: usize,
    },
    /// A row or column was to be inserted beyond the end.
    #[error("cannot insert at {at} in a {size} grid")]
    OutOfRange {
        /// Where the new row or column would have begun.
        at: Pos,
        /// The grid's size.
        size: Size,
    },
    /// An [`Edge`](crate::Edge) or [`scaled`](crate::Grid::scaled) was to repeat the cells of a grid that
    /// has none.
    #[error("a {size} grid has no cell to repeat")]
    NothingToRepeat {
        /// The grid's size.
        size: Size,
    },
    /// A [`Search`](crate::Search) would have 2³² states or more, or their memory cannot be had.
    #[error("{size} cells in {layers} layer(s) are too many states to search")]
    TooManyStates {
        /// The grid's size.
        size: Size,
        /// The number of states in each cell.
        layers: usize,
    },
    /// The rows of a view of a slice would overlap.
    #[error("a stride of {stride} is less than the width of a {size} view")]
    StrideTooShort {
        /// The size asked for.
        size: Size,
        /// The stride asked for.
        stride: usize,
    },
    /// A slice ends before the last cell of a view of it.
    #[error(
        "a {size} view with a stride of {stride} needs {needed} cells, but the slice has {found}"
    )]
    SliceTooShort {
        /// The size asked for.
        size: Size,
        /// The stride asked for.
        stride: usize,
        /// The number of cells up to the end of the last row.
        needed: usize,
        /// The slice's length.
        found: usize,
    },
}

/// Why text is not a grid. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A character stands for no cell.
    #[error("line {line}, column {column}: {found:?} is not a cell")]
    BadCell {
        /// The character's line.
        line: usize,
        /// The character's column.
        column: usize,
        /// The character.
        found: char,
    },
    /// A line is longer or shorter than the first row.
    #[error(
        "line {line}, column {column}: the row has length {found}, expected {expected} \
         (`Grid::parse_padded` reads uneven rows of characters)"
    )]
    Ragged {
        /// The line.
        line: usize,
        /// The column of the first missing or extra cell.
        column: usize,
        /// The number of cells in the first row.
        expected: usize,
        /// The number of cells in this line.
        found: usize,
    },
    /// A word stands for no cell.
    #[error("line {line}, column {column}: {found:?} is not a cell")]
    BadWord {
        /// The word's line.
        line: usize,
        /// The column of its first character.
        column: usize,
        /// The word.
        found: String,
    },
    /// There is no memory for the rows that [`parse_padded`](crate::Grid::parse_padded) would make.
    #[error("a {size} grid is too large")]
    TooLarge {
        /// The number of rows, and the length of the longest.
        size: Size,
    },
}
