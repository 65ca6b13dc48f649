//! Errors and notes as the user sees them: the place, the cause, and the line with a caret.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::problem::{Message, Note, Problem};
use super::slices::{above, offset, raw_lines, split_line};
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
}

/// The input that messages are about.
#[derive(Clone, Copy)]
pub struct Source<'t> {
    pub name: &'t str,
    /// The text as the user wrote it.
    pub original: &'t str,
    /// The text whose slices the messages hold: `original`, or a copy with parts blanked out.
    pub read: &'t str,
}

impl Source<'_> {
    pub fn report(self, problem: &Problem<'_>) -> Report {
        match problem.other {
            Some(other) => {
                let (line, column) = self.line_and_column(self.index_of(other));
                self.placed(
                    problem.at,
                    format_args!("{}, after the one at {line}:{column}", problem.what),
                )
            }
            None => self.placed(problem.at, &problem.what),
        }
    }

    pub fn note(self, note: &Message<'_, Note>) -> Report {
        self.placed(note.at, format_args!("note: {}", note.what))
    }

    /// How many bytes into the text a message points.
    pub fn offset<T>(self, message: &Message<'_, T>) -> Option<usize> {
        message.at.map(|at| offset(self.read, at))
    }

    /// Where the slice `at` begins in `original`. A blanked character is several spaces in `read`.
    fn index_of(self, at: &str) -> usize {
        let mut index = offset(self.read, at);
        while !self.original.is_char_boundary(index) {
            index -= 1;
        }
        index
    }

    /// Both count from 1.
    fn line_and_column(self, index: usize) -> (usize, usize) {
        let lines_above = above(self.original, &self.original[index..]);
        let before = &self.original[lines_above.len()..index];
        (raw_lines(lines_above).count() + 1, before.chars().count() + 1)
    }

    fn placed(self, at: Option<&str>, message: impl Display) -> Report {
        let Some(at) = at else { return Report::about(self.name, message) };
        let index = self.index_of(at);
        let (line, column) = self.line_and_column(index);
        let (before, after) = self.original.split_at(index);

        let lead_length = CONTEXT.min(column - 1);
        let lead_start =
            before.char_indices().rev().take(lead_length).last().map_or(index, |(start, _)| start);
        let ellipsis = if lead_length < column - 1 { "…" } else { "" };
        let lead = format!("{ellipsis}{}", escaped(&before[lead_start..]));

        let rest = shortened(split_line(after).0, CONTEXT);

        let name = escaped(self.name);
        let indent = " ".repeat(lead.width());
        Report(format!("{name}:{line}:{column}: {message}\n    {lead}{rest}\n    {indent}^"))
    }
}
