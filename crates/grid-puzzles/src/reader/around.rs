//! The rule for the text around a grid: every number in it must be accounted for.
//!
//! To skip `maze[2][2] = 2` or `시작: 2 0` would be to solve another puzzle than the user's. No list
//! of forbidden words is complete, but digits look the same in any language.

pub mod number;
pub mod sizes;

use std::mem::replace;

use super::cells::Found;
use super::literal::{Tokens, holds_array};
use super::message::{Result, refuse, two_grids};
use super::options::{Options, Setting};
use super::slices::{above, after, before, holds, offset, split_line};
use number::{Number, numbers};
use sizes::Sizes;

const STRAY: &str = "this number is not part of the grid or its size, and may change the puzzle; take it out, as no code is run and only flags set options";

/// Refuses the first stray number around the grid. `code` are the tokens of the whole text.
pub fn check<'t>(code: Tokens<'t>, found: &Found<'t>, options: &Options) -> Result<'t, ()> {
    let mut sizes = Sizes { found: found.grid.size(), first: None };
    let mut below = after(code.rest, found.extent);
    if options.alphabet.has_blanks {
        // A finished map at the end can be very long, and is quicker to cut off than to search.
        let words =
            below.trim_end_matches(|symbol| is_mark(symbol) || symbol == '\n' || symbol == '\r');
        below = before(below, split_line(after(below, words)).1);
    }
    for (part, is_below) in [(before(code.rest, found.extent), false), (below, true)] {
        let mut remarks = Tokens { rest: part, ..code }.remarks().peekable();
        if let Some(remark) = remarks.clone().find(|it| holds_array(it, &options.alphabet)) {
            return two_grids(remark.trim_start(), found.extent);
        }
        let mut prose = Prose { is_below, ..Prose::default() };
        for number in numbers(part) {
            if !holds(prose.line, number.digits) {
                prose.begin(split_line(&part[above(part, number.digits).len()..]).0, options);
            }
            if prose.is_map_row {
                continue;
            }
            let start = offset(part, number.digits);
            while remarks.next_if(|it| offset(part, it) + it.len() <= start).is_some() {}
            let is_in_remark = remarks.peek().is_some_and(|remark| holds(remark, number.digits));
            let is_harmless = is_in_remark || holds(found.heading, number.digits);
            let setting = options.settings.iter().find(|it| it.is_called(number.name));
            if let Some(Setting { flag, is_given: false, .. }) = setting {
                return refuse(
                    number.name,
                    format!("only a flag sets this; give {flag}, or take it out"),
                );
            }
            let is_known = setting.is_some() || sizes.takes(number, !is_harmless)? || is_harmless;
            if !is_known && !prose.takes(number) {
                return refuse(number.digits, STRAY);
            }
        }
    }
    sizes.finish()
}

/// Whether `symbol` may stand in a row of a mine field's finished map.
fn is_mark(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '*' | 'M' | ' ' | ',' | '\t')
}

/// The titles above a grid, or the titles and answers below it.
#[derive(Default)]
struct Prose<'t> {
    is_below: bool,
    /// The line of the last number, and whether it is a row of a mine field's finished map.
    line: &'t str,
    is_map_row: bool,
    /// Whether that line has had its one number.
    has_number: bool,
    /// Only one answer may follow a colon, as `row: 2` and `col: 0` are no answers.
    has_key: bool,
}

impl<'t> Prose<'t> {
    fn begin(&mut self, line: &'t str, options: &Options) {
        self.is_map_row = self.is_below && options.alphabet.has_blanks && line.chars().all(is_mark);
        (self.line, self.has_number) = (line, false);
    }

    /// Whether `number` is the one number of a title, or is an answer.
    fn takes(&mut self, number: Number<'t>) -> bool {
        let is_first = !replace(&mut self.has_number, true);
        let lead = before(self.line, number.digits).trim_end_matches(['-', '#']);
        let lead = lead.trim_end_matches([' ', '\t', '*', '`', '.']);
        let is_assigned = lead.split(|symbol| !"=>".contains(symbol)).any(|signs| signs == "=");
        let is_listed = number.right.trim_start().starts_with([',', ')', ']', '}']);
        match lead.chars().next_back() {
            _ if is_assigned => false,
            Some(':' | '：') => self.is_below && !is_listed && !replace(&mut self.has_key, true),
            None | Some('|' | '=' | '>' | '→' | '〉' | ']' | ')') => is_first && !is_listed,
            Some(last) => is_first && last.is_alphabetic(),
        }
    }
}
