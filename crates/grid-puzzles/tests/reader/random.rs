//! Seeded random grids in every form, whole and damaged. None may be read as a wrong grid, and the
//! outcomes are counted, so that refusing everything does not pass.

use std::collections::BTreeMap;
use std::io::BufWriter;

use grid_core::Size;
use grid_puzzles::judge::InputForm;
use grid_puzzles::puzzles::Puzzle;
use grid_puzzles::random::Random;

use crate::writer::{Choices, Damage, Kind, Outcome, alphabet, read, write};

/// What percentage of `cases` texts are read as written, are read as damaged, and are refused.
fn percentages(damage: Option<Kind>, cases: u64) -> [u64; 3] {
    let mut counts = BTreeMap::new();
    for seed in 0..cases {
        let mut random = Random::new(seed);
        let mut bytes = std::iter::repeat_with(|| random.below(256) as u8);
        let choices = &mut Choices(&mut bytes);
        *counts.entry(write(damage, choices).outcome(choices)).or_insert(0) += 1;
    }
    println!("{damage:?}: {counts:?}");
    [Outcome::Written, Outcome::Made, Outcome::Refused]
        .map(|outcome| 100 * counts.get(&outcome).unwrap_or(&0) / cases)
}

#[test]
fn a_whole_grid_is_read_back_unless_it_has_two_readings() {
    let [written, ..] = percentages(None, 20_000);
    assert!(written >= 95, "{written}%");
}

#[test]
fn a_damaged_grid_is_read_as_it_stands_or_refused() {
    for kind in Damage::KINDS {
        let [written, made, refused] = percentages(Some(kind), 4000);
        let is_likely = match kind {
            Kind::WrongLetter | Kind::ExtraLetter | Kind::LostCell => refused >= 95,
            Kind::WrongCell => written + made >= 95 && made >= 25,
            // A size shows that a row is lost.
            Kind::LostRow => made >= 40 && refused >= 25,
            // Packed rows have no separator to lose, and a second space does no harm.
            Kind::StraySeparator | Kind::LostSeparator => written >= 10 && refused >= 40,
        };
        assert!(is_likely, "{kind:?}: {written}% written, {made}% made, {refused}% refused");
    }
}

#[test]
fn whatever_generate_or_a_judge_writes_is_read() {
    let random = &mut Random::new(1);
    for (name, puzzle) in
        [("clocks", Puzzle::Clocks), ("mines", Puzzle::Mines), ("maze", Puzzle::Maze)]
    {
        for _ in 0..5000 {
            // The smallest grids are those that look most like a size or like labels.
            let longest = random.pick(&[2, 4, 12]);
            let size = Size::new(random.within(1..=longest), random.within(1..=longest));
            let values = alphabet(name).values().into();
            let grid = random.grid(size, |random, _| random.below(values) as u8);
            for form in [InputForm::Text, InputForm::Json] {
                let mut out = BufWriter::new(Vec::new());
                puzzle.judge().write_input(&grid, form, &mut out).unwrap();
                let text = String::from_utf8(out.into_inner().unwrap()).unwrap();
                assert_eq!(read(name, &text).expect(&text).grid, grid, "{text}");
            }
        }
    }
}
