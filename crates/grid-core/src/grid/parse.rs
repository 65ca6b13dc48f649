//! Reading a grid from text.

use alloc::vec::Vec;
use core::iter;
use core::str::FromStr;

use crate::geometry::Size;
use crate::grid::{Grid, ParseError, room_for};

/// # Parsing text
///
/// A `Grid<char>` is `text.parse()`.
impl<T> Grid<T> {
    /// Reads one row from each line and one cell from each character. O(length of the text).
    ///
    /// Lines end in `\n` or `\r\n`, which the last may lack. A byte-order mark is passed over, and
    /// so are empty lines before and after the rows. Spaces are cells like any other. Text of only
    /// empty lines is a grid with that many rows and no column.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let digits = |text| Grid::parse(text, |symbol| symbol.to_digit(10));
    /// assert_eq!(digits("\n12\n34\n\n").unwrap().as_slice(), [1, 2, 3, 4]);
    /// assert_eq!(digits("12\n3x").unwrap_err().to_string(), "line 2, column 2: 'x' is not a cell");
    /// ```
    ///
    /// # Errors
    ///
    /// At the first character for which `cell` returns `None`, or row of another length.
    pub fn parse(text: &str, mut cell: impl FnMut(char) -> Option<T>) -> Result<Self, ParseError> {
        let read_row =
            |line, row: &str, cells: &mut _| read_symbols(line, row.chars(), cells, &mut cell);
        Self::parse_rows(text, Vec::new(), str::is_empty, read_row, |_, index| index + 1)
    }

    /// As [`parse`](Self::parse), but a row that is shorter than the longest is read as if it went on with `pad`.
    /// Use it for levels whose trailing spaces were left out. `cell` is called for the padding too, and an empty line
    /// between the rows is a whole row of it. O(cells).
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let level = Grid::parse_padded("###\n#@$.#\n#", ' ', Some)?;
    /// assert_eq!(level.to_string(), "###  \n#@$.#\n#    ");
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the first character for which `cell` returns `None`, or if there is no memory for the padded rows.
    #[doc(alias = "ragged", alias = "jagged")]
    pub fn parse_padded(
        text: &str,
        pad: char,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseError> {
        let rows = without_mark(text).trim_matches(['\r', '\n']).lines();
        let size = Size::new(
            rows.count(),
            without_mark(text).lines().map(|row| row.chars().count()).max().unwrap_or(0),
        );
        let cells = room_for(size).map_err(|_| ParseError::TooLarge { size })?;
        let read_row = |line, row: &str, cells: &mut _| {
            read_symbols(
                line,
                row.chars().chain(iter::repeat(pad)).take(size.cols),
                cells,
                &mut cell,
            )
        };
        Self::parse_rows(text, cells, str::is_empty, read_row, |_, index| index + 1)
    }

    /// As [`parse`](Self::parse), with a cell for each word. White space parts the words, and a
    /// line of only white space counts as empty.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let card: Grid<u8> = Grid::parse_words("22 13\n 8  2", |word| word.parse().ok())?;
    /// assert_eq!(card.as_slice(), [22, 13, 8, 2]);
    /// # Ok::<(), grid_core::ParseError>(())
    /// ```
    ///
    /// It reads back what [`display_with(" ")`](Self::display_with) writes of numbers or words.
    ///
    /// # Errors
    ///
    /// At the first word for which `cell` returns `None`, or row of another length.
    #[doc(alias = "split_whitespace")]
    pub fn parse_words<'a>(
        text: &'a str,
        mut cell: impl FnMut(&'a str) -> Option<T>,
    ) -> Result<Self, ParseError> {
        let read_row = |line, words: &'a str, cells: &mut Vec<T>| {
            for (index, word) in words.split_whitespace().enumerate() {
                let Some(value) = cell(word) else {
                    let column = column_of_word(words, index);
                    return Err(ParseError::BadWord { line, column, found: word.into() });
                };
                cells.push(value);
            }
            Ok(())
        };
        Self::parse_rows(text, Vec::new(), |line| line.trim().is_empty(), read_row, column_of_word)
    }

    /// Has `read_row` append each numbered line to `cells`, which is empty. `column_of` finds a cell in its line.
    fn parse_rows<'a>(
        text: &'a str,
        mut cells: Vec<T>,
        is_empty: fn(&str) -> bool,
        mut read_row: impl FnMut(usize, &'a str, &mut Vec<T>) -> Result<(), ParseError>,
        column_of: fn(&str, usize) -> usize,
    ) -> Result<Self, ParseError> {
        let mut lines = without_mark(text).lines();
        let empty_before = lines.clone().take_while(|line| is_empty(line)).count();
        while lines.clone().next_back().is_some_and(is_empty) {
            lines.next_back();
        }

        let mut size = Size::default();
        for (line, row) in (1..).zip(lines).skip(empty_before) {
            let before = cells.len();
            read_row(line, row, &mut cells)?;
            let found = cells.len() - before;
            let expected = size.cols;
            if size.rows > 0 && found != expected {
                let column = column_of(row, found.min(expected));
                return Err(ParseError::Ragged { line, column, expected, found });
            }
            size = Size::new(size.rows + 1, found);
        }
        if cells.is_empty() {
            size.rows = empty_before;
        }
        Ok(Self { size, cells })
    }
}

/// Passes over a byte-order mark.
fn without_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

#[inline]
fn read_symbols<T>(
    line: usize,
    symbols: impl Iterator<Item = char>,
    cells: &mut Vec<T>,
    cell: &mut impl FnMut(char) -> Option<T>,
) -> Result<(), ParseError> {
    for (column, found) in (1..).zip(symbols) {
        match cell(found) {
            Some(value) => cells.push(value),
            None => return Err(ParseError::BadCell { line, column, found }),
        }
    }
    Ok(())
}

/// The column at which word number `index` begins, or the one after the line if there is none.
fn column_of_word(line: &str, index: usize) -> usize {
    let start = match line.split_whitespace().nth(index) {
        Some(word) => word.as_ptr().addr() - line.as_ptr().addr(),
        None => line.len(),
    };
    line[..start].chars().count() + 1
}

impl FromStr for Grid<char> {
    type Err = ParseError;

    /// [`Grid::parse`], with every character as a cell but a stray `\r`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, |symbol| (symbol != '\r').then_some(symbol))
    }
}
