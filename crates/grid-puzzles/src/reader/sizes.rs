//! Sizes that the text around a grid states, such as `N = 4`, `"rows": 3` or `Maze 3x4`. If one does
//! not fit, a row or a column may have been lost.

use grid_core::Size;

use super::message::{Result, refuse};
use super::slices::{is_space, words_around};

pub const TIMES: [char; 3] = ['x', 'X', '×'];

/// Refuses a size around `grid` that does not fit the one that it was `found` to have.
pub fn check_around<'t>(text: &'t str, grid: &str, found: Size) -> Result<'t, ()> {
    // `n` counts the rows, unless there is an `m`. People use those two in either order.
    let beside_n = named(text, grid, "m").unwrap_or(found.cols);
    for (word, rest) in words_around(text, grid) {
        let size = match word.to_ascii_lowercase().as_str() {
            "rows" | "height" => value(rest).map(|rows| Size { rows, ..found }),
            "cols" | "columns" | "width" => value(rest).map(|cols| Size { cols, ..found }),
            "n" | "size" | "shape" => value(rest).map(|rows| Size::new(rows, beside_n)),
            _ if rest.starts_with(" rows") => side(word).map(|rows| Size { rows, ..found }),
            _ if rest.starts_with(" columns") => side(word).map(|cols| Size { cols, ..found }),
            _ => product(word, rest),
        };
        size.map_or(Ok(()), |size| check(word, size, found))?;
    }
    Ok(())
}

/// Refuses the size that is `stated` at `place`, unless it has the sides `found` in either order.
pub fn check(place: &str, stated: Size, found: Size) -> Result<'_, ()> {
    if stated == found || stated == Size::new(found.cols, found.rows) {
        return Ok(());
    }
    refuse(place, format!("this size does not fit the grid, which is {found}; mend one of them"))
}

/// The number that the text around `grid` first gives to `name`.
pub fn named(text: &str, grid: &str, name: &str) -> Option<usize> {
    let mut uses = words_around(text, grid).filter(|(word, _)| word.eq_ignore_ascii_case(name));
    uses.find_map(|(_, rest)| value(rest))
}

/// The side in a `rest` that begins like ` 3`, ` = 3` or `": [3`, but not like `[1]` or ` == 1`.
fn value(rest: &str) -> Option<usize> {
    let rest = rest.trim_start_matches(|symbol| is_space(symbol) || "\"'".contains(symbol));
    let Some(value) = rest.strip_prefix([':', '=']) else { return leading_side(rest) };
    leading_side(value.trim_start_matches(|symbol| is_space(symbol) || "\"'[(".contains(symbol)))
}

/// The size that begins with `word`, as `3x4` and `3 × 4` do.
fn product(word: &str, rest: &str) -> Option<Size> {
    let spaced = || Some((word, rest.trim_start_matches(is_space).strip_prefix(TIMES)?));
    let (rows, cols) = word.split_once(TIMES).or_else(spaced)?;
    Some(Size::new(side(rows)?, leading_side(cols.trim_start_matches(is_space))?))
}

fn leading_side(text: &str) -> Option<usize> {
    side(text.split(|symbol: char| !symbol.is_ascii_digit()).next()?)
}

/// `number` as the length of a side, which has no sign and no leading zero.
pub fn side(number: &str) -> Option<usize> {
    number.parse().ok().filter(|_| !number.starts_with(['0', '+']))
}
