//! The reader's error messages and notes. An error names its cause and what would mend it.

use std::fmt::Display;

use super::alphabet::Alphabet;
use super::slices::{split_line, trim};
use crate::escape::Excerpt;

/// A refusal or a note, and the slice of the text that it is about.
#[derive(Debug)]
pub struct Message<'t> {
    pub text: String,
    pub at: Option<&'t str>,
}

pub type Result<'t, T> = std::result::Result<T, Message<'t>>;

pub const CODE: &str = "found code or a comment, and no code is run; expected rows, or one array of arrays with every cell written out";

pub fn refuse<T>(at: &str, cause: impl Display) -> Result<'_, T> {
    Err(Message { text: cause.to_string(), at: Some(at) })
}

/// Tells of something that was skipped.
pub fn note<'t>(at: &'t str, skipped: &str) -> Message<'t> {
    Message { text: format!("note: skipped {skipped}"), at: Some(trim(at)) }
}

/// Refuses `token`, where `expected` should have stood.
pub fn unexpected<T>(token: &str, expected: impl Display) -> Result<'_, T> {
    refuse(token, format_args!("found {}, expected {expected}", Excerpt::new(token)))
}

pub fn bad_cell<'t, T>(token: &'t str, alphabet: &Alphabet) -> Result<'t, T> {
    let hint = match token {
        " " => "; if a space is a cell, list it in --cells, as in --cells ' #'",
        _ if token.contains(['\0', '\u{fffd}']) => "; save the input as text or CSV, in UTF-8",
        _ if token.is_empty() || token.parse::<f64>().is_ok() => "",
        _ => "; --cells sets other symbols, and --labels drops labels",
    };
    unexpected(token, format_args!("{alphabet}{hint}"))
}

pub fn no_grid<T>(alphabet: &Alphabet) -> Result<'static, T> {
    let found = "found no grid outside comments; expected rows, or an array of arrays";
    let text = format!("{found}, whose cells are {alphabet}; --cells sets other symbols");
    Err(Message { text, at: None })
}

pub fn two_grids<'t, T>(this: &'t str, other: &str) -> Result<'t, T> {
    let other = Excerpt::new(trim(split_line(other).0));
    refuse(this, format_args!("found more than one grid, here and at {other}; take one out"))
}
