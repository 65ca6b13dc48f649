//! grid-core's parser loses nothing of what it accepts, and points at what it refuses.
#![no_main]

use grid_core::{Grid, ParseError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    match text.parse::<Grid<char>>() {
        Ok(grid) => {
            assert!(grid.rows().eq(&lines));
            assert!(lines.is_empty() || format!("{grid}\n").parse() == Ok(grid));
        }
        Err(ParseError::BadCell { line, column, found }) => {
            assert_eq!(lines[line - 1][column - 1], found)
        }
        Err(ParseError::Ragged { line, expected, found, .. }) => {
            assert!(
                expected != found && (expected, found) == (lines[0].len(), lines[line - 1].len())
            );
        }
        Err(other) => panic!("{other}"),
    }
});
