//! The reader returns only valid cells, and its messages are short and safe to print.
#![no_main]

use clock_hands::Modulus;
use grid_puzzles::puzzles::{clocks, maze, mines};
use grid_puzzles::reader::{self, Header};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, bytes @ ..] = bytes else { return };
    let large_dial = clocks::alphabet(Modulus::new(200).unwrap());
    let alphabet = [clocks::alphabet(Modulus::CLOCKS), large_dial, mines::ALPHABET, maze::ALPHABET]
        [usize::from(choice % 4)];
    let header = [Header::Auto, Header::Auto, Header::Yes, Header::No][usize::from(choice / 4 % 4)];
    let reports = match reader::read("input", bytes, &alphabet, header) {
        Ok(reading) => {
            let cells = reading.table.into_grid();
            assert!(!cells.is_empty() && cells.iter().all(|&cell| cell < alphabet.numbers));
            reading.notes
        }
        Err(report) => vec![report],
    };
    for message in reports.iter().map(ToString::to_string) {
        assert!(
            message.len() < 2000
                && message.chars().all(|symbol| symbol == '\n' || !symbol.is_control())
        );
    }
});
