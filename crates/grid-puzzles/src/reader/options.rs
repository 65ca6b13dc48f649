//! What the puzzle and the user tell the reader.

use super::alphabet::Alphabet;

#[derive(Clone, Debug)]
pub struct Options {
    pub alphabet: Alphabet,
    pub header: Header,
    /// `None` leaves it to the reader to find them.
    pub labels: Option<Labels>,
    pub settings: Vec<Setting>,
}

impl Options {
    /// The options of a command without flags, for a puzzle without settings.
    pub fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, header: Header::Auto, labels: None, settings: Vec::new() }
    }

    pub(super) fn has_labels(&self) -> bool {
        self.labels.is_some_and(|labels| labels != Labels::None)
    }

    pub(super) fn has_row_labels(&self) -> bool {
        matches!(self.labels, Some(Labels::Left | Labels::Both))
    }
}

/// An option of a puzzle. Only its flag sets it, but an input may name it too.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub flag: &'static str,
    /// What an input may call it, alone or as in `start_row` and `startRow`.
    pub names: &'static [&'static str],
    pub(crate) is_given: bool,
}

impl Setting {
    pub(super) fn is_called(&self, word: &str) -> bool {
        let head = word.split('_').next().unwrap_or(word);
        let is_camel = |tail: &str| tail.starts_with(char::is_uppercase);
        let is_name =
            |name| head.eq_ignore_ascii_case(name) || head.strip_prefix(name).is_some_and(is_camel);
        self.names.iter().copied().any(is_name)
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
