//! Seeded random grids in every form, whole and damaged.

use grid_puzzles::random::Random;

use crate::writers::{Written, encode, write_random};
use crate::{alphabet, read};

const CASES: u64 = 20_000;

#[test]
fn every_form_reads_back() {
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let Written { puzzle, grid, text, is_ambiguous } = write_random(random);
        let reading = read(puzzle, encode(&text, random));
        let is_doubt_told = is_ambiguous
            && match &reading {
                Ok(reading) => {
                    reading.notes.iter().any(|note| note.to_string().contains("--header"))
                }
                Err(report) => report.to_string().contains("--header"),
            };
        let is_same = reading.as_ref().is_ok_and(|reading| reading.cells == grid);
        assert!(is_same || is_doubt_told, "seed {seed}, {puzzle} {text:?}: {reading:?}");
    }
}

#[test]
fn damage_gives_a_valid_grid_or_a_short_safe_message() {
    let strange: Vec<char> =
        "0179.*#M,; \t\n\r[]{}()\"'`/\\-=:ex\0\x1b\u{a0}é“\u{2028}😀".chars().collect();
    for seed in 0..CASES {
        let random = &mut Random::new(seed);
        let Written { puzzle, text, .. } = write_random(random);
        let mut symbols: Vec<char> = text.chars().collect();
        let at = random.below(symbols.len());
        match random.below(3) {
            0 => _ = symbols.remove(at),
            1 => symbols.insert(at, symbols[at]),
            _ => symbols[at] = random.pick(&strange),
        }
        match read(puzzle, encode(&String::from_iter(symbols), random)) {
            Ok(reading) => assert!(
                reading.cells.iter().all(|&cell| cell < alphabet(puzzle).numbers),
                "seed {seed}"
            ),
            Err(report) => {
                let message = report.to_string();
                assert!(
                    message.starts_with("input:")
                        && message.len() < 1000
                        && !message.contains(['\0', '\x1b']),
                    "seed {seed}"
                );
            }
        }
    }
}
