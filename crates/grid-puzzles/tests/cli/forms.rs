//! Inputs as people bring them, each with the grid that it means.
//!
//! A case without `rows` must be refused. `mentions` are words that the refusal or the `note` must hold.
//! With `may_refuse`, either will do.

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
    may_refuse: bool,
    note: bool,
    mentions: Vec<String>,
}

#[derive(PartialEq)]
enum Outcome {
    Read,
    Refused,
}

impl Case {
    /// The picture shows every cell, so equal pictures mean equal grids.
    fn check(&self) -> Outcome {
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
        let mentions_all = self.mentions.iter().all(|word| ran.stderr.contains(word));
        let Some(rows) = self.rows.as_ref().filter(|_| !(self.may_refuse && ran.status == 2))
        else {
            assert!(
                ran.status == 2 && ran.stderr.starts_with("<stdin>:") && mentions_all,
                "{context}"
            );
            return Outcome::Refused;
        };
        assert!(!self.note || ran.stderr.contains("note:") && mentions_all, "{context}");
        let ends = match self.ends {
            Some([start, goal]) => {
                format!("--start {},{} --goal {},{}", start[0], start[1], goal[0], goal[1])
            }
            None => String::new(),
        };
        assert!(ran.stdout == answer(&format!("{draw} {ends}"), &format!("{rows:?}")), "{context}");
        Outcome::Read
    }
}

#[test]
fn forms_from_the_wild() {
    let files = [
        include_str!("forms.jsonl"),
        include_str!("tables.jsonl"),
        include_str!("lights.jsonl"),
        include_str!("guesses.jsonl"),
        include_str!("doubts.jsonl"),
        include_str!("pastes.jsonl"),
        include_str!("numbers.jsonl"),
    ];
    let cases = files.iter().flat_map(|file| file.lines());
    let cases = cases.map(|line| serde_json::from_str::<Case>(line).unwrap());
    let refused = cases.filter(|case| case.check() == Outcome::Refused && case.may_refuse);
    // So that no form that is read can be lost unnoticed.
    insta::assert_snapshot!(Vec::from_iter(refused.map(|case| case.name)).join("\n"));
}

#[test]
fn an_option_in_the_input_needs_its_flag() {
    insta::assert_snapshot!(transcript(&[
        ("clocks", "Clocks mod 3/0 2 1/2 1 1"),
        ("clocks --modulus 3", "Clocks mod 3/0 2 1/2 1 1"),
        ("clocks --modulus 4", "modulus = 4/3 3 0/3 0 0"),
        ("lights", r#"{"modulus": 3, "grid": [[0, 1]]}"#),
        ("maze", "maze = [[0, 0], [0, 0]]/startRow = 1"),
        ("maze --start 1,0", r#"{"start": [1, 0], "end": {"row": 0}, "maze": [[0, 0], [0, 0]]}"#),
        ("maze", "Day 3, night 1/00/00"),
        ("maze --day 3", "Day 3, night 1/00/00"),
        ("maze", "Night maze 2, from the start to the end/00/00"),
    ]));
}

#[test]
fn input_that_is_empty_or_no_text_is_called_so() {
    let inputs: [(&[u8], &str); 4] = [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR(", "is not text"),
        (b"PK\x03\x04\x14\0\0\0[[0,1],[1,0]]", "is not text"),
    ];
    for (input, cause) in inputs {
        let ran = finish(&mut command("maze"), input);
        ran.expect_status(2);
        assert!(ran.stderr.starts_with(&format!("<stdin>: the input {cause}")), "{}", ran.stderr);
    }
}

#[test]
fn water_is_open_only_from_water() {
    let map = "type octile\nheight 3\nwidth 3\nmap\nW.W\nWWW\n.W.\n";
    for (ends, turns) in
        [("0,0 --goal 0,2", "4\n"), ("0,0 --goal 0,1", "-1\n"), ("2,0 --goal 2,2", "-1\n")]
    {
        assert_eq!(answer(&format!("maze --start {ends}"), map), turns);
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
