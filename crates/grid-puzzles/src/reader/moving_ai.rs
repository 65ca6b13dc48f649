//! The `.map` format of the Moving AI pathfinding benchmarks.

use grid_core::Size;

use super::alphabet::Alphabet;
use super::cells::{Cells, Found};
use super::limits::allows_size;
use super::problem::{Cause, Problem, unexpected};
use super::slices::{raw_lines, trim};

const OPEN: &str = ".GS";
const WALLS: &str = "@OTW";

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    raw_lines(text).map(trim).filter(|line| !line.is_empty())
}

/// The line with which a map begins, if one does so after no more than a screen of titles.
pub fn first_line(text: &str) -> Option<&str> {
    let mut previous = "";
    for line in filled_lines(text).take(50) {
        if previous.starts_with("type ")
            && (line.starts_with("height") || line.starts_with("width"))
        {
            return Some(previous);
        }
        previous = line;
    }
    None
}

pub fn read(text: &str) -> Result<Found<'_>, Problem<'_>> {
    let mut lines = filled_lines(text).skip(1);
    let mut next_line = || lines.next().unwrap_or(&text[text.len()..]);
    let mut sides = [next_line(), next_line()];
    sides.sort_by_key(|line| line.starts_with("width"));
    let [height_line, width_line] = sides;
    let claimed = [
        number_after("height", height_line)
            .ok_or_else(|| unexpected(height_line, "`height` and a number"))?,
        number_after("width", width_line)
            .ok_or_else(|| unexpected(width_line, "`width` and a number"))?,
    ];
    if !allows_size(claimed[0], claimed[1]) {
        return Err(Cause::HeaderTooLarge(claimed).at(height_line));
    }
    match next_line() {
        "map" => {}
        other => return Err(unexpected(other, "`map`")),
    }

    let spelt =
        |symbols: &'static str, value| symbols.chars().map(move |symbol| (symbol.into(), value));
    let terrain = Alphabet::without_numerals(2, spelt(OPEN, 0).chain(spelt(WALLS, 1)).collect());
    let mut cells = Cells::new(text, &terrain);
    for row in lines {
        cells.push_packed(row).map_err(|mut problem| {
            // A map's symbols are fixed, so `--cells` would not help.
            if let Cause::BadCell { hint, .. } = &mut problem.what {
                *hint = "";
            }
            problem
        })?;
        cells.end_line(row)?;
    }
    let disagrees = |found| Cause::HeaderDisagrees { claimed, found }.at(height_line);
    let found = cells.finish().map_err(|_| disagrees(Size::default()))?;
    if [found.grid.height() as u64, found.grid.width() as u64] != claimed {
        return Err(disagrees(found.grid.size()));
    }
    Ok(found)
}

fn number_after(name: &str, line: &str) -> Option<u64> {
    trim(line.strip_prefix(name)?).parse().ok()
}
