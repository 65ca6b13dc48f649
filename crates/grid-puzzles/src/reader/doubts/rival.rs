//! Is the grid that was meant elsewhere, in whole or in part?

use grid_core::Size;

use crate::reader::alphabet::{Alphabet, Evidence};
use crate::reader::comments::is_commented;
use crate::reader::lines::{Form, Kind, lines};
use crate::reader::problem::{Message, Note, Problem, two_grids};
use crate::reader::slices::{offset, spanning};

/// With a bracket too many or too few, an array may end before its last row or begin after its first.
/// Code that was pasted in part has such brackets too, so this is a note.
pub fn stray_bracket(bracket: &str, size: Size) -> Message<'_, Note> {
    Note::StrayBracket(size).at(bracket)
}

/// Lines that look like rows, outside the grid that was found.
#[derive(Clone, Copy)]
pub struct Rival<'t> {
    pub text: &'t str,
    /// It cannot have more cells than this.
    pub tokens: usize,
    rows: usize,
    /// Lines of `####` alone are a banner, though they could be walls.
    is_banner: bool,
}

impl<'t> Rival<'t> {
    /// The largest run of such lines in any of `parts`.
    pub fn largest<const N: usize>(parts: [&'t str; N], alphabet: &Alphabet) -> Option<Self> {
        let mut largest: Option<Self> = None;
        for part in parts {
            let mut current = None;
            for line in lines(part, alphabet) {
                if !line.is_row_alone(alphabet) && line.kind != Kind::Fence {
                    continue;
                }
                if matches!(line.kind, Kind::Text | Kind::Fence)
                    && !line.looks_like_row(alphabet, Evidence::Weak)
                {
                    current = None;
                    continue;
                }
                let run = current.get_or_insert(Self {
                    text: line.raw,
                    tokens: 0,
                    rows: 0,
                    is_banner: true,
                });
                run.text = spanning(part, run.text, line.raw);
                run.tokens += line.width(alphabet).max(line.words().count());
                run.rows += 1;
                run.is_banner &= line.is_underline() && line.form == Form::Packed;
                if !run.is_banner && largest.is_none_or(|largest| run.tokens > largest.tokens) {
                    largest = current;
                }
            }
        }
        largest
    }

    pub fn has_several_rows(self) -> bool {
        self.rows > 1
    }

    /// `cells` is how many the rival has if it reads as a grid. `found` is the place in `text` and the
    /// number of cells of the grid that was read.
    ///
    /// A larger grid is refused. If it has a fault, or stands in a comment, it gets a note.
    pub fn weigh(
        self,
        cells: Option<usize>,
        (place, found_cells): (&'t str, usize),
        text: &'t str,
        alphabet: &Alphabet,
    ) -> Result<Option<Message<'t, Note>>, Problem<'t>> {
        let note = Some(Note::PassedOverRows.at(self.text));
        match cells {
            Some(cells) if cells <= found_cells => Ok(None),
            Some(_) if is_commented(text, self.text, alphabet) => Ok(note),
            Some(_) if offset(text, self.text) < offset(text, place) => {
                Err(two_grids(self.text, place))
            }
            Some(_) => Err(two_grids(place, self.text)),
            None if self.has_several_rows() => Ok(note),
            None => Ok(None),
        }
    }
}
