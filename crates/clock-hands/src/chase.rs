//! Working out all the presses from those of the first row. Players of Lights Out call this *chasing*.
//!
//! Once the presses of the rows down to some row are chosen, only the press directly below a clock
//! of that row can still turn it. So that press is forced, and so on down. What the row below the
//! board would need is the *residue*, and the presses solve the board exactly when it is zero.

use std::{iter, mem};

use grid_core::{Grid, Size};

use crate::Modulus;

/// Two successive rows of presses.
pub struct Chase {
    modulus: Modulus,
    /// Both have a 0 at each end, for the neighbours that are not there.
    above: Vec<u8>,
    current: Vec<u8>,
}

impl Chase {
    pub fn new(first_row: &[u8], modulus: Modulus) -> Self {
        let current = [&[0], first_row, &[0]].concat();
        Self { modulus, above: vec![0; current.len()], current }
    }

    pub fn row(&self) -> &[u8] {
        &self.current[1..self.current.len() - 1]
    }

    /// Moves down to the presses that bring the current row of `hands` to 0.
    pub fn advance(&mut self, hands: &[u8]) {
        force_row(&mut self.above[1..], &self.current, hands, self.modulus);
        mem::swap(&mut self.above, &mut self.current);
    }
}

/// Replaces the row above with the row below.
fn force_row(above: &mut [u8], current: &[u8], hands: &[u8], modulus: Modulus) {
    let width = hands.len();
    let above = &mut above[..width];
    let left = &current[..width];
    let own = &current[1..=width];
    let right = &current[2..width + 2];
    for col in 0..width {
        let turns = [hands[col], above[col], left[col], own[col], right[col]];
        above[col] = turns.into_iter().fold(0, |presses, turn| modulus.sub(presses, turn));
    }
}

/// What is left below `hands` after a chase from `first_row`.
pub fn residue<'a>(
    first_row: &[u8],
    hands: impl Iterator<Item = &'a [u8]>,
    modulus: Modulus,
) -> Vec<u8> {
    let mut chase = Chase::new(first_row, modulus);
    hands.for_each(|row| chase.advance(row));
    chase.row().to_vec()
}

/// All the presses of a chase from `first_row`.
pub fn presses<'a>(
    first_row: &[u8],
    hands: impl ExactSizeIterator<Item = &'a [u8]>,
    modulus: Modulus,
) -> Grid<u8> {
    let size = Size::new(hands.len(), first_row.len());
    let mut presses = Vec::with_capacity(size.rows * size.cols);
    let mut chase = Chase::new(first_row, modulus);
    for row in hands {
        presses.extend_from_slice(chase.row());
        chase.advance(row);
    }
    Grid::from_vec(size.rows, size.cols, presses).expect("a chase keeps the board's shape")
}

/// All the presses of a chase down a solved board of `rows` rows.
pub fn pattern(first_row: &[u8], rows: usize, modulus: Modulus) -> Grid<u8> {
    presses(first_row, iter::repeat_n(&vec![0; first_row.len()][..], rows), modulus)
}
