//! grid-core's parser loses nothing of what it accepts, and points at what it refuses.
#![no_main]

use grid_core::{Grid, ParseError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let unmarked = text.strip_prefix('\u{feff}').unwrap_or(text);
    let lines: Vec<Vec<char>> = unmarked.lines().map(|line| line.chars().collect()).collect();
    let filled: Vec<&Vec<char>> = lines.iter().filter(|line| !line.is_empty()).collect();
    match text.parse::<Grid<char>>() {
        Ok(grid) if filled.is_empty() => assert_eq!(grid.height(), lines.len()),
        Ok(grid) => {
            assert!(grid.rows().eq(filled));
            assert!(format!("\n{grid}\n").parse() == Ok(grid));
        }
        Err(ParseError::BadCell { line, column, found }) => {
            assert_eq!(lines[line - 1][column - 1], found)
        }
        Err(ParseError::Ragged { line, expected, found, .. }) => {
            assert!(
                expected != found && (expected, found) == (filled[0].len(), lines[line - 1].len())
            );
        }
        Err(other) => panic!("{other}"),
    }
});
