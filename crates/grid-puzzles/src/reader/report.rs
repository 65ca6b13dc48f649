//! Errors and notes as the user sees them: the place, the cause, and the line with a caret.

use std::fmt::Display;

use super::lines::{Lines, line_length, offset};
use super::{Cause, Note};
use crate::escape::escaped;

/// How many characters of the line are shown before the place, and from it on.
const CONTEXT: usize = 30;

/// A message that is safe to print.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Report(String);

impl Report {
    pub(super) fn new(name: &str, text: &str, at: Option<&str>, cause: Cause) -> Self {
        match at {
            Some(at) => Self::placed(name, text, at, cause),
            None => Self::about(name, cause),
        }
    }

    pub(super) fn note(name: &str, text: &str, at: &str, note: Note) -> Self {
        Self::placed(name, text, at, format_args!("note: {note}"))
    }

    /// A message about the input as a whole.
    pub fn about(name: &str, message: impl Display) -> Self {
        Self(format!("{}: {message}", escaped(name)))
    }

    fn placed(name: &str, text: &str, at: &str, message: impl Display) -> Self {
        let (line, column) = place(text, at);
        let (before, after) = text.split_at(offset(text, at));
        let lead: Vec<char> = before.chars().rev().take(CONTEXT.min(column - 1)).collect();
        let lead = escaped(&lead.into_iter().rev().collect::<String>());
        let lead = format!("{}{lead}", if column - 1 > CONTEXT { "…" } else { "" });
        let mut rest = after[..line_length(after)].chars();
        let shown = escaped(&rest.by_ref().take(CONTEXT).collect::<String>());
        let cut = if rest.next().is_some() { "…" } else { "" };
        let indent = " ".repeat(lead.chars().count());
        Self(format!(
            "{}:{line}:{column}: {message}\n    {lead}{shown}{cut}\n    {indent}^",
            escaped(name)
        ))
    }
}

/// The line and column, from 1, at which the slice `at` of `text` begins.
pub fn place(text: &str, at: &str) -> (usize, usize) {
    let before = &text[..offset(text, at)];
    let line_start = memchr::memrchr2(b'\n', b'\r', before.as_bytes()).map_or(0, |end| end + 1);
    (Lines::new(&before[..line_start]).count() + 1, before[line_start..].chars().count() + 1)
}
