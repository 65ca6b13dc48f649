//! Inputs as people bring them, each with the grid that it means.
//!
//! A case without `rows` must be refused. `mentions` are words that the refusal or the `note` must hold.

use serde::Deserialize;

use crate::{answer, command, finish, transcript};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    puzzle: String,
    text: String,
    encoding: Option<String>,
    flags: Vec<String>,
    rows: Option<Vec<String>>,
    ends: Option<[[usize; 2]; 2]>,
    note: bool,
    mentions: Vec<String>,
}

impl Case {
    /// The picture shows every cell, so equal pictures mean equal grids.
    fn check(&self) {
        let bytes = match self.encoding {
            Some(_) => "\u{feff}"
                .encode_utf16()
                .chain(self.text.encode_utf16())
                .flat_map(u16::to_le_bytes)
                .collect(),
            None => self.text.clone().into_bytes(),
        };
        let draw = format!("{} --format svg", self.puzzle);
        let ran = finish(command(&draw).args(&self.flags), bytes);
        let context = format!("{}: {}", self.name, ran.stderr);
        assert!(self.mentions.iter().all(|word| ran.stderr.contains(word)), "{context}");
        assert!(!self.note || ran.stderr.contains("note:"), "{context}");
        let Some(rows) = &self.rows else {
            assert!(ran.status == 2 && ran.stderr.starts_with("<stdin>:"), "{context}");
            return;
        };
        let ends = match self.ends {
            Some([start, goal]) => {
                format!("--start {},{} --goal {},{}", start[0], start[1], goal[0], goal[1])
            }
            None => String::new(),
        };
        assert!(ran.stdout == answer(&format!("{draw} {ends}"), &format!("{rows:?}")), "{context}");
    }
}

#[test]
fn forms_from_the_wild() {
    for cases in [
        include_str!("forms.jsonl"),
        include_str!("tables.jsonl"),
        include_str!("lights.jsonl"),
        include_str!("guesses.jsonl"),
    ] {
        cases.lines().for_each(|line| serde_json::from_str::<Case>(line).unwrap().check());
    }
}

#[test]
fn cells_and_labels() {
    insta::assert_snapshot!(transcript(&[
        ("mines --cells ' *'", "  */   "),
        ("mines --cells 'no, yes'", "[[yes, no], [no, no]]"),
        ("maze --cells '|-' --format json", "|-||/||-|/-|||"),
        ("maze --cells ',#'", ",#/,,"),
        ("clocks --modulus 12 --cells 0123456789AB", "B50"),
        ("mines --labels left", "10 1../11 .../12 ..9"),
        ("mines --labels both", " 123/a1../b..."),
        ("mines --cells .x", "..x/.1."),
        ("mines --labels top", "[[0, 1], [1, 0]]"),
        ("maze --cells abcd", ""),
        ("maze --cells 'off on'", ""),
        ("maze --cells x", ""),
    ]));
}
