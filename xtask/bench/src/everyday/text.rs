//! Calls that read and write text.

use std::fmt::Write;

use grid_core::Grid;

use super::rows::Rows;

pub fn run(rows: &mut Rows<'_>) {
    let packed = rows.grid.to_string();
    let spaced = format!("{:2}", rows.grid);
    let digit = |symbol: char| symbol.to_digit(10).map(|digit| digit as u8);
    rows.compare(
        "`parse`",
        |_| Grid::parse(&packed, digit).unwrap().into_vec(),
        |_, _| {
            let mut cells = Vec::new();
            for line in packed.lines() {
                cells.extend(line.chars().map(|symbol| digit(symbol).unwrap()));
            }
            cells
        },
    );
    rows.compare(
        "`parse_words`",
        |_| Grid::parse_words(&spaced, |word| word.parse::<u8>().ok()).unwrap().into_vec(),
        |_, _| spaced.split_whitespace().map(|word| word.parse::<u8>().unwrap()).collect(),
    );
    rows.compare(
        "`Display`",
        |grid| grid.to_string(),
        |cells, side| {
            let mut text = String::new();
            for row in cells.chunks(side) {
                row.iter().for_each(|cell| write!(text, "{cell}").unwrap());
                text.push('\n');
            }
            text.pop();
            text
        },
    );
    let letters = rows.grid.map(|&cell| char::from(b'a' + cell));
    rows.compare(
        "`to_string` of characters",
        |_| letters.to_string(),
        |_, side| {
            let mut text = String::new();
            for row in letters.as_slice().chunks(side) {
                text.extend(row);
                text.push('\n');
            }
            text.pop();
            text
        },
    );
    rows.compare(
        "`Display` in columns",
        |grid| format!("{grid:2}"),
        |cells, side| {
            let mut text = String::new();
            for row in cells.chunks(side) {
                row.iter().for_each(|cell| write!(text, "{cell:2} ").unwrap());
                text.pop();
                text.push('\n');
            }
            text.pop();
            text
        },
    );
}
