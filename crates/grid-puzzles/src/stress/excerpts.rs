//! The parts of long texts that fit a screen. All are safe to print.

use unicode_width::UnicodeWidthStr;

use crate::escape::shortened;

/// The most characters of a line that are shown.
const WIDTH: usize = 66;
const HEAD_LINES: usize = 10;
const TAIL_LINES: usize = 8;
/// How many characters are shown before a difference that is far into its line.
const LEAD: usize = 20;

/// Without trailing white space, on each line and after the last.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.trim_end().lines().map(str::trim_end)
}

/// `line` from column `start` on, with an ellipsis on each side where it was cut.
fn window(line: &str, start: usize) -> String {
    let rest = line.char_indices().nth(start).map_or("", |(index, _)| &line[index..]);
    let before = if start > 0 { "…" } else { "" };
    format!("{before}{}", shortened(rest, WIDTH))
}

/// The first lines, and whether anything was left out.
pub fn head(text: &str) -> (String, bool) {
    let shown = String::from_iter(lines(text).take(HEAD_LINES).map(|line| window(line, 0) + "\n"));
    let is_long = lines(text).nth(HEAD_LINES).is_some();
    let is_wide = lines(text).any(|line| line.chars().nth(WIDTH).is_some());
    (if is_long { shown + "…\n" } else { shown }, is_long || is_wide)
}

/// The last lines, where a traceback is. Its cause may come late in a line, so two widths are shown.
pub fn tail(text: &str) -> String {
    let skipped = lines(text).count().saturating_sub(TAIL_LINES);
    let mut shown = String::from(if skipped > 0 { "…\n" } else { "" });
    for line in lines(text).skip(skipped) {
        shown += &shortened(&line.replace('\t', "    "), 2 * WIDTH);
        shown.push('\n');
    }
    shown
}

/// The place of the first difference between two outputs, and that part of both.
pub fn difference(expected: &str, got: &str) -> String {
    let row = common_length(lines(expected), lines(got));
    let [expected_line, got_line] = [expected, got].map(|text| lines(text).nth(row));
    let col = common_length(expected_line.unwrap_or("").chars(), got_line.unwrap_or("").chars());
    let start = if col < WIDTH { 0 } else { col - LEAD };
    let shown = |line: Option<&str>| match line {
        Some(line) => window(line, start),
        None if row == 0 => "(nothing)".into(),
        None => "(no such row)".into(),
    };
    let both = format!("Expected: {}\nGot:      {}\n", shown(expected_line), shown(got_line));
    if lines(expected).nth(1).is_none() && lines(got).nth(1).is_none() {
        return both;
    }
    let lead = String::from_iter(expected_line.unwrap_or("").chars().take(col));
    let indent = " ".repeat("Expected: ".len() + window(&lead, start).width());
    format!(
        "The first difference is in row {row}, column {col}, counting from 0:\n{both}{indent}^\n"
    )
}

fn common_length<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_difference_is_shown_in_a_window() {
        let output = |odd: char| format!("0\n{}{odd}{}\n", "1".repeat(500), "2".repeat(500));
        insta::assert_snapshot!(difference(&output('M'), &output('9')), @"
        The first difference is in row 1, column 500, counting from 0:
        Expected: …11111111111111111111M222222222222222222222222222222222222222222222…
        Got:      …111111111111111111119222222222222222222222222222222222222222222222…
                                       ^
        ");
    }
}
