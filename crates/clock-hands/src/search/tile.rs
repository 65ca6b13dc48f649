//! Shrinking the search on a large board, by symmetry. Presses that change no clock (*quiet* patterns)
//! repeat a small tile, so only that tile has to be searched.
//!
//! If a column is 0 in a quiet pattern, the cells on its two sides cancel, so the pattern goes on as
//! its own negated mirror image. The same holds for a row.
//!
//! ```text
//! a b c 0 -c -b -a 0 a b c
//! ```
//!
//! Every quiet pattern of a 9,999 × 9,999 Lights Out board repeats a tile of 79 × 79 in this way.
//! Counting the plan's values under each cell of the tile, once, frees the search from the board's size.

use grid_core::{Grid, Size};

use super::watch::{Stop, Watch};
use crate::Modulus;
use crate::chase::{self, Chase};
use crate::kernel::Kernel;

/// What a search keeps for each term, at most: the term, its signature, its slot and its values.
const BYTES_PER_TERM: usize = 28;

/// The top left of the board, up to the first row and column that are 0 in every quiet pattern.
#[derive(Clone, Copy)]
pub struct Tile {
    pub size: Size,
    pub modulus: Modulus,
}

/// The lines of the board that repeat line `line` of the tile, and whether each is negated.
fn copies(
    line: usize,
    tile_len: usize,
    board_len: usize,
) -> impl Iterator<Item = (usize, bool)> + Clone {
    let every = move |first: usize, negated| {
        (first..board_len).step_by(2 * (tile_len + 1)).map(move |copy| (copy, negated))
    };
    every(line, false).chain(every(2 * tile_len - line, true))
}

impl Tile {
    pub fn new(kernel: &Kernel, board: Size) -> Self {
        let modulus = kernel.modulus;
        let mut used = vec![0; board.cols];
        for quiet in kernel.generators() {
            used.iter_mut().zip(quiet.first_row).for_each(|(used, entry)| *used |= entry);
        }
        let cols = used.iter().position(|&used| used == 0).unwrap_or(board.cols);

        // A row that is 0 in a seed's pattern is 0 in those of its shifts.
        let zeros = vec![0; cols];
        let mut chases: Vec<_> =
            kernel.layers.iter().map(|layer| Chase::new(&layer.seed[..cols], modulus)).collect();
        let mut rows = 0;
        while chases.iter().any(|chase| chase.row() != zeros) {
            chases.iter_mut().for_each(|chase| chase.advance(&zeros));
            rows += 1;
        }
        Self { size: Size::new(rows, cols), modulus }
    }

    /// Adds to `plan` the quiet pattern that is `pattern` on the tile.
    pub fn add_unfolded(self, plan: &mut Grid<u8>, pattern: &Grid<u8>) {
        let modulus = self.modulus;
        let board = plan.size();
        let mut unfolded = vec![0; board.cols];
        for (row, entries) in pattern.rows().enumerate() {
            for (col, &entry) in entries.iter().enumerate() {
                for (copy, negated) in copies(col, self.size.cols, board.cols) {
                    unfolded[copy] = if negated { modulus.neg(entry) } else { entry };
                }
            }
            for (copy, negated) in copies(row, self.size.rows, board.rows) {
                let target = &mut plan.as_mut_slice()[copy * board.cols..][..board.cols];
                modulus.add_multiple(target, if negated { modulus.neg(1) } else { 1 }, &unfolded);
            }
        }
    }
}

/// The presses of the plan plus any quiet pattern, as a sum of terms:
/// `constant + Σ count × ((value + pattern[cell]) mod m)`.
///
/// A negated copy with v presses costs (v − q) mod m, which is m − 1 − ((m − 1 − v + q) mod m). So it
/// joins the sum with a count of −1.
pub struct Costs {
    pub tile: Tile,
    /// The presses when every term is 0.
    pub constant: i64,
    /// For each term, the index of its cell in the tile.
    pub cells: Vec<u32>,
    /// For each term, how many cells of the board it stands for, less the negated ones.
    pub counts: Vec<i32>,
    /// For each term, its value in the plan.
    values: Vec<u8>,
}

impl Costs {
    /// Also bounds the presses from below, by letting each cell of the tile take its best value.
    pub fn new(plan: &Grid<u8>, tile: Tile, watch: &mut Watch<'_>) -> Result<Self, Stop> {
        let board = plan.size();
        let places = usize::from(tile.modulus.get());
        let max_terms = plan.len().min((tile.size.rows * tile.size.cols).saturating_mul(places));
        watch.reserve(max_terms.saturating_mul(BYTES_PER_TERM))?;

        let mut costs =
            Self { tile, constant: 0, cells: Vec::new(), counts: Vec::new(), values: Vec::new() };
        let mut tally = vec![0; places];
        let mut max_saving = 0;
        for (cell, pos) in (0..).zip(tile.size.positions()) {
            tally.fill(0);
            for (row, row_negated) in copies(pos.row as usize, tile.size.rows, board.rows) {
                let presses = &plan.as_slice()[row * board.cols..][..board.cols];
                copies(pos.col as usize, tile.size.cols, board.cols).for_each(
                    |(col, col_negated)| {
                        let value = usize::from(presses[col]);
                        if row_negated == col_negated {
                            tally[value] += 1;
                        } else {
                            tally[places - 1 - value] -= 1;
                        }
                    },
                );
            }
            for (value, &count) in tally.iter().enumerate().filter(|&(_, &count)| count != 0) {
                costs.cells.push(cell);
                costs.counts.push(count);
                costs.values.push(value as u8);
            }
            max_saving += best_saving(&tally);
            watch.tick(places + plan.len() / (tile.size.rows * tile.size.cols))?;
        }
        costs.constant = watch.presses() as i64 - costs.presses(&costs.values);
        watch.raise_bound(watch.presses() as i64 - max_saving);
        Ok(costs)
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// What the quiet pattern with this first row adds to each term's value.
    pub fn steps(&self, first_row: &[u8]) -> Vec<u8> {
        let pattern = chase::pattern(first_row, self.tile.size.rows, self.tile.modulus).into_vec();
        self.cells.iter().map(|&cell| pattern[cell as usize]).collect()
    }

    /// Each term's value once the quiet pattern with this first row is added.
    pub fn values(&self, first_row: &[u8]) -> Vec<u8> {
        let mut values = self.steps(first_row);
        self.tile.modulus.add_multiple(&mut values, 1, &self.values);
        values
    }

    pub fn presses(&self, values: &[u8]) -> i64 {
        let terms = self
            .counts
            .iter()
            .zip(values)
            .map(|(&count, &value)| i64::from(count) * i64::from(value));
        self.constant + terms.sum::<i64>()
    }
}

/// The most presses saved by adding one number to all the values that `tally` counts.
fn best_saving(tally: &[i32]) -> i64 {
    let all = tally.iter().map(|&count| i64::from(count)).sum::<i64>();
    // Each 1 added costs a press everywhere, and saves m where the value comes round to 0.
    let savings = tally.iter().rev().scan(0, |saved, &count| {
        *saved += tally.len() as i64 * i64::from(count) - all;
        Some(*saved)
    });
    savings.fold(0, i64::max)
}
