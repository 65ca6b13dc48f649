//! The inner loops of a fold.
//!
//! The compiler vectorises a rule only if it has unrolled the loop over the offsets, and it gives up
//! on many. So a few offsets at a time are folded into a whole row of results.

use alloc::vec::Vec;
use core::array;

use crate::local::avx2::with_avx2;
use crate::local::band::Rows;

/// So many offsets are folded into a row in one pass.
const GROUP: usize = 8;

const CACHE_LINE: usize = 64;

/// One offset of a fold, which signal processing calls a tap.
#[derive(Clone, Copy)]
pub struct Tap<W> {
    /// The index of the cell at that offset from a band's first cell.
    pub start: usize,
    /// What tells the closure which offset it is.
    pub weight: W,
}

/// Folds each cell of a band, a row at a time.
pub struct Folder<W, U> {
    taps: Vec<Tap<W>>,
    init: U,
    /// Room for a row of results, and for aligning it.
    scratch: Vec<U>,
}

impl<W: Copy, U: Clone> Folder<W, U> {
    pub fn new(taps: impl IntoIterator<Item = Tap<W>>, init: U) -> Self {
        Self { taps: Vec::from_iter(taps), init, scratch: Vec::new() }
    }

    /// Appends the result for each cell of a band.
    pub fn push_rows<T>(
        &mut self,
        out: &mut Vec<U>,
        rows: &Rows<'_, T>,
        combine: &mut impl FnMut(U, W, &T) -> U,
    ) {
        // Each pass reads and writes the results, which is faster if no vector straddles two cache lines.
        let slack = CACHE_LINE / size_of::<U>().max(1);
        self.scratch.resize(rows.width + slack, self.init.clone());
        let first = self.scratch.as_ptr().align_offset(CACHE_LINE).min(slack);
        let results = &mut self.scratch[first..][..rows.width];
        for row in 0..rows.height {
            results.fill(self.init.clone());
            fold_row(results, &rows.padded[row * rows.stride..], &self.taps, combine);
            out.extend_from_slice(results);
        }
    }
}

#[inline]
fn fold_row<T, W: Copy, U: Clone>(
    results: &mut [U],
    cells: &[T],
    mut taps: &[Tap<W>],
    combine: &mut impl FnMut(U, W, &T) -> U,
) {
    // Every odd square is one more than a multiple of eight. A group of nine saves it a pass.
    if taps.len() % GROUP == 1
        && let Some((group, rest)) = taps.split_first_chunk::<{ GROUP + 1 }>()
    {
        fold_group(results, cells, group, combine);
        taps = rest;
    }
    let (groups, rest) = taps.as_chunks::<GROUP>();
    for group in groups {
        fold_group(results, cells, group, combine);
    }
    for tap in rest {
        fold_group(results, cells, array::from_ref(tap), combine);
    }
}

with_avx2! {
    // Kept apart from its caller, so that the compiler knows that `results` overlaps no input.
    #[inline(never)]
    fn fold_group<T, W: Copy, U: Clone, F: FnMut(U, W, &T) -> U, const N: usize>(
        results: &mut [U],
        cells: &[T],
        taps: &[Tap<W>; N],
        combine: &mut F,
    ) {
        let mut rows = [cells; N];
        for (row, tap) in rows.iter_mut().zip(taps) {
            *row = &cells[tap.start..][..results.len()];
        }
        for col in 0..results.len() {
            let mut result = results[col].clone();
            for (tap, row) in taps.iter().zip(rows) {
                result = combine(result, tap.weight, &row[col]);
            }
            results[col] = result;
        }
    }
}
