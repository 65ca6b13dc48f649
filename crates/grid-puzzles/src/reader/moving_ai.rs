//! The `.map` format of the Moving AI pathfinding benchmarks.

use std::sync::LazyLock;

use super::alphabet::Alphabet;
use super::cells::{Cells, Found};
use super::message::{Result, unexpected};
use super::slices::{below, is_fence, raw_lines, spanning, trim};

/// The value of `W`, which can be entered only from other water. No other form has it.
pub const WATER: u8 = 3;

static TERRAIN: LazyLock<Alphabet> = LazyLock::new(|| {
    let symbols = [(".", 0), ("G", 0), ("S", 0), ("@", 1), ("O", 1), ("T", 1), ("W", WATER)];
    Alphabet::from_parts(WATER + 1, 0, &symbols)
});

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    raw_lines(text).map(trim).filter(|line| !line.is_empty())
}

/// The rows of the map in a maze's `text`, if one begins after no more than a screen of titles. Its
/// `height` and `width` are checked like any other size that stands above a grid.
pub fn locate<'t>(text: &'t str, alphabet: &Alphabet) -> Option<&'t str> {
    let mut head = filled_lines(text).take(if alphabet.is_maze { 50 } else { 0 });
    head.find(|line| line.starts_with("type "))?;
    Some(below(text, head.take(3).find(|&line| line == "map")?))
}

pub fn read(map: &str) -> Result<'_, Found<'_>> {
    let mut cells = Cells::new(map, &TERRAIN);
    let mut extent = &map[..0];
    for row in filled_lines(map).take_while(|line| !is_fence(line)) {
        extent = spanning(map, extent, row);
        // A map's symbols are fixed, so the hint about `--cells` would not help.
        cells.push_packed(row).or_else(|fault| unexpected(fault.at.unwrap_or(row), &*TERRAIN))?;
        cells.end_row(row)?;
    }
    cells.finish(extent)
}
