//! The parts of long texts that fit a screen. All are safe to print.

use unicode_width::UnicodeWidthStr;

use crate::escape::shortened;

/// The most characters of a line that are shown.
const WIDTH: usize = 66;
const HEAD_LINES: usize = 10;
/// How many lines are shown from the start of standard error, and from its end.
const FIRST_ERROR_LINES: usize = 5;
const LAST_ERROR_LINES: usize = 8;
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

/// The first lines of `stderr`, where Node and Java name an error, and the last, where Python does.
/// The cause may come late in a line, so two widths are shown.
pub fn ends(stderr: &str) -> String {
    // Node's own frames would push out an error that follows the program's prints.
    let is_internal =
        |line: &str| line.trim_start().starts_with("at ") && line.contains("node:internal");
    let mut shown = Vec::from_iter(lines(stderr).filter(|line| !is_internal(line)));
    if shown.len() > FIRST_ERROR_LINES + 1 + LAST_ERROR_LINES {
        shown.splice(FIRST_ERROR_LINES..shown.len() - LAST_ERROR_LINES, ["…"]);
    }
    shown.iter().map(|line| shortened(&line.replace('\t', "    "), 2 * WIDTH) + "\n").collect()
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
    fn the_error_that_node_threw_is_shown_after_any_prints() {
        let frames =
            "    at Module._compile (node:internal/modules/cjs/loader:1356:14)\n".repeat(9);
        let crash =
            format!("a.js:3\nf()\n^\n\nTypeError: no f\n    at a.js:3:1\n{frames}\nNode.js v18\n");
        for prints in [0, 3, 100] {
            let shown = ends(&("debug\n".repeat(prints) + &crash));
            assert!(shown.contains("TypeError: no f\n    at a.js:3:1\n"), "{shown}");
        }
    }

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
