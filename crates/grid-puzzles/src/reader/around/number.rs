//! Finding the numbers in code or prose, and what each is called.

use crate::reader::slices::{after, before};

/// What may stand between a name and its numbers, as in `start at (2, 0)` and `size: 3x4`.
const LINKS: &str = "\"':=,([{";
const FILLERS: [&str; 9] = ["", "at", "is", "row", "col", "x", "y", "Pos", "Point"];
/// A date counts as one number.
const DATE: &str = "0000-00-00";

#[derive(Clone, Copy)]
pub struct Number<'t> {
    pub digits: &'t str,
    /// The text since the number before it, and all the text after it.
    pub left: &'t str,
    pub right: &'t str,
    /// The word that it follows. Both numbers of `start = (2, 0)` are called `start`.
    pub name: &'t str,
}

impl Number<'_> {
    /// Its value as the length of a side, or 0 if it cannot be one.
    pub fn value(self) -> usize {
        self.digits.trim_end_matches(".0").parse().unwrap_or(0)
    }
}

/// The numbers in `rest`. Digits that are part of a name, such as `int8`, are none.
pub fn numbers(mut rest: &str) -> impl Iterator<Item = Number<'_>> {
    let mut last_name = "";
    std::iter::from_fn(move || {
        let mut is_in_name = false;
        let from = rest.strip_prefix(['x', 'X']).unwrap_or(rest).trim_start_matches(|it: char| {
            is_in_name = it.is_ascii_alphabetic() || it == '_' || is_in_name && it.is_numeric();
            is_in_name || !it.is_numeric()
        });
        let digits = from.split_terminator(|it: char| !it.is_numeric() && it != '.').next()?;
        let digits = from.get(..DATE.len()).filter(|it| is_date(it)).unwrap_or(digits);
        let left = before(rest, digits);
        rest = after(rest, digits);
        let own_name = name_in(left);
        let name = own_name.unwrap_or(last_name);
        last_name = own_name.unwrap_or_default();
        Some(Number { digits: digits.trim_end_matches('.'), left, right: rest, name })
    })
}

fn is_date(text: &str) -> bool {
    text.chars().map(|it| if it.is_ascii_digit() { '0' } else { it }).eq(DATE.chars())
}

/// The last word of `left`, which is empty after other signs, or `None` if it has only links.
fn name_in(left: &str) -> Option<&str> {
    let mut words = left.rsplit(|symbol: char| symbol.is_whitespace() || LINKS.contains(symbol));
    let word = words.find(|word| !FILLERS.contains(word))?;
    word.rsplit(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').next()
}
