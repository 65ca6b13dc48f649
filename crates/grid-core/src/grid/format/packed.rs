//! The quick way to write cells of one character each.
//!
//! A `write!` for each cell spends most of its time in setting up a `Formatter`. Here one serves all
//! the cells, and the text behind it counts what each of them writes.

use alloc::string::String;
use core::cell::Cell;
use core::fmt::{self, Display, Formatter, Write};

use crate::grid::View;

/// The rows with nothing between the cells, or `None` unless each cell is one character.
pub fn packed<T: Display>(view: View<'_, T>) -> Option<String> {
    let written = Cell::new(0);
    let mut sink = Counting { text: String::new(), written: &written };
    write!(sink, "{}", Rows { view, written: &written }).ok()?;
    Some(sink.text)
}

/// Fails at the first cell that is not one character.
struct Rows<'a, T> {
    view: View<'a, T>,
    written: &'a Cell<usize>,
}

impl<T: Display> Display for Rows<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, row) in self.view.rows().enumerate() {
            if index > 0 {
                f.write_char('\n')?;
            }
            for cell in row {
                self.written.set(0);
                cell.fmt(f)?;
                if self.written.get() != 1 {
                    return Err(fmt::Error);
                }
            }
        }
        Ok(())
    }
}

/// Text that adds the number of characters it gets to `written`.
struct Counting<'a> {
    text: String,
    written: &'a Cell<usize>,
}

impl Write for Counting<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|symbol| self.write_char(symbol))
    }

    #[inline]
    fn write_char(&mut self, symbol: char) -> fmt::Result {
        self.written.set(self.written.get() + 1);
        self.text.push(symbol);
        Ok(())
    }
}
