//! Writing a known grid in a chosen form, with chosen decoration around it.
//!
//! The tests make the choices at random. The fuzz target includes this module, and lets the fuzzer
//! make them.

mod choices;
mod literal;
mod table;

use clock_hands::Modulus;
use grid_core::Grid;
use grid_puzzles::puzzles::{clocks, maze, mines};
use grid_puzzles::reader::{self, Alphabet, Options, Reading, Report};

pub use choices::Choices;

pub fn alphabet(puzzle: &str) -> Alphabet {
    match puzzle {
        "clocks" => clocks::alphabet(Modulus::CLOCKS),
        "dials" => clocks::alphabet(Modulus::new(200).unwrap()),
        "mines" => mines::alphabet(),
        "maze" => maze::alphabet(),
        "lights" => clocks::lights_alphabet(),
        "dashed mines" => respelt("mines", "-123456789"),
        "emoji maze" => respelt("maze", &EMOJI.concat()),
        _ => panic!("no such puzzle: {puzzle}"),
    }
}

/// A symbol with a variation selector, a plain one, and one that is joined from two.
const EMOJI: [&str; 3] = ["⬜\u{fe0f}", "🧱", "🐻\u{200d}❄\u{fe0f}"];

fn respelt(puzzle: &str, cells: &str) -> Alphabet {
    let spellings = cells.parse().unwrap();
    alphabet(puzzle).respelt(&spellings).expect("each symbol is one spelling")
}

/// How a text spells 0, 1, 2 and so on. Higher values are numerals.
fn spellings(puzzle: &str, choices: &mut Choices<'_>) -> &'static [&'static str] {
    let usual: &[&[&str]] = match puzzle {
        "dashed mines" => return &["-"],
        "emoji maze" => return &EMOJI,
        "lights" => &[&[], &["-"], &["-", "x"], &["-", "#"], &[".", "*"]],
        "mines" => &[&[], &[], &["."], &["."], &[".", "*"], &[".", "#"]],
        "maze" => &[&[], &[".", "#", "M"]],
        _ => &[&[]],
    };
    if choices.percent(8) { &["false", "True"] } else { choices.pick(usual) }
}

pub fn read(puzzle: &str, bytes: impl AsRef<[u8]>) -> Result<Reading, Report> {
    reader::read("input", bytes.as_ref(), &Options::new(alphabet(puzzle)))
}

pub struct Written {
    pub puzzle: &'static str,
    pub grid: Grid<u8>,
    pub text: String,
    /// What the text leaves open, each as words that a note about it must hold. With none, the text
    /// must be read.
    pub doubts: Vec<&'static str>,
}

impl Written {
    /// Panics unless `bytes`, an encoding of the text, give the grid. Where there is a doubt, a
    /// refusal will do, and so will another grid with a note that names the doubt.
    pub fn check(&self, bytes: &[u8]) {
        let reading = read(self.puzzle, bytes);
        let names_a_doubt =
            |note: &Report| self.doubts.iter().any(|doubt| note.to_string().contains(doubt));
        let is_right = match &reading {
            Ok(reading) => reading.grid == self.grid || reading.notes.iter().any(names_a_doubt),
            Err(_) => !self.doubts.is_empty(),
        };
        assert!(is_right, "{} {:?}\n{}\n{reading:?}", self.puzzle, self.text, self.text);
    }
}

pub fn write(choices: &mut Choices<'_>) -> Written {
    let puzzle =
        choices.pick(&["clocks", "dials", "mines", "maze", "lights", "dashed mines", "emoji maze"]);
    let rows = 1 + choices.below(6);
    // Wide rows reach the code that reads cells in bulk.
    let cols = if choices.percent(10) { 40 + choices.below(250) } else { 1 + choices.below(7) };
    let spellings = spellings(puzzle, choices);
    let are_booleans = spellings.contains(&"True");
    let values = if spellings.len() == 2 { 2 } else { alphabet(puzzle).values() };
    let zeros = choices.pick(&[0, 70, 90]);
    let cell = |_| if choices.percent(zeros) { 0 } else { choices.below(values.into()) as u8 };
    let grid = Grid::from_fn(rows, cols, cell).unwrap();
    let cells = grid.map(|&cell| {
        spellings.get(usize::from(cell)).map_or(cell.to_string(), |&symbol| symbol.into())
    });

    let mut written = Written { puzzle, grid, text: String::new(), doubts: Vec::new() };
    let is_literal = choices.percent(35) || puzzle == "dials" && cols == 1;
    let is_numeric = spellings.is_empty() && rows > 1;
    if is_literal && is_numeric && choices.percent(25) {
        written.text = literal::write_bare(&cells, &mut written.doubts, choices);
        let (before, after) = choices.pick(&[("", ""), ("Board:\n", "\n"), ("```\n", "\n```\n")]);
        written.text = format!("{before}{}{after}", written.text);
        return written;
    }
    written.text = if is_literal {
        literal::write(&cells, puzzle, choices)
    } else {
        table::write(&cells, puzzle, &mut written.doubts, choices)
    };
    decorate(&mut written, is_literal, are_booleans, choices);
    written
}

fn decorate(
    written: &mut Written,
    is_literal: bool,
    are_booleans: bool,
    choices: &mut Choices<'_>,
) {
    let Written { text, doubts, grid, puzzle } = written;
    let (open, close) =
        choices.pick(&[("", ""), ("", "\n"), ("\n \n", "\n\n\u{a0}\n"), ("```text\n", "\n```\n")]);
    let title = choices.pick(&[
        "",
        "",
        "Sample input:\n",
        "예제 입력 1\n\n",
        "Bob's level (hard)\n",
        "Caves\n=====\n",
    ]);
    *text = format!("{title}{open}{text}{close}");

    // A list that is smaller than the grid must not be taken for it.
    // A field of only tabs would be no more than white space beside it.
    let has_ink = grid.iter().any(|&cell| cell > 0);
    if grid.len() > 6 && has_ink && !are_booleans && choices.percent(10) {
        let decoy = choices.pick(&[
            "ends: [(0,0),(1,1)]",
            "moves = [[0, 1], [1, 0]]",
            "seen = [[true, false], [false, false]]",
        ]);
        *text = if choices.percent(50) {
            format!("{decoy}\n{text}")
        } else {
            format!("{text}\n{decoy}")
        };
        doubts.push("larger grid");
        // Text after the rows is a fault, and rows that begin with `#` may then pass for a comment.
        doubts.extend(text.contains('#').then_some("outside the comments"));
    } else if is_literal && choices.percent(10) {
        *text = format!("# was: [[1, 1], [1, 1]]\n{text}\n// 0 1\n");
    } else if !text.contains("*/") && choices.percent(12) {
        let marks =
            [("", "// ", ""), ("", "# ", ""), ("/*\n", "", "\n*/"), ("/**\n", " * ", "\n */")];
        let (open, mark, close) = choices.pick(&marks);
        // Where `#` is a cell, such lines may read as they stand. They are then no comment.
        // And a row that begins with `*` looks like a line of a block comment.
        if mark == "# " && ["mines", "maze", "lights"].contains(puzzle)
            || mark.is_empty() && text.contains('*')
        {
            return;
        }
        let lines = Vec::from_iter(text.split('\n').map(|line| format!("{mark}{line}")));
        *text =
            format!("{}{open}{}{close}", choices.pick(&["", "use std::io;\n"]), lines.join("\n"));
    }
    *text = text.replace('\n', choices.pick(&["\n", "\r\n", "\r"]));
}

pub fn encode(text: &str, choices: &mut Choices<'_>) -> Vec<u8> {
    match choices.below(6) {
        0 => format!("\u{feff}{text}").into(),
        1 => utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        2 => utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        3 if text.is_ascii() => utf16(text, choices.pick(&[u16::to_le_bytes, u16::to_be_bytes])),
        _ => text.into(),
    }
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn is_one_symbol(cell: &str) -> bool {
    cell.len() == 1 || EMOJI.contains(&cell)
}
