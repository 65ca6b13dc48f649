//! The inner loop of a fold whose results fit in vector registers.
//!
//! A *block* of results stays in registers while it meets every offset. Loading the cells then takes most of
//! the time, so two rows are folded together. Most cells serve both, under weights that are a kernel row apart:
//!
//! ```text
//! upper row    a b c  d e f  g h i
//! lower row           a b c  d e f  g h i      Weights above each other meet the same cells.
//! ```

use alloc::vec::Vec;
use core::array;

use super::Tap;
use crate::grid::with_avx2;

/// Two blocks of four-byte results fill half of AVX2's registers.
pub const BLOCK: usize = 32;

/// The taps for two rows of results.
pub struct TwoRows<'a, W> {
    taps: &'a [Tap<W>],
    /// What a tap's `start` grows by from one row to the next.
    row_step: usize,
    /// By so many taps the lower row lags behind. If the rows share no cells, that is all of them.
    lag: usize,
}

impl<'a, W> TwoRows<'a, W> {
    pub fn new(taps: &'a [Tap<W>], row_step: usize) -> Self {
        let is_below = |upper: &Tap<W>, lower: &Tap<W>| lower.start == upper.start + row_step;
        let lag = taps.iter().position(|tap| is_below(&taps[0], tap));
        let lag = lag.filter(|&lag| taps.iter().zip(&taps[lag..]).all(|(a, b)| is_below(a, b)));
        Self { taps, row_step, lag: lag.unwrap_or(taps.len()) }
    }
}

with_avx2! {
    /// Appends so many blocks to each row of results.
    #[inline(never)]
    pub fn push_blocks<'a, T: 'a, W: Copy, U: Clone, C: Fn(usize) -> &'a [T], F: FnMut(U, W, &T) -> U>(
        out: [&mut Vec<U>; 2],
        blocks: usize,
        cells: C,
        rows: &TwoRows<'_, W>,
        init: &U,
        combine: &mut F,
    ) {
        let TwoRows { taps, row_step, lag } = *rows;
        for first in (0..blocks).map(|block| block * BLOCK) {
            let mut upper: [U; BLOCK] = array::from_fn(|_| init.clone());
            let mut lower = upper.clone();
            for tap in &taps[..lag] {
                fold_block(&mut upper, tap.weight, &cells(tap.start)[first..first + BLOCK], combine);
            }
            for (tap, lower_tap) in taps[lag..].iter().zip(taps) {
                let cells = &cells(tap.start)[first..first + BLOCK];
                fold_block(&mut upper, tap.weight, cells, combine);
                fold_block(&mut lower, lower_tap.weight, cells, combine);
            }
            for tap in &taps[taps.len() - lag..] {
                fold_block(&mut lower, tap.weight, &cells(tap.start + row_step)[first..first + BLOCK], combine);
            }
            // Lending a block itself would move it out of the registers.
            out[0].extend_from_slice(&upper.clone());
            out[1].extend_from_slice(&lower.clone());
        }
    }
}

#[inline(always)]
fn fold_block<T, W: Copy, U: Clone>(
    block: &mut [U; BLOCK],
    weight: W,
    cells: &[T],
    combine: &mut impl FnMut(U, W, &T) -> U,
) {
    for col in 0..BLOCK {
        block[col] = combine(block[col].clone(), weight, &cells[col]);
    }
}
