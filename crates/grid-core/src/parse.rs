//! Reading a grid from text.

use core::str::FromStr;

use crate::{Grid, ParseError, Size};

impl<T> Grid<T> {
    /// Reads one row from each line and one cell from each character. O(length of the text).
    ///
    /// Lines end in `\n` or `\r\n`, which the last may lack. Nothing is trimmed or skipped, and
    /// empty text is the 0×0 grid.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let digits = |text| Grid::parse(text, |symbol| symbol.to_digit(10));
    /// assert_eq!(digits("12\n34\n").unwrap().as_slice(), [1, 2, 3, 4]);
    /// assert_eq!(digits("12\n3x").unwrap_err().to_string(), "line 2, column 2: 'x' is not a cell");
    /// ```
    ///
    /// # Errors
    ///
    /// At the first character for which `cell` returns `None`, or line of another length.
    pub fn parse(text: &str, mut cell: impl FnMut(char) -> Option<T>) -> Result<Self, ParseError> {
        let mut grid = Self::default();
        for (line, symbols) in (1..).zip(text.lines()) {
            let before = grid.len();
            for (column, found) in (1..).zip(symbols.chars()) {
                grid.cells.push(cell(found).ok_or(ParseError::BadCell { line, column, found })?);
            }
            let (found, expected) = (grid.len() - before, grid.width());
            if line > 1 && found != expected {
                let column = found.min(expected) + 1;
                return Err(ParseError::Ragged { line, column, expected, found });
            }
            grid.size = Size::new(line, found);
        }
        Ok(grid)
    }
}

impl FromStr for Grid<char> {
    type Err = ParseError;

    /// [`Grid::parse`], with every character as a cell but a stray `\r`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, |symbol| (symbol != '\r').then_some(symbol))
    }
}
