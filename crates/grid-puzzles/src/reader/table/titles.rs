//! A title, or a row with a mistake? A title has a word, has not the rows' shape, and holds no row.
//!
//! Nothing may follow the rows, so the last line shows their shape.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::fields::Form;
use super::labels::{are_names, has_id, lacks_corner};
use super::line::{Line, is_letter, lines, lines_upwards};
use super::{LAYOUT_OR_ROW, Table, rows::spells_zero};
use crate::reader::message::{Result, no_grid, refuse};
use crate::reader::options::{Labels, Options};
use crate::reader::slices::{below, characters, trim};

const TITLE_OR_ROW: &str = "this may be a title or hold a row; take it out, or leave only the row";

/// What the rows are like.
struct Shape {
    form: Form,
    width: usize,
    /// Without the empty fields at the end, where those are no cells.
    filled_width: usize,
    /// Whether the cells are words, such as `on` and `true`.
    has_word_cells: bool,
}

impl<'t> Table<'t> {
    pub fn take_titles(&mut self, options: &'t Options) -> Result<'t, ()> {
        let alphabet = &options.alphabet;
        let Some(row) = Line::model(lines_upwards(self.text, alphabet)) else {
            return no_grid(alphabet);
        };
        let filled_width = if alphabet.has_blanks { row } else { row.trimmed() }.width();
        let has_word_cells = row.filled().any(|field| alphabet.is_word_cell(field));
        let shape = Shape { form: row.form, width: row.width(), filled_width, has_word_cells };

        let wordless = lines(self.text, alphabet).filter(|line| !line.has_word());
        let is_zero_spelt = LazyCell::new(|| spells_zero(wordless));
        let first_text = |text| lines(text, alphabet).find(Line::is_text);
        while let Some(line) = first_text(self.text).filter(|&line| shape.is_title(line)) {
            let rest = below(self.text, line.raw);
            if shape.is_labels(line, first_text(rest), options.labels) {
                break;
            } else if shape.holds_row(line) {
                return refuse(line.raw, TITLE_OR_ROW);
            }
            (self.title, self.text) = (Some(line), rest);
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
    fn fits(&self, line: Line<'_>) -> bool {
        line.form == self.form && line.width() == self.width
    }

    fn is_title(&self, line: Line<'_>) -> bool {
        // `MAZE` has letters that all differ, as headings do, and `SOOX` has not.
        let kinds = |word: &str| BTreeSet::from_iter(word.chars()).len();
        let is_varied = |word: &str| kinds(word) >= 3 && kinds(word) == word.chars().count();
        match line.form {
            Form::Packed if self.has_word_cells && self.width == 1 => false,
            Form::Packed if self.fits(line) => line.words().any(is_varied),
            _ if is_phrase(line) => true,
            _ => line.has_word() && (!self.fits(line) || are_names(line)),
        }
    }

    /// Whether `line` is the headings of the `next` line, or a row with the label that `flag` names.
    fn is_labels(&self, line: Line<'_>, next: Option<Line<'_>>, flag: Option<Labels>) -> bool {
        // A spreadsheet pads a title with empty fields.
        let is_full = line.trimmed().width() >= self.filled_width || has_id(line);
        let row =
            next.filter(|&row| self.fits(row) && !(row.form == Form::Spaced && are_names(row)));
        let heads = |row| self.fits(line) && is_full || lacks_corner(line, row);
        match flag {
            Some(Labels::None) => false,
            Some(Labels::Left) => self.fits(line) && line.without_fields(1).is_all_cells(),
            _ => are_names(line) && !is_phrase(line) && row.is_some_and(heads),
        }
    }

    /// Whether `line` has a whole row beside a label or a remark.
    fn holds_row<'l>(&self, Line { content, alphabet, .. }: Line<'l>) -> bool {
        let is_margin = |symbol| symbol == ' ' && !alphabet.has_space();
        let mut length = 0;
        let ends_row = |token: &str| {
            let is_cell = !token.trim_matches(is_margin).is_empty() && alphabet.is_cell(token);
            length += usize::from(is_cell);
            !is_cell && std::mem::take(&mut length) == self.width
        };
        if self.form == Form::Packed {
            return characters(content).chain([""]).any(ends_row);
        }
        let is_gap = |symbol: char| symbol.is_whitespace() || ",;|\"'`[](){}".contains(symbol);
        // A label's number is no part of the row after it, so an empty token stands for its colon.
        let words = |part: &'l str| part.split(is_gap).filter(|word| !word.is_empty()).chain([""]);
        let tokens = content.split([':', '=']).flat_map(words);
        // A lost or a stray separator makes other words of word cells: `offon`, or `of f on`.
        let beginnings = (2..=5).filter_map(|length| tokens.clone().next()?.get(..length));
        let has_cell = tokens.clone().chain(beginnings).any(|word| alphabet.is_word_cell(word));
        self.has_word_cells && has_cell || tokens.clone().any(ends_row)
    }
}

/// Whether `line` is like `# Level 2` or `N = 4`, which are titles however many words they have.
fn is_phrase(line: Line<'_>) -> bool {
    let is_name = |symbol| is_letter(symbol) && !line.alphabet.has_symbol(symbol);
    let is_named = line.raw.contains([':', '=']) && line.raw.contains(is_name);
    line.form == Form::Spaced && (is_named || line.raw.starts_with('#') && line.has_word())
}
