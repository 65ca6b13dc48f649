//! Text below the rows, such as a sample's output or a question about it.
//!
//! A line of words ends the rows only where a size or a closed code fence shows that they are
//! complete. Anywhere else it may be a row with a mistake. What follows it must hold no grid.

use super::line::{Line, lines, lines_upwards};
use super::titles::{Shape, TITLE_OR_ROW};
use super::{Table, size::sides};
use crate::reader::alphabet::Alphabet;
use crate::reader::around::sizes;
use crate::reader::cells::Found;
use crate::reader::message::{Result, note, refuse, two_grids};
use crate::reader::options::Options;
use crate::reader::slices::{above, below, is_fence, offset, raw_lines, trim};

impl<'t> Table<'t> {
    /// Returns the text above the ending. A judge's closing `0 0` is part of that, but is no row.
    pub fn take_ending(&mut self, options: &'t Options) -> Result<'t, &'t str> {
        let height = self.size.map_or(usize::MAX, |size| size.sides.rows.min(size.sides.cols));
        if let Some((first, ending)) = self.find_ending(height, &options.alphabet) {
            // A narrower row cannot be told from the answer in `Output: 12`.
            let is_telling = first.width() > 2 || ending.begins_as_row();
            if is_telling && Shape::of(first, options).is_held_by(ending) {
                return refuse(ending.raw, TITLE_OR_ROW);
            }
            let (rows, rest) = self.text.split_at(offset(self.text, ending.raw));
            check_no_grid(rest, first.raw, options)?;
            self.notes.push(note(ending.raw, "the text that begins here, below the grid"));
            self.text = rows;
        }
        let body = self.text;
        let mut upwards = lines_upwards(self.text, &options.alphabet).filter(Line::could_be_row);
        if self.size.is_some()
            && let (Some(last), Some(row)) = (upwards.next(), upwards.next())
            && last.raw.split_whitespace().eq(["0", "0"])
            && !row.has_shape_of(last)
        {
            self.notes.push(note(last.raw, "this `0 0`, with which a judge ends its input"));
            self.text = above(self.text, last.raw);
        }
        Ok(body)
    }

    /// The first row, and the first line of words below `height` rows or a fence.
    pub fn find_ending(
        &self,
        height: usize,
        alphabet: &'t Alphabet,
    ) -> Option<(Line<'t>, Line<'t>)> {
        let first = lines(self.text, alphabet).find(|it| it.could_be_row() && !it.is_prose())?;
        let rest = below(self.text, first.raw);
        // Most large grids have no letter, which one quick pass tells.
        if rest.bytes().fold(0, u8::max) < b'A' {
            return None;
        }
        let others = (1..).zip(raw_lines(rest));
        let past_rows = others.skip_while(|&(index, raw)| index < height && !is_fence(raw));
        let ending = past_rows.map(|(_, raw)| Line::new(raw, alphabet)).find(Line::is_prose)?;
        Some((first.best_cut(), ending))
    }
}

/// Refuses rows beside the `whole` of an array or a map. Its size may stand above it.
pub fn check_around<'t>(
    text: &'t str,
    whole: &str,
    found: &mut Found<'t>,
    options: &'t Options,
) -> Result<'t, ()> {
    let mut top = above(text, whole);
    if let Some(line) = lines_upwards(top, &options.alphabet).find(Line::is_text)
        && let Some(size) = sides(line)
    {
        // One number need only count the rows.
        if trim(line.raw) != found.grid.height().to_string() {
            sizes::check(line.raw, size, found.grid.size())?;
        }
        (top, found.heading) = (above(top, line.raw), line.raw);
    }
    check_no_grid(top, whole, options)?;
    check_no_grid(below(text, whole), whole, options)
}

/// Refuses rows in `text`, which stands beside `grid`. An answer may stand there: a number by
/// itself, or a mine field's finished map.
fn check_no_grid<'t>(text: &'t str, grid: &str, options: &'t Options) -> Result<'t, ()> {
    let all = lines(text, &options.alphabet).filter(|line| line.is_text() && !line.is_dashes());
    let is_row = |it: &Line| it.is_mostly_cells() && (options.has_row_labels() || !it.has_word());
    // Only a finished map has `*` beside a count, and it has no `.`.
    let has_count = |row: Line| row.raw.contains(|symbol| matches!(symbol, '1'..='9' | 'M'));
    let rows = all.clone().filter(is_row);
    let is_finished = rows.clone().any(|row| row.raw.contains('*') && has_count(row));
    if options.alphabet.has_blanks && is_finished && !rows.clone().any(|row| row.raw.contains('.'))
    {
        return Ok(());
    }
    let mut is_below_row = false;
    for line in all {
        if is_row(&line) && (is_below_row || !line.is_number()) {
            return two_grids(line.raw, grid);
        }
        is_below_row = is_row(&line);
    }
    Ok(())
}
