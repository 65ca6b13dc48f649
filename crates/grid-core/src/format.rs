//! Writing a grid as text.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Debug, Display, Formatter};

use crate::{Grid, View};

/// One line for each row, with no line end after the last.
///
/// Cells of one character each are packed, as [`Grid::parse`] reads them. Longer ones are
/// right-aligned and spaced. A width, as in `{:3}`, is the least width of a cell, and a precision
/// is passed on to each.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.as_view(), f)
    }
}

/// As for [`Grid`].
impl<T: Display> Display for View<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let precision = f.precision();
        let text = |cell: &T| match precision {
            Some(precision) => format!("{cell:.precision$}"),
            None => format!("{cell}"),
        };
        let width = widest(*self, text).max(f.width().unwrap_or(1));
        for (index, row) in self.rows().enumerate() {
            f.write_str(if index > 0 { "\n" } else { "" })?;
            write_row(f, row.iter().map(text), width, if width > 1 { " " } else { "" })?;
        }
        Ok(())
    }
}

/// The size, then one aligned line for each row.
impl<T: Debug> Debug for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        debug("Grid", self.as_view(), f)
    }
}

impl<T: Debug> Debug for View<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        debug("View", *self, f)
    }
}

fn debug<T: Debug>(name: &str, view: View<'_, T>, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{name} {} [", view.size())?;
    if view.iter().len() > 0 {
        let text = |cell: &T| format!("{cell:?}");
        let width = widest(view, text);
        for row in view.rows() {
            f.write_str("\n    [")?;
            write_row(f, row.iter().map(text), width, ", ")?;
            f.write_str("],")?;
        }
        f.write_str("\n")?;
    }
    f.write_str("]")
}

fn widest<T>(view: View<'_, T>, text: impl Fn(&T) -> String) -> usize {
    view.iter().map(|cell| text(cell).chars().count()).max().unwrap_or(0)
}

fn write_row(
    f: &mut Formatter<'_>,
    cells: impl Iterator<Item = String>,
    width: usize,
    gap: &str,
) -> fmt::Result {
    for (index, cell) in cells.enumerate() {
        // Not `{:>width$}`, which panics past 65,535.
        let padding = " ".repeat(width.saturating_sub(cell.chars().count()));
        write!(f, "{}{padding}{cell}", if index > 0 { gap } else { "" })?;
    }
    Ok(())
}
