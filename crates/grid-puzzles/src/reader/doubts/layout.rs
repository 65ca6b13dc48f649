//! Do blank lines, rules, tabs and indentation hide a cell or a second grid?

use grid_core::Size;

use crate::reader::alphabet::Alphabet;
use crate::reader::lines::{Form, Kind, Line};
use crate::reader::problem::{Cause, Message, Note, Problem, unexpected};
use crate::reader::slices::trim;

/// Whether `line`, which is no row of this grid, gives the size of another that begins with `next`.
pub fn is_second_header(line: Line<'_>, next: Option<Line<'_>>, alphabet: &Alphabet) -> bool {
    match (line.as_size(), next) {
        (Some(sides), Some(next)) => sides.contains(&(next.width(alphabet) as u64)),
        _ => false,
    }
}

/// Whether `row` is like `1.0` or `12.00`.
fn is_whole_decimal(row: &str) -> bool {
    let Some(whole) = row.trim_end_matches('0').strip_suffix('.') else { return false };
    row.ends_with('0') && !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit())
}

/// What stands between two rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Gap {
    blank_lines: usize,
    rules: usize,
    has_fence: bool,
}

/// Watches the lines between and around the rows of a table.
pub struct Layout<'t, 'a> {
    alphabet: &'a Alphabet,
    model: Line<'t>,
    /// What is asked about the model for each row. It may be very long, so it is measured once.
    model_indent: usize,
    model_is_one_cell: bool,
    /// Whether a header will confirm the number of rows, so that a blank line hides no second grid.
    has_header: bool,
    stray_gap: Option<Line<'t>>,
    rows: usize,
    /// What has come since the last row.
    gap: Gap,
    /// What stood above the second row, and above the third.
    first_gaps: [Gap; 2],
    /// The first row with anything between it and the one before.
    first_apart: Option<Line<'t>>,
    /// The first row, and the last so far.
    outer_rows: Option<[Line<'t>; 2]>,
    /// The first row that ends in an empty token, and whether all do.
    first_ending_empty: Option<Line<'t>>,
    all_end_empty: bool,
    /// A second row that could also be the rule under a table's head.
    doubtful_rule: Option<Line<'t>>,
}

impl<'t, 'a> Layout<'t, 'a> {
    pub fn new(model: Line<'t>, has_header: bool, alphabet: &'a Alphabet) -> Self {
        Self {
            alphabet,
            model,
            model_indent: model.indent(),
            model_is_one_cell: model.form == Form::Packed && trim(model.content).len() == 1,
            has_header,
            stray_gap: None,
            rows: 0,
            gap: Gap::default(),
            first_gaps: Default::default(),
            first_apart: None,
            outer_rows: None,
            first_ending_empty: None,
            all_end_empty: true,
            doubtful_rule: None,
        }
    }

    /// Refuses a row whose spaces, tabs or dots would be misread in the form of the model.
    pub fn check_row(&self, line: Line<'t>) -> Result<(), Problem<'t>> {
        let Self { alphabet, model, .. } = *self;
        if alphabet.has_space() {
            return Ok(());
        }
        let row = trim(line.content);
        let is_packed = model.form == Form::Packed;
        let would_lose_tabs =
            model.form == Form::Spaced || is_packed && row.len() < line.content.len();
        if alphabet.blank_is_zero && line.form == Form::TABBED && would_lose_tabs {
            return Err(unexpected(line.raw, "no tabs between cells, as the first row has none"));
        }
        if !is_packed {
            return Ok(());
        }
        if line.form != Form::Packed
            && let Some(index) = row.find(' ')
        {
            return Err(Cause::PackedSpace.at(&row[index..]));
        }
        if is_whole_decimal(row) {
            return Err(Cause::PackedFraction.at(row));
        }
        if line.indent() != self.model_indent {
            return Err(Cause::Indent.at(row));
        }
        Ok(())
    }

    pub fn pass_over(&mut self, line: Line<'t>) {
        match line.kind {
            Kind::Rule => self.gap.rules += 1,
            Kind::Fence => self.gap.has_fence = true,
            Kind::Blank | Kind::Text => self.gap.blank_lines += 1,
        }
    }

    pub fn add_row(&mut self, row: Line<'t>) -> Result<(), Problem<'t>> {
        let gap = std::mem::take(&mut self.gap);
        if self.rows > 0 {
            self.check_gap(gap, row)?;
        }
        if self.rows == 1 && row.kind == Kind::Rule && row.form == Form::Barred {
            self.doubtful_rule = Some(row);
        }
        let first = self.outer_rows.map_or(row, |[first, _]| first);
        self.outer_rows = Some([first, row]);
        if self.ends_empty(row) {
            self.first_ending_empty.get_or_insert(row);
        } else {
            self.all_end_empty = false;
        }
        self.rows += 1;
        Ok(())
    }

    /// Some pages paste with a blank line after every row. A table has a rule under its head, or
    /// under every row. Any other gap may part two grids.
    fn check_gap(&mut self, gap: Gap, row: Line<'t>) -> Result<(), Problem<'t>> {
        if let Some(first_gap) = self.first_gaps.get_mut(self.rows - 1) {
            *first_gap = gap;
        }
        if gap.blank_lines > 0 {
            self.first_apart = self.first_apart.or(Some(row));
        }
        let [under_head, usual] = self.first_gaps;
        let rules_are_regular =
            gap.rules <= under_head.rules.min(1) && (self.rows == 1 || gap.rules == usual.rules);
        // In a single column of a mine field, a blank line could be an empty cell.
        let could_be_cell =
            gap.blank_lines > 0 && self.alphabet.blank_is_zero && self.model_is_one_cell;
        if gap.has_fence || !rules_are_regular {
            return Err(Cause::Gap.at(row.raw));
        }
        if gap.blank_lines != under_head.blank_lines || could_be_cell {
            let place = self.first_apart.unwrap_or(row);
            if could_be_cell || !self.has_header {
                return Err(Cause::Gap.at(place.raw));
            }
            self.stray_gap = Some(place);
        }
        Ok(())
    }

    fn ends_empty(&self, row: Line<'_>) -> bool {
        let last = match self.model.form {
            Form::Delimited(delimiter) => row.content.rsplit(char::from(delimiter)).next(),
            _ => None,
        };
        last.is_some_and(|token| matches!(trim(token), "" | "\"\""))
    }

    /// What the user should know, now that the grid is known to have `size`.
    pub fn notes(&self, size: Size) -> impl Iterator<Item = Message<'t, Note>> + use<'t> {
        let rule = self.doubtful_rule.map(|row| Note::RuleAsRow.at(row.raw));
        let gap = self.stray_gap.map(|row| Note::StrayGap.at(row.raw));
        [rule, gap, self.empty_edge(size)].into_iter().flatten()
    }

    /// Spreadsheets add empty rows and columns unasked, so say what became of one at the edge.
    fn empty_edge(&self, size: Size) -> Option<Message<'t, Note>> {
        let [first, last] = self.outer_rows?;
        if !self.alphabet.blank_is_zero {
            return self.first_ending_empty.map(|row| Note::TrailingSeparator(size).at(row.raw));
        }
        let is_empty = |row: &Line<'_>| row.tokens(self.alphabet).all(str::is_empty);
        let empty_row = [first, last].into_iter().find(is_empty);
        let place = empty_row.or(self.all_end_empty.then_some(last))?;
        Some(Note::EmptyEdge(size).at(place.raw))
    }
}
