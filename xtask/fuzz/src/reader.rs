//! The reader gives back a grid that was written, or the one that damage made of it, or refuses. On
//! any other bytes it returns only valid cells, and messages that are short and safe to print.
#![no_main]

#[path = "../../../crates/grid-puzzles/tests/reader/writer/mod.rs"]
mod writer;

use grid_puzzles::puzzles::maze;
use grid_puzzles::reader::{self, Header, Labels, Options, WATER};
use writer::{Choices, Damage};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The same bytes serve twice: as the choices of a writer, and as an input.
    let mut source = bytes.iter().copied();
    let choices = &mut Choices(&mut source);
    let damage = choices.percent(50).then(|| choices.pick(&Damage::KINDS));
    writer::write(damage, choices).outcome(choices);

    if let Some((flags, input)) = bytes.split_at_checked(4) {
        check_any_input(input, &options(&mut Choices(&mut flags.iter().copied())));
    }
});

fn options(choices: &mut Choices<'_>) -> Options {
    let usual = writer::alphabet(choices.pick(&["clocks", "dials", "mines", "maze", "lights"]));
    let spellings = [[" ", "#"], ["-", "|"], ["é", "on"], ["-", "1"], ["⬜\u{fe0f}", "#"]];
    let alphabet = match choices.below(8).checked_sub(3) {
        Some(index) => usual.respelt(&spellings[index]).unwrap(),
        None => usual,
    };
    let header = choices.pick(&[Header::Auto, Header::Auto, Header::Yes, Header::No]);
    let edges = [Labels::None, Labels::Top, Labels::Left, Labels::Both];
    let labels = edges.get(choices.below(8)).copied();
    Options { alphabet, header, labels, settings: vec![maze::START] }
}

fn check_any_input(input: &[u8], options: &Options) {
    let reports = match reader::read("input", input, options) {
        Ok(reading) => {
            let grid = reading.grid;
            let is_map = String::from_utf8_lossy(input).replace('\0', "").contains("type ");
            let is_valid = |&cell: &u8| cell < options.alphabet.values() || is_map && cell == WATER;
            assert!(!grid.is_empty() && grid.iter().all(is_valid));
            assert!([reading.start, reading.goal].iter().flatten().all(|&end| grid.contains(end)));
            reading.notes
        }
        Err(report) => vec![report],
    };
    for message in reports.iter().map(ToString::to_string) {
        assert!(message.len() < 2000);
        assert!(message.chars().all(|symbol| symbol == '\n' || !symbol.is_control()));
    }
}
