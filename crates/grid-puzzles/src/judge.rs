//! What `generate` and `stress` need of a puzzle: its judge's limits, inputs and answers.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use grid_core::{Grid, Size};

use crate::json::{Nested, write_json};
use crate::output::Output;
use crate::random::Random;
use crate::solution::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum InputForm {
    /// A size header and rows
    Text,
    /// The nested array that a function-style judge passes
    Json,
}

/// Inputs are made, and shrunk, as *recipes*: grids in which a smaller number is a simpler input.
pub trait Judge {
    /// The lengths that a side may have.
    fn sides(&self) -> RangeInclusive<usize>;

    /// Whether the judge's grids are all square, so that its header is one number.
    fn is_square(&self) -> bool;

    fn random(&self, size: Size, random: &mut Random) -> Grid<u8>;

    /// Small recipes that solutions are known to get wrong, as packed rows with `/` between.
    fn edge_cases(&self) -> &'static [&'static str];

    /// A recipe with no side over `max_side`, whose answer is as large as a judge can ask for.
    fn extreme(&self, max_side: usize) -> Grid<u8>;

    /// Whether the answer is a grid, and not a count.
    fn answer_is_grid(&self) -> bool {
        false
    }

    /// Whether the judge could give this recipe, its size apart.
    fn allows(&self, _recipe: &Grid<u8>) -> bool {
        true
    }

    /// The input that a recipe stands for.
    fn cells(&self, recipe: Grid<u8>) -> Grid<u8> {
        recipe
    }

    /// Solves an input from [`cells`](Self::cells), under the judge's rules.
    fn solve(&self, cells: Grid<u8>) -> Box<dyn Solution>;

    fn write_input(&self, cells: &Grid<u8>, form: InputForm, out: &mut Output) -> io::Result<()> {
        if form == InputForm::Json {
            return write_json(&Nested(cells, |cell| cell), out);
        }
        // Spaced, a row of two cells would look just like a header of two numbers.
        let is_packed = cells.width() == 2 && !self.has_short_header(cells.size());
        self.write_text(cells, |cell| b'0' + cell, if is_packed { None } else { Some(b' ') }, out)
    }

    /// The judge's text for an answer that a function returned as JSON, where the two differ.
    fn answer_from_json(&self, _output: &str) -> Option<String> {
        None
    }

    fn has_short_header(&self, size: Size) -> bool {
        self.is_square() && size.rows == size.cols
    }

    fn write_text(
        &self,
        cells: &Grid<u8>,
        symbol: fn(u8) -> u8,
        gap: Option<u8>,
        out: &mut Output,
    ) -> io::Result<()> {
        let Size { rows, cols } = cells.size();
        if self.has_short_header(cells.size()) {
            writeln!(out, "{rows}")?
        } else {
            writeln!(out, "{rows} {cols}")?
        }
        for row in cells.rows() {
            let mut line: Vec<u8> =
                row.iter().flat_map(|&cell| gap.into_iter().chain([symbol(cell)])).collect();
            line.push(b'\n');
            out.write_all(&line[usize::from(gap.is_some())..])?;
        }
        Ok(())
    }
}
