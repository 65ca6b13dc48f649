//! The mine map.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use grid_core::{Grid, Size};
use mine_map::{Error, Field, Map, Mark};
use serde::{Deserialize, Serialize};

use crate::json::{Nested, write_json, write_object};
use crate::judge::{InputForm, Judge};
use crate::output::{Output, counted};
use crate::picture::{Figure, Paint, Picture, Tile};
use crate::random::Random;
use crate::reader::Alphabet;
use crate::solution::Solution;

pub fn alphabet() -> Alphabet {
    Alphabet::new(Field::MOST_MINES + 1, &[(".", 0), ("*", 1), ("#", 1)]).for_mines()
}

pub(crate) fn solve(cells: Grid<u8>) -> Result<Map, Error> {
    Field::new(cells).map(mine_map::solve)
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum JsonMark {
    Count(u8),
    Symbol(char),
}

#[derive(Serialize)]
struct Json<'a> {
    map: Nested<'a, JsonMark>,
}

/// The colours of the classic game for 1 to 8, and one more for 9.
const COUNT_INKS: [u32; 9] =
    [0x0000ff, 0x007b00, 0xd90000, 0x00007b, 0x7b0000, 0x007b7b, 0x000000, 0x606060, 0x7b007b];

fn tile(mark: &Mark) -> Tile {
    match *mark {
        Mark::Mines => Tile::new(Paint::new(0x343a40, 0xffffff), Figure::Mine),
        Mark::Many => Tile::new(Paint::new(0xf4a261, 0x212529), Figure::Letter('M')),
        Mark::Count(0) => Tile::new(Paint::new(0xf8f9fa, 0x868e96), Figure::Letter('0')),
        Mark::Count(count) => Tile::new(
            Paint::new(0xdee2e6, COUNT_INKS[usize::from(count) - 1]),
            Figure::Letter((b'0' + count).into()),
        ),
    }
}

impl Solution for Map {
    fn size(&self) -> Size {
        self.symbols().size()
    }

    fn write_answer(&self, out: &mut Output) -> io::Result<()> {
        for row in self.symbols().rows() {
            out.write_all(row)?;
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        let mark = |symbol: u8| {
            if symbol.is_ascii_digit() {
                JsonMark::Count(symbol - b'0')
            } else {
                JsonMark::Symbol(symbol.into())
            }
        };
        write_object(self.size(), Json { map: Nested(self.symbols(), mark) }, out)
    }

    fn headline(&self) -> String {
        let mined = self.symbols().iter().filter(|&&symbol| symbol == b'*').count();
        format!("Mine map: {} with mines", counted(mined as u64, "cell", "cells"))
    }

    fn picture(&self) -> Picture {
        let legend = [
            (Mark::Mines, "holds mines"),
            (Mark::Count(0), "no mines around"),
            (Mark::Count(3), "1 to 9 around"),
            (Mark::Many, "10 or more around"),
        ];
        let legend = legend.map(|(mark, meaning)| (tile(&mark), meaning)).to_vec();
        let notes = vec!["One cell can hold up to 9 mines.".into()];
        Picture { tiles: self.marks().map(tile), line: Vec::new(), legend, notes }
    }
}

pub(crate) struct MinesJudge;

impl Judge for MinesJudge {
    fn sides(&self) -> RangeInclusive<usize> {
        1..=1000
    }

    fn is_square(&self) -> bool {
        true
    }

    fn random(&self, size: Size, random: &mut Random) -> Grid<u8> {
        let mined = random.pick(&[10, 20, 30, 50]);
        random.grid(
            size,
            |random, _| if random.percent(mined) { random.within(1..=9) as u8 } else { 0 },
        )
    }

    fn edge_cases(&self) -> &'static [&'static str] {
        &[
            "0",
            "9",
            "00/00",
            "01/00",
            "10/00",
            "19/00",
            "18/00",
            "000/004/000",
            "000/400/000",
            "999/909/999",
        ]
    }

    fn solve(&self, cells: Grid<u8>) -> Box<dyn Solution> {
        Box::new(solve(cells).expect("the field is valid"))
    }

    fn write_input(&self, cells: &Grid<u8>, form: InputForm, out: &mut Output) -> io::Result<()> {
        fn symbol(mines: u8) -> u8 {
            if mines == 0 { b'.' } else { b'0' + mines }
        }
        match form {
            InputForm::Text => self.write_text(cells, symbol, None, out),
            InputForm::Json => write_json(&Nested(cells, |mines| char::from(symbol(mines))), out),
        }
    }

    /// Python and Node print arrays with single quotes, so those pass too.
    fn answer_from_json(&self, output: &str) -> Option<String> {
        let rows: Vec<Vec<JsonMark>> = serde_json::from_str(&output.replace('\'', "\"")).ok()?;
        // A count of 10 must not pass for the two cells 1 and 0.
        let symbol = |mark: &JsonMark| match *mark {
            JsonMark::Count(count) => char::from_digit(count.into(), 10),
            JsonMark::Symbol(symbol) => Some(symbol).filter(|symbol| !symbol.is_whitespace()),
        };
        let rows: Option<Vec<String>> =
            rows.iter().map(|row| row.iter().map(symbol).collect()).collect();
        Some(rows?.join("\n"))
    }
}
