//! The rules that weigh two readings of text rows, or one grid against another.
//!
//! Each ends in one of three things: a choice that cannot lose a cell, a choice with a note that
//! names the doubt, or a refusal. Behind them all stands `unread`, which checks the finished reading.
//! What a bracket or a comment means is decided where it is read, in `literal` and `comments`.

mod dashes;
mod head;
mod labels;
mod layout;
mod rival;
mod spellings;
mod unread;

pub use dashes::{Dashes, is_under_headings};
pub use head::{FirstLine, check_title, first_row_among_titles, header_or_row};
pub use labels::{counting_edges, fits_columns, guess_labels};
pub use layout::{Layout, is_second_header};
pub use rival::{Rival, stray_bracket};
pub use spellings::SpellingsSeen;
pub use unread::{Extent, unread_rows};

/// With fewer cells, a line is too likely to count, or to fit the rows, by chance.
const MIN_TELLING_WIDTH: usize = 3;
