//! Writing a known grid in a chosen form, with chosen decoration around it and damage in it.
//!
//! The tests make the choices at random. The fuzz target includes this module, and lets the fuzzer
//! make them.

mod choices;
mod damage;
mod literal;
mod table;

use clock_hands::Modulus;
use grid_core::Grid;
use grid_puzzles::puzzles::{clocks, maze, mines};
use grid_puzzles::reader::{self, Alphabet, Options, Reading, Report};

pub use choices::Choices;
pub use damage::{Damage, Kind};

pub fn alphabet(puzzle: &str) -> Alphabet {
    match puzzle {
        "clocks" => clocks::alphabet(Modulus::CLOCKS),
        "dials" => clocks::alphabet(Modulus::new(200).unwrap()),
        "mines" => mines::alphabet(),
        "maze" | "map" => maze::alphabet(),
        "lights" => clocks::lights_alphabet(),
        "dashed mines" => respelt("mines", &["-", "1", "2", "3", "4", "5", "6", "7", "8", "9"]),
        "emoji maze" => respelt("maze", &EMOJI),
        _ => panic!("no such puzzle: {puzzle}"),
    }
}

/// A symbol with a variation selector, a plain one, and one that is joined from two.
const EMOJI: [&str; 3] = ["⬜\u{fe0f}", "🧱", "🐻\u{200d}❄\u{fe0f}"];

fn respelt(puzzle: &str, spellings: &[&str]) -> Alphabet {
    alphabet(puzzle).respelt(spellings).unwrap()
}

/// How a text spells 0, 1, 2 and so on. Higher values are numerals.
fn spellings(puzzle: &str, choices: &mut Choices<'_>) -> &'static [&'static str] {
    let usual: &[&[&str]] = match puzzle {
        "dashed mines" => return &["-"],
        "emoji maze" => return &EMOJI,
        "map" => return &[".", "@"],
        "lights" => &[&[], &["-"], &["off", "on"], &["-", "x"], &["-", "#"], &[".", "*"]],
        "mines" => &[&[], &[], &["."], &["."], &[".", "*"], &[".", "#"]],
        "maze" => &[&[], &[".", "#", "M"]],
        _ => &[&[]],
    };
    if choices.percent(8) { &["false", "True"] } else { choices.pick(usual) }
}

pub fn read(puzzle: &str, bytes: impl AsRef<[u8]>) -> Result<Reading, Report> {
    reader::read("input", bytes.as_ref(), &Options::new(alphabet(puzzle)))
}

/// A grid, and the cells that are to be written for it.
struct Sample {
    puzzle: &'static str,
    grid: Grid<u8>,
    /// Each with its index in `grid`.
    rows: Vec<(usize, Vec<String>)>,
    is_numeric: bool,
    can_pack: bool,
}

impl Sample {
    /// No side is shorter than `least`.
    fn new(least: usize, choices: &mut Choices<'_>) -> Self {
        let puzzle = choices.pick(&[
            "clocks",
            "dials",
            "mines",
            "mines",
            "maze",
            "map",
            "lights",
            "dashed mines",
            "emoji maze",
        ]);
        let rows = least + choices.below(6);
        // Wide rows reach the code that reads cells in bulk.
        let cols =
            if choices.percent(10) { 40 + choices.below(250) } else { least + choices.below(7) };
        let spellings = spellings(puzzle, choices);
        let values = if spellings.len() == 2 { 2 } else { alphabet(puzzle).values() };
        let zeros = choices.pick(&[0, 70, 90]);
        let cell = |_| if choices.percent(zeros) { 0 } else { choices.below(values.into()) as u8 };
        let grid = Grid::from_fn(rows, cols, cell).unwrap();
        let spelt = |&cell: &u8| {
            spellings.get(usize::from(cell)).map_or(cell.to_string(), |&symbol| symbol.into())
        };
        let rows = grid.rows().map(|row| row.iter().map(spelt).collect()).enumerate().collect();
        let is_symbol = |cell: &&str| cell.len() == 1 || EMOJI.contains(cell);
        let can_pack = puzzle != "dials" && spellings.iter().all(is_symbol);
        Self { puzzle, grid, rows, is_numeric: spellings.is_empty(), can_pack }
    }

    fn lines(&self, separator: &str) -> Vec<String> {
        self.rows.iter().map(|(_, row)| row.join(separator)).collect()
    }

    fn has_row_of(&self, symbol: &str) -> bool {
        self.rows.iter().any(|(_, row)| row.iter().all(|cell| cell == symbol))
    }

    fn has_only_symbols(&self) -> bool {
        self.rows.iter().flat_map(|(_, row)| row).all(|cell| cell == "*" || cell == "#")
    }
}

pub struct Written {
    puzzle: &'static str,
    grid: Grid<u8>,
    text: String,
    damage: Option<Damage>,
    readings: Readings,
}

/// A whole text with one reading must not be refused.
#[derive(PartialEq)]
enum Readings {
    One,
    PerhapsTwo,
}

/// What became of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Written,
    /// The other valid grid that the damage made.
    Made,
    Refused,
}

impl Written {
    /// Reads the text in some encoding. Panics at a wrong grid, or at a refusal without a reason.
    pub fn outcome(&self, choices: &mut Choices<'_>) -> Outcome {
        let made = self.damage.and_then(|damage| damage.made_of(&self.grid));
        match read(self.puzzle, encode(&self.text, choices)) {
            Ok(reading) if reading.grid == self.grid => Outcome::Written,
            Ok(reading) if Some(&reading.grid) == made.as_ref() => Outcome::Made,
            Err(_) if self.readings != Readings::One || self.damage.is_some() => Outcome::Refused,
            wrong => {
                let Self { puzzle, text, damage, .. } = self;
                panic!("{puzzle} {damage:?} {text:?} gave {wrong:?}")
            }
        }
    }
}

pub fn write(damage: Option<Kind>, choices: &mut Choices<'_>) -> Written {
    // In a smaller grid, one mistake can make a text that is regular in quite another way.
    let mut sample = Sample::new(if damage.is_some() { 3 } else { 1 }, choices);
    let damage = damage.map(|kind| Damage::new(kind, &sample.grid, choices));
    if let Some(damage) = damage {
        damage.apply(&mut sample.rows);
    }
    let is_column = sample.grid.width() == 1;
    let (text, readings) = match choices.below(20) {
        _ if sample.puzzle == "map" => (literal::write_map(&sample), Readings::One),
        0 if sample.is_numeric => (literal::write_stored(&sample), Readings::One),
        1 | 2 if sample.is_numeric && sample.grid.height() > 1 && !is_column => {
            (literal::write_printed(&sample, choices), Readings::One)
        }
        form if form < 7 || sample.puzzle == "dials" && is_column => {
            (literal::write(&sample, choices), Readings::One)
        }
        _ => table::write(&sample, choices),
    };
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
    let text =
        format!("{title}{open}{text}{close}").replace('\n', choices.pick(&["\n", "\r\n", "\r"]));
    Written { puzzle: sample.puzzle, grid: sample.grid, text, damage, readings }
}

fn encode(text: &str, choices: &mut Choices<'_>) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match choices.below(6) {
        0 => marked.into(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}
