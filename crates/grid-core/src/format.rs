//! Writing a grid as text.

use alloc::string::String;
use core::fmt::{self, Debug, Display, Formatter, Write};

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
        let write_cell = |text: &mut String, cell: &T| match precision {
            Some(precision) => write!(text, "{cell:.precision$}"),
            None => write!(text, "{cell}"),
        };
        let min_width = f.width().unwrap_or(1);
        if min_width <= 1
            && let Some(text) = packed(*self, write_cell)
        {
            return f.write_str(&text);
        }
        let width = widest(*self, write_cell)?.max(min_width);
        for (index, row) in self.rows().enumerate() {
            f.write_str(if index > 0 { "\n" } else { "" })?;
            write_row(f, row, write_cell, width, if width > 1 { " " } else { "" })?;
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
        let write_cell = |text: &mut String, cell: &T| write!(text, "{cell:?}");
        let width = widest(view, write_cell)?;
        for row in view.rows() {
            f.write_str("\n    [")?;
            write_row(f, row, write_cell, width, ", ")?;
            f.write_str("],")?;
        }
        f.write_str("\n")?;
    }
    f.write_str("]")
}

/// The whole text, if each cell has one character. That spares the usual case a pass to measure.
fn packed<T>(
    view: View<'_, T>,
    write_cell: impl Fn(&mut String, &T) -> fmt::Result,
) -> Option<String> {
    let mut text = String::new();
    for (index, row) in view.rows().enumerate() {
        if index > 0 {
            text.push('\n');
        }
        for cell in row {
            let start = text.len();
            write_cell(&mut text, cell).ok()?;
            if text.len() != start + 1 && text[start..].chars().count() != 1 {
                return None;
            }
        }
    }
    Some(text)
}

/// The most characters that a cell takes.
fn widest<T>(
    view: View<'_, T>,
    write_cell: impl Fn(&mut String, &T) -> fmt::Result,
) -> Result<usize, fmt::Error> {
    let mut text = String::new();
    let mut widest = 0;
    for cell in view {
        text.clear();
        write_cell(&mut text, cell)?;
        widest = widest.max(text.chars().count());
    }
    Ok(widest)
}

fn write_row<T>(
    f: &mut Formatter<'_>,
    row: &[T],
    write_cell: impl Fn(&mut String, &T) -> fmt::Result,
    width: usize,
    gap: &str,
) -> fmt::Result {
    let mut text = String::new();
    for (index, cell) in row.iter().enumerate() {
        text.clear();
        write_cell(&mut text, cell)?;
        if index > 0 {
            f.write_str(gap)?;
        }
        // Not `{:>width$}`, which panics past 65,535.
        for _ in text.chars().count()..width {
            f.write_char(' ')?;
        }
        f.write_str(&text)?;
    }
    Ok(())
}
