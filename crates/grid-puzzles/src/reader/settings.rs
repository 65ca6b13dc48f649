//! Options that an input tries to set. Only flags set them, so to pass over `modulus = 3` would be
//! to solve another puzzle than the one that was meant.

use super::message::{Result, refuse};
use super::slices::words_around;

/// An option of a puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// How the user gives it.
    pub flag: &'static str,
    /// What an input may call it, alone or as in `start_row` and `startRow`.
    pub names: &'static [&'static str],
}

/// How many characters, white space aside, may stand between a name and its number.
const REACH: usize = 24;

/// Refuses a key, a variable or a title around `grid` that sets one of the `settings`.
pub fn check_around<'t>(text: &'t str, grid: &str, settings: &[Setting]) -> Result<'t, ()> {
    for (word, rest) in words_around(text, grid) {
        let is_name = |name: &&str| begins_with(word, name);
        let named = settings.iter().find(|setting| setting.names.iter().any(is_name));
        if let Some(Setting { flag, .. }) = named.filter(|_| gives_number(rest)) {
            return refuse(word, format!("only a flag sets this; give {flag}, or take it out"));
        }
    }
    Ok(())
}

fn begins_with(word: &str, name: &str) -> bool {
    let Some((head, tail)) = word.split_at_checked(name.len()) else { return false };
    let is_camel = head.ends_with(char::is_lowercase) && tail.starts_with(char::is_uppercase);
    head.eq_ignore_ascii_case(name) && (tail.is_empty() || tail.starts_with('_') || is_camel)
}

/// Whether `rest` begins like ` 3`, ` at (2, 0)` or `": Pos(2, 0)`.
fn gives_number(rest: &str) -> bool {
    let is_filler = |symbol: &char| symbol.is_whitespace() || "\"',;([{".contains(*symbol);
    let near = String::from_iter(rest.chars().filter(|symbol| !is_filler(symbol)).take(REACH));
    let gap = near.split_once(|symbol: char| symbol.is_ascii_digit()).map(|(gap, _)| gap);
    gap.is_some_and(|gap| gap.starts_with([':', '=']) || ["", "at", "is"].contains(&gap))
}
