//! Lines of text above the rows, such as `Level 2`. A title has a word and is not shaped like a row.
//! A line with a row's worth of cells is never skipped, whatever else it holds.
//!
//! The ending is already off, so the last line shows the shape and the separator of the rows.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::fields::Form;
use super::labels::{are_names, has_id, lacks_corner};
use super::line::{Line, is_letter, lines, lines_upwards};
use super::{LAYOUT_OR_ROW, NO_ROW, OPEN_QUOTE, Table, rows::spells_zero};
use crate::reader::message::{Result, no_grid, refuse, unexpected};
use crate::reader::options::{Labels, Options};
use crate::reader::slices::{below, characters, trim};

pub const TITLE_OR_ROW: &str =
    "this may be a title or a remark, but it holds a row; take it out, or leave only the row";

/// What the rows are like.
pub struct Shape {
    form: Form,
    width: usize,
    /// Without the empty fields at the end, where those are no cells.
    filled_width: usize,
    /// How many cells a row has beside its label, and whether they are packed.
    cells: usize,
    is_packed: bool,
    /// Whether the cells are words, such as `on` and `true`.
    has_word_cells: bool,
}

impl<'t> Table<'t> {
    pub fn take_titles(&mut self, options: &'t Options) -> Result<'t, ()> {
        let alphabet = &options.alphabet;
        let Some(row) = Line::model(lines_upwards(self.text, alphabet)).map(Line::best_cut) else {
            return no_grid(alphabet);
        };
        self.form = row.form;
        // A size vouches for the rows, so whatever stood above it was a title.
        if self.size.is_some() {
            return Ok(());
        }
        let shape = Shape::of(row, options);
        let wordless = lines(self.text, alphabet).filter(|line| !line.has_word());
        let is_zero_spelt = LazyCell::new(|| spells_zero(wordless));
        let first_text = |text| Some(lines(text, alphabet).find(Line::is_text)?.cut_by(row.form));
        while let Some(line) = first_text(self.text).filter(|&line| shape.is_title(line)) {
            let rest = below(self.text, line.raw);
            if row.form.is_sheet() && line.has_open_quote() {
                return refuse(line.raw, OPEN_QUOTE);
            } else if shape.is_labels(line, first_text(rest), options.labels) {
                break;
            } else if shape.is_held_by(line) {
                // If words stand among the rows, the last line may be an answer and show no shape.
                return match self.find_ending(1, alphabet) {
                    Some((_, words)) => unexpected(trim(words.raw), NO_ROW),
                    None => refuse(line.raw, TITLE_OR_ROW),
                };
            }
            (self.has_title, self.text) = (true, rest);
            let Some(next) = lines(rest, alphabet).next() else { break };
            // Python's prompt for more input looks like three empty cells.
            let is_prompt = line.raw.starts_with(">>>") && trim(next.raw) == "...";
            let is_underline = next.is_dashes() && next.form == Form::Packed;
            if is_underline && (shape.form != Form::Packed || *is_zero_spelt) {
                self.text = below(rest, next.raw);
            } else if is_prompt || is_underline && next.width() == trim(line.raw).chars().count() {
                return refuse(next.raw, LAYOUT_OR_ROW);
            }
        }
        Ok(())
    }
}

impl Shape {
    pub fn of(row: Line<'_>, options: &Options) -> Self {
        let cells = row.without_fields(options.has_row_labels().into());
        Self {
            form: row.form,
            width: row.width(),
            filled_width: if options.alphabet.has_blanks { row } else { row.trimmed() }.width(),
            cells: cells.cell_count(),
            is_packed: cells.form == Form::Packed,
            has_word_cells: row.filled().any(|field| options.alphabet.is_word_cell(field)),
        }
    }

    fn fits(&self, line: Line<'_>) -> bool {
        line.form == self.form && line.width() == self.width
    }

    fn is_title(&self, line: Line<'_>) -> bool {
        // `MAZE` has letters that all differ, as headings do, and `SOOX` has not.
        let kinds = |word: &str| BTreeSet::from_iter(word.chars()).len();
        let is_varied = |word: &str| kinds(word) >= 3 && kinds(word) == word.chars().count();
        match line.form {
            _ if self.is_phrase(line) => true,
            Form::Packed if self.has_word_cells && self.width == 1 => false,
            Form::Packed if self.fits(line) => line.words().any(is_varied),
            _ => line.has_word() && (!self.fits(line) || are_names(line)),
        }
    }

    /// Whether `line` is like `# Level 2` or `N = 4`, which are titles however many words they have.
    fn is_phrase(&self, line: Line<'_>) -> bool {
        // The `m` of `m = 4` is also a cell of a maze.
        let is_name = |it| is_letter(it) && (it == 'm' || !line.alphabet.has_symbol(it));
        let is_named = line.raw.contains([':', '=']) && line.raw.contains(is_name);
        let is_heading = line.form == Form::Spaced && line.raw.starts_with('#') && line.has_word();
        (is_named || is_heading) && !(line.form.is_sheet() && self.fits(line))
    }

    /// Whether `line` is the headings of the `next` line, or a row with the label that `flag` names.
    fn is_labels(&self, line: Line<'_>, next: Option<Line<'_>>, flag: Option<Labels>) -> bool {
        // A spreadsheet pads a title with empty fields.
        let is_full = line.trimmed().width() >= self.filled_width || has_id(line);
        let is_filled = line.form.is_sheet() && line.trimmed().width() > 1;
        let row = next.filter(|&it| self.fits(it) && !(it.form == Form::Spaced && are_names(it)));
        let heads = |row| self.fits(line) && is_full || lacks_corner(line, row);
        match flag {
            Some(Labels::None) => false,
            Some(Labels::Left) => {
                self.fits(line) && (is_filled || line.without_fields(1).is_all_cells())
            }
            _ => {
                are_names(line)
                    && (flag.is_some() || !self.is_phrase(line))
                    && row.is_some_and(heads)
            }
        }
    }

    /// Whether `line` has a row's worth of cells beside a label or a remark.
    pub fn is_held_by(&self, line @ Line { alphabet, content, .. }: Line<'_>) -> bool {
        let is_cell = |it: &str| alphabet.is_cell(it) && (it != " " || alphabet.has_space());
        if self.is_packed {
            let mut run = 0;
            return characters(content).any(|symbol| {
                run = if is_cell(symbol) { run + 1 } else { 0 };
                run >= self.cells
            });
        }
        // A lost or a stray separator makes other words of word cells: `offon`, or `of f on`.
        let beginnings = (2..=5).filter_map(|length| line.filled().next()?.get(..length));
        let mut words = content.unicode_words().chain(beginnings);
        if self.has_word_cells && words.any(|word| alphabet.is_word_cell(word)) {
            return true;
        }
        // A label or a remark may share a field with a cell, as in `a=1 0 1# start`.
        let has_cell = |field: &&str| is_cell(field) || field.split_word_bounds().any(is_cell);
        let cells = line.fields().filter(has_cell).count();
        if !(self.form.is_sheet() && line.form == self.form) {
            return line.form != Form::Packed && cells >= self.cells;
        }
        // In a sheet that cell may be blank. A padded title is only as wide as the rows.
        line.width() > self.width && cells + 1 >= self.cells
    }
}
