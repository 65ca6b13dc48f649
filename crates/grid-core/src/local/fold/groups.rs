//! The inner loop of a fold that serves any type and any number of cells.
//!
//! The compiler vectorises a rule only if it has unrolled the loop over the offsets, and it gives up
//! on many. So a few offsets at a time are folded into a whole row of results.

use core::array;

use super::Tap;
use crate::grid::with_avx2;

/// So many offsets are folded into a row in one pass.
const GROUP: usize = 8;

/// Folds into `results` the cells from column `first` on.
#[inline]
pub fn fold_groups<'a, T: 'a, W: Copy, U: Clone>(
    results: &mut [U],
    first: usize,
    cells: impl Fn(usize) -> &'a [T] + Copy,
    mut taps: &[Tap<W>],
    combine: &mut impl FnMut(U, W, &T) -> U,
) {
    // Every odd square is one more than a multiple of eight. A group of nine saves it a pass.
    if taps.len() % GROUP == 1
        && let Some((group, rest)) = taps.split_first_chunk::<{ GROUP + 1 }>()
    {
        fold_group(results, first, cells, group, combine);
        taps = rest;
    }
    let (groups, rest) = taps.as_chunks::<GROUP>();
    for group in groups {
        fold_group(results, first, cells, group, combine);
    }
    let (halves, rest) = rest.as_chunks::<{ GROUP / 2 }>();
    for group in halves {
        fold_group(results, first, cells, group, combine);
    }
    for tap in rest {
        fold_group(results, first, cells, array::from_ref(tap), combine);
    }
}

with_avx2! {
    // Kept apart from its caller, so that the compiler knows that `results` overlaps no input.
    #[inline(never)]
    fn fold_group<'a, T: 'a, W: Copy, U: Clone, C: Fn(usize) -> &'a [T], F: FnMut(U, W, &T) -> U, const N: usize>(
        results: &mut [U],
        first: usize,
        cells: C,
        taps: &[Tap<W>; N],
        combine: &mut F,
    ) {
        let mut rows: [&[T]; N] = [&[]; N];
        for (row, tap) in rows.iter_mut().zip(taps) {
            *row = &cells(tap.start)[first..first + results.len()];
        }
        for col in 0..results.len() {
            let mut result = results[col].clone();
            for (tap, row) in taps.iter().zip(rows) {
                // Cutting the row again removes its bounds check early. Otherwise the end of a row is not vectorised.
                result = combine(result, tap.weight, &row[..results.len()][col]);
            }
            results[col] = result;
        }
    }
}
