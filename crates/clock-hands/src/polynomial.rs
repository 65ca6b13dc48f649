//! Rows as polynomials.
//!
//! Let T replace each entry of a row by the sum of its two neighbours, and let e(j) be the row with
//! a single 1, in column j. Then e(j+1) = T·e(j) − e(j−1). So e(j) = f(j)·e(0), for the polynomials
//!
//! ```text
//! f(0) = 1,   f(1) = T,   f(j+1) = T·f(j) − f(j−1),
//! ```
//!
//! and f(j) has degree j. A row of width w *is* thus a polynomial in T, written in the basis f(j),
//! and its degree is the column of its last entry. As e(w) falls off the board, f(w) counts as 0.
//!
//! Long division needs f(s)·row for falling s: the row "shifted" s places to the right. The
//! recurrence runs backwards just as it runs forwards, so each costs one pass, and none is stored.

use std::mem;

use crate::Modulus;
use crate::modulus::Digit;

/// The last column of `row` whose `digit` is not 0.
pub fn degree(row: &[u8], digit: Digit) -> Option<usize> {
    row.iter().rposition(|&entry| digit.of(entry) != 0)
}

/// The product of two rows of one width.
pub fn product(left: &[u8], right: &[u8], modulus: Modulus) -> Vec<u8> {
    let mut product = vec![0; right.len()];
    let mut shifts = Shifts::new(right, right.len(), modulus);
    for &times in left {
        modulus.add_multiple(&mut product, times, shifts.current());
        shifts.advance();
    }
    product
}

/// f(s)·row for one s after another, from 0. It takes several rows of one width at once.
pub struct Shifts {
    modulus: Modulus,
    width: usize,
    /// Both hold a 0, then each row with a 0 after it.
    previous: Vec<u8>,
    current: Vec<u8>,
}

impl Shifts {
    /// `rows` holds each row, with a 0 between one and the next.
    pub fn new(rows: &[u8], width: usize, modulus: Modulus) -> Self {
        let current = [&[0], rows, &[0]].concat();
        Self { modulus, width, previous: vec![0; current.len()], current }
    }

    pub fn current(&self) -> &[u8] {
        &self.current[1..self.current.len() - 1]
    }

    /// Goes on to the next s.
    pub fn advance(&mut self) {
        let modulus = self.modulus;
        let len = self.current.len() - 2;
        let next = &mut self.previous[1..=len];
        let left = &self.current[..len];
        let right = &self.current[2..][..len];
        for col in 0..len {
            next[col] = modulus.sub(left[col], modulus.sub(next[col], right[col]));
        }
        let mut gap = self.width;
        while gap < len {
            next[gap] = 0;
            gap += self.width + 1;
        }
        self.turn_back();
    }

    /// Goes back to the s before, and from now on advances in that direction.
    pub fn turn_back(&mut self) {
        mem::swap(&mut self.previous, &mut self.current);
    }
}
