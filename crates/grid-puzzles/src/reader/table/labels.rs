//! Column headings and row names. They are dropped only if they cannot be cells, or are the index
//! under an empty corner. If they look like labels and could be cells, only `--labels` can tell.

use std::collections::HashSet;

use super::fields::Form;
use super::line::{Kind, Line, Lines, is_letter, lines};
use super::{LAYOUT_OR_ROW, Table, rows::spells_zero};
use crate::reader::message::{Result, note, refuse};
use crate::reader::options::{Labels, Options};
use crate::reader::slices::{below, trim};

const WHICH: &str = "may be labels or cells; choose with --labels none, top, left or both";
const TITLE_OR_HEADINGS: &str =
    "--labels would drop this row, but the title above may be the headings; take the title out";

/// Headings of a column that tells rows apart.
const IDS: [&str; 9] = ["#", "id", "idx", "index", "name", "no", "nr", "row", "unnamed: 0"];
/// Fewer numbers than this count up by chance too often.
const TELLING: usize = 3;

/// What the first row or the first column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Cells,
    Labels,
    Either,
}

impl<'t> Table<'t> {
    /// Takes off the edges that `--labels` names, or else those that the table surely has.
    pub fn take_labels(&mut self, options: &'t Options) -> Result<'t, ()> {
        let all = self.lines(self.text, &options.alphabet);
        // Markdown's headings may be empty.
        let is_top = |it: &Line| it.is_text() || it.form == Form::Barred && it.kind != Kind::Rule;
        let Some(top) = all.clone().find(is_top) else { return Ok(()) };
        let rest = below(self.text, top.raw);
        let blanks = |line: Line| line.fields().take_while(|field| field.is_empty()).count();
        let is_delimited = matches!(top.form, Form::Delimited(_));
        if is_delimited && blanks(top) > 0 && !options.has_row_labels() {
            self.margin = all.filter(Line::is_text).map(blanks).min().unwrap_or(0);
        }
        let [has_top, has_left] = match options.labels {
            Some(flag) => [matches!(flag, Labels::Top | Labels::Both), options.has_row_labels()],
            None => self.decide(top, edges(top, self.lines(rest, top.alphabet), self.margin))?,
        };

        // Markdown's shortest rule, `|-|-|`, may also be a row.
        let is_rule = |it: &Line| it.is_dashes() && it.form == Form::Barred && it.raw.is_ascii();
        let rule = lines(rest, top.alphabet).next().filter(is_rule);
        if has_top {
            let counts = (0..2).any(|corner| count(top.filled().skip(corner)) > 1);
            let cells = top.without_fields(has_left.into());
            let is_row = cells.filled().take(2).any(|field| top.alphabet.is_cell(field));
            if self.has_title && is_row && !counts {
                return refuse(top.raw, TITLE_OR_HEADINGS);
            }
            self.headings = Some(top);
            self.text = rule.map_or(rest, |rule| below(rest, rule.raw));
        } else if let Some(rule) = rule.filter(|_| self.size.is_none()) {
            return refuse(rule.raw, LAYOUT_OR_ROW);
        }
        if has_top || has_left {
            self.label_fields = std::mem::take(&mut self.margin) + usize::from(has_left);
        }
        Ok(())
    }

    /// Which of the two `edges` are labels. A size vouches for a table that has none.
    fn decide(&mut self, top: Line<'t>, edges: [Edge; 2]) -> Result<'t, [bool; 2]> {
        let is_vouched = self.size.is_some() && !edges.contains(&Edge::Labels);
        for (edge, name) in edges.into_iter().zip(["this line", "the first column"]) {
            if edge == Edge::Labels {
                self.notes.push(note(top.raw, &format!("{name} as labels")));
            } else if edge == Edge::Either && !is_vouched {
                return refuse(top.raw, format!("{name} {WHICH}"));
            }
        }
        Ok(edges.map(|edge| edge == Edge::Labels))
    }
}

/// What the `top` line and the first column hold. `rest` are the lines below.
fn edges<'t>(top: Line<'t>, rest: impl Lines<'t>, margin: usize) -> [Edge; 2] {
    let below = rest.filter(|line| line.kind != Kind::Blank);
    let rows = below.clone().filter(Line::is_text);
    let headings = top.trimmed().fields().skip(margin);
    let Some(second) = below.clone().find(Line::could_be_row) else { return [Edge::Cells; 2] };
    if top.is_bracketed || top.form != second.form {
        return [Edge::Cells; 2];
    } else if top.form == Form::Packed {
        return [numbers(headings, TELLING, top), Edge::Cells];
    }
    let column = rows.clone().map(|row| row.fields().nth(margin).unwrap_or(""));
    if top.kind == Kind::Separators {
        let next = below.clone().next().unwrap_or(second);
        let is_ruled = next.kind == Kind::Rule || next.is_dashes();
        let could_be_row = top.alphabet.has_blanks && !spells_zero(rows.clone());
        let edge = if could_be_row { Edge::Either } else { Edge::Labels };
        return [if is_ruled { edge } else { Edge::Cells }, numbers(column, TELLING, top)];
    }

    let corner = top.fields().nth(margin).filter(|_| !lacks_corner(top, second));
    let mut beside_corner = headings.clone().skip(usize::from(corner.is_some()));
    let corner = corner.filter(|corner| !["", "(index)"].contains(corner));
    let are_named = are_names(top);
    let (across, down) = (count(beside_corner.clone()), count(column.clone()));
    let counts_from_zero = across > 0 && beside_corner.next() == Some("0");
    // A sheet of two columns is saved with the headings `0,1`.
    let least = if top.form.is_sheet() && below.clone().nth(1).is_some() { 2 } else { TELLING };
    let top_edge = if are_named { Edge::Labels } else { numbers(headings, least, top) };
    let least_beside_corner = if corner.is_none_or(is_id) { 2 } else { TELLING };
    if corner.is_none() && down > 0 && (are_named || counts_from_zero || across >= TELLING) {
        return [Edge::Labels; 2];
    } else if top_edge == Edge::Labels && (corner.is_none() || has_id(top)) {
        return [Edge::Labels, Edge::Either];
    } else if across.min(down) >= least_beside_corner {
        return [Edge::Either; 2];
    }

    let is_comment = |row: Line| row.form == Form::Spaced && trim(row.raw).rfind('#') == Some(0);
    if is_comment(top) && rows.clone().all(is_comment) {
        return [top_edge, Edge::Either];
    }
    let corner = corner.filter(|_| top_edge != Edge::Labels);
    [top_edge, numbers(corner.into_iter().chain(column), TELLING, top)]
}

/// What an edge of the table under `top` is, if it takes `least` numbers to look like labels.
fn numbers<'t>(edge: impl Iterator<Item = &'t str> + Clone, least: usize, top: Line) -> Edge {
    let strangers = || edge.clone().filter(|field| !top.alphabet.is_cell(field)).count();
    match count(edge.clone()) {
        length if length < least => Edge::Cells,
        // One slip can make a short edge count past the highest cell.
        length if strangers() <= usize::from(length <= TELLING) => Edge::Either,
        _ => Edge::Labels,
    }
}

/// How many `fields` there are if they count up from 0 or 1, and otherwise 0.
fn count<'t>(fields: impl Iterator<Item = &'t str>) -> usize {
    let mut numbers = fields.map(|field| field.parse::<f64>().ok());
    let Some(Some(first @ (0.0 | 1.0))) = numbers.next() else { return 0 };
    let step = |length, next| (next == Some(first + length as f64)).then_some(length + 1);
    numbers.try_fold(1, step).unwrap_or(0)
}

/// Whether `line` has a field for each column of `row` but the first, above which it is indented.
pub fn lacks_corner(line: Line<'_>, row: Line<'_>) -> bool {
    let are_spaced = line.form == Form::Spaced && row.form == Form::Spaced;
    are_spaced && line.indent() > row.indent() && line.width() + 1 == row.width()
}

/// Whether the fields of `line` all differ, and are names rather than cells with a mistake.
pub fn are_names(line: Line<'_>) -> bool {
    let is_cell = |field: &str| line.alphabet.is_cell(field);
    // The `E` of `A,B,C,D,E` may be a cell, and so may the `1` of `Sample input 1`.
    let is_harmless = |field: &str| {
        let is_number = field.parse::<u8>().is_ok() && line.has_word();
        let is_initial = field.len() == 1 && field.contains(is_letter);
        !is_cell(field) || is_number || is_initial || is_id(field)
    };
    let mut seen = HashSet::new();
    let differ = line.filled().all(|field| is_harmless(field) && seen.insert(field));
    // The commas of `From 2,0 to 0,4` do not part names.
    let is_name = |field: &str| field.contains(is_letter) && !field.starts_with(char::is_numeric);
    let names = seen.iter().filter(|field| is_name(field) && !is_cell(field)).count();
    // One letter among empty cells is a mistake.
    differ && line.form != Form::Packed && 2 * names > seen.len() && (names > 1 || line.has_word())
}

/// Whether `headings` may be a title that happens to have as many parts as a row.
pub fn may_be_title(headings: Line<'_>) -> bool {
    are_names(headings)
        && (!headings.form.is_sheet() || headings.raw.contains([':', '=', '(', '[']))
}

pub fn has_id(headings: Line<'_>) -> bool {
    headings.filled().any(is_id)
}

fn is_id(heading: &str) -> bool {
    let heading = heading.trim_end_matches('.').to_ascii_lowercase();
    IDS.contains(&heading.as_str()) || heading.rsplit([' ', '_']).next() == Some("id")
}
