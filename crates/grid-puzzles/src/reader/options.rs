//! What the puzzle and the user tell the reader.

use super::alphabet::Alphabet;
use super::settings::Setting;

#[derive(Clone, Debug)]
pub struct Options {
    pub alphabet: Alphabet,
    pub header: Header,
    /// `None` leaves it to the reader to find them.
    pub labels: Option<Labels>,
    /// The puzzle's settings whose flags were not given.
    pub unset: Vec<Setting>,
}

impl Options {
    /// The options of a command without flags, for a puzzle without settings.
    pub fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, header: Header::Auto, labels: None, unset: Vec::new() }
    }

    pub(super) fn has_labels(&self) -> bool {
        self.labels.is_some_and(|labels| labels != Labels::None)
    }

    pub(super) fn has_row_labels(&self) -> bool {
        matches!(self.labels, Some(Labels::Left | Labels::Both))
    }
}

/// Whether text rows begin with a line that gives their size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Header {
    /// When the first line can only be the size
    Auto,
    /// The first line is the size
    Yes,
    /// The first line is a row
    No,
}

/// The edges of a table that hold no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Labels {
    /// Every row and column holds cells
    None,
    /// The first line holds headings
    Top,
    /// The first column names the rows
    Left,
    /// Both of those
    Both,
}
