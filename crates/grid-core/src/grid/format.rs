//! Writing a grid as text.

mod packed;
mod separated;

use alloc::string::String;
use core::fmt::{self, Debug, Display, Formatter, Write};

use crate::grid::{Grid, View, ViewMut};
use packed::packed;

/// One line for each row, with no line end after the last. It is for people: to save numbers, use
/// [`Grid::display_with`].
///
/// Cells of one character each are packed, as [`Grid::parse`] reads them. Longer ones are
/// right-aligned and spaced. A width, as in `{:3}`, is the least width of a cell, and a precision
/// is passed on to each. The whole text is built in memory before it is written.
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.as_view(), f)
    }
}

/// As for [`Grid`].
impl<T: Display> Display for View<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let precision = f.precision();
        let min_width = f.width().unwrap_or(1).max(1);
        if min_width == 1
            && precision.is_none()
            && let Some(text) = packed(*self)
        {
            return f.write_str(&text);
        }
        let write_cell = |text: &mut String, cell: &T| match precision {
            Some(precision) => write!(text, "{cell:.precision$}"),
            None => write!(text, "{cell}"),
        };
        let gap = |width| if width > 1 { " " } else { "" };
        f.write_str(&aligned(*self, write_cell, min_width, gap, "\n")?)
    }
}

/// As for [`Grid`].
impl<T: Display> Display for ViewMut<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.as_view(), f)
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

impl<T: Debug> Debug for ViewMut<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        debug("ViewMut", self.as_view(), f)
    }
}

fn debug<T: Debug>(name: &str, view: View<'_, T>, f: &mut Formatter<'_>) -> fmt::Result {
    write!(f, "{name} {} [", view.size())?;
    if !view.is_empty() {
        let write_cell = |text: &mut String, cell: &T| write!(text, "{cell:?}");
        let rows = aligned(view, write_cell, 0, |_| ", ", "],\n    [")?;
        write!(f, "\n    [{rows}],\n")?;
    }
    f.write_str("]")
}

/// The cells, right-aligned to the widest or to `min_width`. `gap` gives what parts two cells of a
/// width. The text is written a second time if a cell turns out to be wider than `min_width`.
fn aligned<T>(
    view: View<'_, T>,
    write_cell: impl Fn(&mut String, &T) -> fmt::Result,
    min_width: usize,
    gap: fn(usize) -> &'static str,
    row_gap: &str,
) -> Result<String, fmt::Error> {
    let write = |width: usize| {
        let cell_gap = gap(width);
        let spaces = " ".repeat(width);
        let mut text = String::new();
        let mut widest = 0;
        for (index, row) in view.rows().enumerate() {
            if index > 0 {
                text.push_str(row_gap);
            }
            for (col, cell) in row.iter().enumerate() {
                if col > 0 && !cell_gap.is_empty() {
                    text.push_str(cell_gap);
                }
                let start = text.len();
                write_cell(&mut text, cell)?;
                // Counting characters is slow, and one byte is the usual case.
                let length =
                    if text.len() == start + 1 { 1 } else { text[start..].chars().count() };
                if length < width {
                    text.insert_str(start, &spaces[length..]);
                }
                widest = widest.max(length);
            }
        }
        Ok((text, widest))
    };
    let (text, widest) = write(min_width)?;
    if widest <= min_width { Ok(text) } else { Ok(write(widest)?.0) }
}
