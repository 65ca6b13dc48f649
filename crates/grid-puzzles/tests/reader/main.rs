//! The reader, on the forms that people bring and on damaged ones.

mod known;
mod random;
mod writers;

use clock_hands::Modulus;
use grid_core::Grid;
use grid_puzzles::puzzles::{clocks, maze, mines};
use grid_puzzles::reader::{self, Alphabet, Header, Report};

fn alphabet(puzzle: &str) -> Alphabet {
    match puzzle {
        "clocks" => clocks::alphabet(Modulus::CLOCKS),
        "dials" => clocks::alphabet(Modulus::new(200).unwrap()),
        "mines" => mines::ALPHABET,
        _ => maze::ALPHABET,
    }
}

#[derive(Debug)]
struct Reading {
    cells: Grid<u8>,
    notes: Vec<Report>,
}

fn read(puzzle: &str, bytes: impl AsRef<[u8]>) -> Result<Reading, Report> {
    let reading = reader::read("input", bytes.as_ref(), &alphabet(puzzle), Header::Auto)?;
    Ok(Reading { cells: reading.table.into_grid(), notes: reading.notes })
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}
