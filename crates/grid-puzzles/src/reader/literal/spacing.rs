//! What the line ends between bracketed rows say, where no outer bracket or comma settles it.

use super::Shape;
use crate::reader::problem::{Cause, Message, Note, Problem};
use crate::reader::slices::{between, gap, raw_lines, trim};

pub struct Spacing<'t> {
    text: &'t str,
    is_bare: bool,
    /// The last token of the latest row.
    last: Option<&'t str>,
    /// How many lines stand between the first two rows that are on different lines.
    usual_gap: Option<usize>,
    /// The first row that follows another on its line.
    first_beside: Option<&'t str>,
}

impl<'t> Spacing<'t> {
    pub fn new(text: &'t str, shape: Shape) -> Self {
        Self {
            text,
            is_bare: shape == Shape::BareRows,
            last: None,
            usual_gap: None,
            first_beside: None,
        }
    }

    /// Refuses a row with no outer bracket if an unusual gap comes before it.
    pub fn begin_row(&mut self, open: &'t str) -> Result<(), Problem<'t>> {
        let Some(last) = self.last else { return Ok(()) };
        let gap = gap(self.text, last, open);
        if !gap.contains(['\n', '\r']) {
            if self.is_bare || !gap.contains(',') {
                self.first_beside.get_or_insert(open);
            }
            return Ok(());
        }
        let is_comment = |line: &&str| trim(line).starts_with(['#', '/', '*']);
        let lines =
            raw_lines(between(self.text, last, open)).filter(|line| !is_comment(line)).count();
        if lines != *self.usual_gap.get_or_insert(lines) && self.is_bare {
            return Err(Cause::Gap.at(open));
        }
        Ok(())
    }

    pub fn end_row(&mut self, last: &'t str) {
        self.last = Some(last);
    }

    /// `[0][1][0]` may be three rows or three cells. On one line that only turns the grid.
    pub fn check(&self, width: usize) -> Result<Option<Message<'t, Note>>, Problem<'t>> {
        match self.first_beside.filter(|_| width == 1) {
            Some(row) if self.usual_gap.is_some() => Err(Cause::BracketedCells.at(row)),
            Some(row) if self.is_bare => Ok(Some(Note::BracketedCells.at(row))),
            _ => Ok(None),
        }
    }
}
