//! What the puzzle and the user tell the reader.

use super::alphabet::Alphabet;

#[derive(Clone, Debug)]
pub struct Options {
    pub alphabet: Alphabet,
    pub header: Header,
    /// `None` leaves it to the reader to find them.
    pub labels: Option<Labels>,
}

impl Options {
    /// The options of a command without flags.
    pub fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, header: Header::Auto, labels: None }
    }
}

/// Whether text rows begin with a line that gives their size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Header {
    /// When the rest of the text has that size
    Auto,
    /// The first line is the size
    Yes,
    /// The first line is a row
    No,
}

/// The edges of a table that hold no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Labels {
    /// The first line holds headings
    Top,
    /// The first column names the rows
    Left,
    /// Both of those
    Both,
}

impl Labels {
    pub(super) fn has_top(self) -> bool {
        self != Self::Left
    }

    pub(super) fn has_left(self) -> bool {
        self != Self::Top
    }
}
