//! Errors and notes as the user sees them: the place, the cause, and the line with a caret.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::message::Message;
use super::slices::{above, before, offset, raw_lines, split_line};
use crate::escape::{escaped, shortened};

/// How many characters of the line are shown before the place, and from it on.
const CONTEXT: usize = 30;

/// A message that is safe to print.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Report(String);

impl Report {
    /// A message about the input as a whole.
    pub fn about(name: &str, message: impl Display) -> Self {
        Self(format!("{}: {message}", escaped(name)))
    }

    /// `message`, which is about the `text` of the input called `name`.
    pub(super) fn new(name: &str, text: &str, message: Message<'_>) -> Self {
        let Some(at) = message.at else { return Self::about(name, message.text) };
        let lines_above = above(text, at);
        let left = &before(text, at)[lines_above.len()..];
        let line = raw_lines(lines_above).count() + 1;
        let column = left.chars().count() + 1;

        let lead = match left.char_indices().nth_back(CONTEXT - 1) {
            Some((start @ 1.., _)) => format!("…{}", escaped(&left[start..])),
            _ => escaped(left),
        };
        let rest = shortened(split_line(&text[offset(text, at)..]).0, CONTEXT);
        let (name, cause, indent) = (escaped(name), message.text, " ".repeat(lead.width()));
        Self(format!("{name}:{line}:{column}: {cause}\n    {lead}{rest}\n    {indent}^"))
    }
}
