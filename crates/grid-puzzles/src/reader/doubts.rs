//! Every rule for input that could be read in two ways.
//!
//! Each rule ends in one of three things: a choice that cannot lose a cell, a choice with a note that
//! names the doubt, or a refusal.

mod head;
mod layout;
mod rival;
mod spellings;

pub use head::{
    FirstLine, check_title, counting_edges, first_row_among_titles, fits_columns, guess_labels,
    header_or_row,
};
pub use layout::{Layout, check_row, is_row_among, is_second_header};
pub use rival::{Rival, stray_bracket};
pub use spellings::SpellingsSeen;
