//! Writing cells with a separator, so that they can be read back.

use core::fmt::{self, Display, Formatter};

use crate::grid::{Grid, View};

/// # Writing text
///
/// `to_string` packs or aligns the cells, for people.
impl<T: Display> Grid<T> {
    /// Displays a line for each row, with `separator` between its cells whatever they are. There is no
    /// line end after the last. A width or a precision is passed on to each cell.
    ///
    /// ```
    /// use grid_core::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 2], [4, 5]])?;
    /// assert_eq!(grid.display_with(",").to_string(), "1,2\n4,5");
    ///
    /// let saved = grid.display_with(" ").to_string();
    /// assert_eq!(Grid::parse_words(&saved, |word| word.parse().ok())?, grid);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "join", alias = "to_csv", alias = "save")]
    #[must_use]
    pub fn display_with(&self, separator: &str) -> impl Display {
        self.as_view().display_with(separator)
    }
}

/// # Writing text
impl<T: Display> View<'_, T> {
    /// As [`Grid::display_with`].
    #[must_use]
    pub fn display_with(self, separator: &str) -> impl Display {
        Separated { view: self, separator }
    }
}

struct Separated<'v, 's, T> {
    view: View<'v, T>,
    separator: &'s str,
}

impl<T: Display> Display for Separated<'_, '_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, row) in self.view.rows().enumerate() {
            if index > 0 {
                f.write_str("\n")?;
            }
            for (col, cell) in row.iter().enumerate() {
                if col > 0 {
                    f.write_str(self.separator)?;
                }
                cell.fmt(f)?;
            }
        }
        Ok(())
    }
}
