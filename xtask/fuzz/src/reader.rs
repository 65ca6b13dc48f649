//! The reader gives back a grid that was written, or names its doubt. On any other bytes it returns
//! only valid cells, and messages that are short and safe to print.
#![no_main]

#[path = "../../../crates/grid-puzzles/tests/reader/writer/mod.rs"]
mod writer;

use grid_puzzles::reader::{self, Header, Labels, Options};
use writer::Choices;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The same bytes serve twice: as the choices of a writer, and as an input.
    let mut source = bytes.iter().copied();
    let choices = &mut Choices(&mut source);
    let written = writer::write(choices);
    written.check(&writer::encode(&written.text, choices));

    if let Some((flags, input)) = bytes.split_at_checked(4) {
        check_any_input(input, &options(&mut Choices(&mut flags.iter().copied())));
    }
});

fn options(choices: &mut Choices<'_>) -> Options {
    let usual = writer::alphabet(choices.pick(&["clocks", "dials", "mines", "maze", "lights"]));
    let spellings =
        [None, None, None, Some(" #"), Some("-|"), Some("é,on"), Some("-1"), Some("⬜\u{fe0f}#")];
    let alphabet = match choices.pick(&spellings) {
        Some(cells) => usual.respelt(&cells.parse().unwrap()).unwrap(),
        None => usual,
    };
    let header = choices.pick(&[Header::Auto, Header::Auto, Header::Yes, Header::No]);
    let labels =
        choices.pick(&[None, None, Some(Labels::Top), Some(Labels::Left), Some(Labels::Both)]);
    Options { alphabet, header, labels }
}

fn check_any_input(input: &[u8], options: &Options) {
    let reports = match reader::read("input", input, options) {
        Ok(reading) => {
            let grid = reading.grid;
            assert!(!grid.is_empty() && grid.iter().all(|&cell| cell < options.alphabet.values()));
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
