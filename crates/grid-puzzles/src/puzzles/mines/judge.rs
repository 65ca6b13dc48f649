//! The judge of the mine map.

use std::io;
use std::ops::RangeInclusive;

use grid_core::{Grid, Pos, Size};
use serde_json::Value;

use super::solved::solve;
use crate::json::{Nested, write_json};
use crate::judge::{InputForm, Judge};
use crate::output::Output;
use crate::random::Random;
use crate::solution::Solution;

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
            // A field with no empty cell, and one with no mine away from the edge.
            "12/34",
            "000/000/000",
            // Eight neighbours that hold 8, 9 and 10 mines.
            "111/101/111",
            "111/101/112",
            "111/101/122",
        ]
    }

    /// Every empty cell has 72 mines around it, or as many as the edge allows.
    fn extreme(&self, max_side: usize) -> Grid<u8> {
        let side = max_side.min(20);
        let mines = |pos: Pos| if pos.row % 2 == 1 && pos.col % 2 == 1 { 0 } else { 9 };
        Grid::from_fn(side, side, mines).expect("the size is within the limits")
    }

    fn answer_is_grid(&self) -> bool {
        true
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
        let rows: Vec<Vec<Value>> = serde_json::from_str(&output.replace('\'', "\"")).ok()?;
        let rows = rows.iter().map(|row| String::from_iter(row.iter().map(as_cell)));
        Some(Vec::from_iter(rows).join("\n"))
    }
}

/// Anything but one visible symbol is put in brackets, so that 10 does not pass for 1 and 0.
fn as_cell(value: &Value) -> String {
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    if matches!(text.as_bytes(), [b'!'..=b'~']) { text } else { format!("[{value}]") }
}
