//! Seeded random grids in every form, whole and damaged.

use grid_puzzles::random::Random;
use grid_puzzles::reader::{self, Header, Options, Report};

use crate::writer::{Choices, Written, alphabet, encode, read, write};

const CASES: u64 = 20_000;

fn for_each_case(mut test: impl FnMut(Written, &mut Choices<'_>)) {
    for seed in 0..CASES {
        let mut random = Random::new(seed);
        let mut bytes = std::iter::repeat_with(|| random.below(256) as u8);
        let mut choices = Choices(&mut bytes);
        test(write(&mut choices), &mut choices);
    }
}

#[test]
fn every_form_reads_back_or_has_its_doubt_named() {
    let mut clear_cases = 0;
    for_each_case(|written, choices| {
        written.check(&encode(&written.text, choices));
        clear_cases += u64::from(written.doubts.is_empty());
    });
    assert!(clear_cases > CASES / 2);
}

/// The notes that tell of a lost or a gained row or column, without their places.
fn doubts_named(notes: &[Report]) -> Vec<String> {
    let doubts = [
        "title",
        "may be a r",
        "larger grid",
        "the grid is",
        "header",
        "headings",
        "row numbers",
        "--labels",
        "`0 0`",
    ];
    let texts = notes.iter().map(|note| note.to_string().lines().next().unwrap().to_owned());
    let messages = texts.map(|text| text.split_once("note: ").unwrap().1.to_owned());
    messages.filter(|message| doubts.iter().any(|doubt| message.contains(doubt))).collect()
}

/// A slip of one character may change one cell, and nobody could tell. It must not silently change more.
#[test]
fn a_slip_changes_one_cell_or_is_reported() {
    let strange =
        Vec::from_iter("0179.*#M,; \t\n\r[]{}()\"'`/|\\-=:ex\0\x1b\u{a0}é“\u{2028}😀".chars());
    for_each_case(|Written { puzzle, grid, text, doubts }, choices| {
        let mut symbols = Vec::from_iter(text.chars());
        let at = (choices.below(256) * 256 + choices.below(256)) % symbols.len();
        match choices.below(3) {
            0 => _ = symbols.remove(at),
            1 => symbols.insert(at, symbols[at]),
            _ => symbols[at] = choices.pick(&strange),
        }
        let damaged = String::from_iter(symbols);
        // A slip can also move a row into a comment, or out of one.
        let has_comments = damaged.contains(['[', '{', '('])
            && (text.contains(['#', '/']) || damaged.contains('#'));
        match read(puzzle, &damaged) {
            Ok(_) if has_comments => {}
            Ok(reading)
                if reading.notes.iter().any(|note| note.to_string().contains("comments")) => {}
            // In a smaller grid, a slip can make another that is just as regular.
            Ok(reading) if doubts.is_empty() && grid.height() >= 3 && grid.width() >= 3 => {
                let changes =
                    reading.grid.iter().zip(&grid).filter(|(new, old)| new != old).count();
                let is_close = reading.grid.size() == grid.size() && changes <= 1;
                let notes_before = read(puzzle, &text).unwrap().notes;
                let is_noted = doubts_named(&reading.notes) != doubts_named(&notes_before);
                // The first row may have joined a title, or become a size header that fits.
                let is_headless = reading.grid.as_slice() == &grid.as_slice()[grid.width()..];
                let has_title = reading.notes.iter().any(|note| note.to_string().contains("title"));
                let without_header =
                    Options { header: Header::No, ..Options::new(alphabet(puzzle)) };
                let has_header =
                    reader::read("input", damaged.as_bytes(), &without_header).is_err();
                let is_explained = is_noted || is_headless && (has_title || has_header);
                assert!(
                    is_close || is_explained,
                    "{puzzle} {text:?} became\n{damaged}\n{reading:?}"
                );
            }
            Ok(_) => {}
            Err(report) => {
                let message = report.to_string();
                assert!(message.starts_with("input:") && message.len() < 1000, "{message}");
                assert!(!message.contains(['\0', '\x1b']), "{message:?}");
            }
        }
    });
}
