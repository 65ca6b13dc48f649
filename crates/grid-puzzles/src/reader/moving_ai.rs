//! The `.map` format of the Moving AI pathfinding benchmarks.

use grid_core::Grid;

use super::cells::Cells;
use super::lines::{Lines, trim};
use super::problem::unexpected;
use super::{Alphabet, Cause, Problem, is_within_limit};

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    Lines::new(text).map(trim).filter(|line| !line.is_empty())
}

pub fn is_map(text: &str) -> bool {
    let mut lines = filled_lines(text);
    lines.next().is_some_and(|line| line.starts_with("type "))
        && lines.next().is_some_and(|line| line.starts_with("height") || line.starts_with("width"))
}

pub fn read(text: &str) -> Result<Grid<u8>, Problem<'_>> {
    let mut lines = filled_lines(text).skip(1);
    let mut next = || lines.next().unwrap_or(&text[text.len()..]);
    let mut sides = [next(), next()];
    sides.sort_by_key(|line| line.starts_with("width"));
    let side = |line, name, expected| {
        let number =
            str::strip_prefix(line, name).and_then(|number| trim(number).parse::<u64>().ok());
        number.ok_or_else(|| unexpected(line, expected))
    };
    let claimed = [
        side(sides[0], "height", "`height` and a number")?,
        side(sides[1], "width", "`width` and a number")?,
    ];
    if !is_within_limit(claimed[0], claimed[1]) {
        return Err(Cause::HeaderTooLarge(claimed).at(sides[0]));
    }
    match next() {
        "map" => {}
        other => return Err(unexpected(other, "`map`")),
    }

    let mut cells = Cells::new(text, &Alphabet::numbers(2));
    for row in lines {
        for (at, symbol) in row.char_indices() {
            let cell = match symbol {
                '.' | 'G' | 'S' => 0,
                '@' | 'O' | 'T' | 'W' => 1,
                _ => {
                    return Err(unexpected(
                        &row[at..at + symbol.len_utf8()],
                        "one of `.GS` or `@OTW`",
                    ));
                }
            };
            cells.push(cell, row)?;
        }
        cells.end_row(row)?;
    }
    let grid = if cells.rows() > 0 { cells.finish()? } else { Grid::default() };
    let found = [grid.height(), grid.width()];
    if grid.is_empty() || found.map(|side| side as u64) != claimed {
        return Err(Cause::HeaderDisagrees { claimed, found }.at(sides[0]));
    }
    Ok(grid)
}
