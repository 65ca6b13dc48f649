//! The `.map` format of the Moving AI pathfinding benchmarks.

use std::sync::LazyLock;

use super::alphabet::Alphabet;
use super::cells::{Cells, Found};
use super::limits::check_size;
use super::message::{Result, unexpected};
use super::slices::{offset, raw_lines, trim, without_closing_fence};

/// The value of `W`, which can be entered only from other water. No other form has it.
pub const WATER: u8 = 3;

static TERRAIN: LazyLock<Alphabet> = LazyLock::new(|| {
    let symbols = [(".", 0), ("G", 0), ("S", 0), ("@", 1), ("O", 1), ("T", 1), ("W", WATER)];
    Alphabet::from_parts(WATER + 1, 0, &symbols)
});

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    raw_lines(text).map(trim).filter(|line| !line.is_empty())
}

/// The map in a maze's `text`, if one begins after no more than a screen of titles.
pub fn locate<'t>(text: &'t str, alphabet: &Alphabet) -> Option<&'t str> {
    let pairs = filled_lines(text).zip(filled_lines(text).skip(1));
    let (first, _) = pairs.take(if alphabet.is_maze { 50 } else { 0 }).find(|(line, next)| {
        line.starts_with("type ") && (next.starts_with("height") || next.starts_with("width"))
    })?;
    Some(without_closing_fence(&text[offset(text, first)..]))
}

pub fn read(map: &str) -> Result<'_, Found<'_>> {
    let mut lines = filled_lines(map).skip(1);
    let mut next_line = || lines.next().unwrap_or(&map[map.len()..]);
    let mut sides = [next_line(), next_line()];
    sides.sort_by_key(|line| line.starts_with("width"));
    let claimed = [number_after("height", sides[0])?, number_after("width", sides[1])?];
    match next_line() {
        "map" => {}
        other => return unexpected(other, "`map`"),
    }

    let mut cells = Cells::new(map, &TERRAIN);
    for row in lines {
        // A map's symbols are fixed, so the hint about `--cells` would not help.
        cells.push_packed(row).or_else(|fault| match fault.at {
            Some(cell) if cell != row => unexpected(cell, &*TERRAIN),
            _ => Err(fault),
        })?;
        cells.end_row(row)?;
    }
    check_size(sides[0], claimed, cells.size)?;
    cells.finish(map)
}

fn number_after<'t>(name: &str, line: &'t str) -> Result<'t, u64> {
    let number = line.strip_prefix(name).and_then(|number| trim(number).parse().ok());
    number.map_or_else(|| unexpected(line, format_args!("`{name}` and a number")), Ok)
}
