//! The inner loop of windows: combining whole rows, cell by cell.

use crate::grid::with_avx2;

with_avx2! {
    /// Replaces each total by what `update` makes of it and of its item. The items are a row, or some rows zipped.
    #[inline]
    pub fn update<S: Copy, I: IntoIterator, F: Fn(S, I::Item) -> S>(totals: &mut [S], items: I, update: F) {
        for (total, item) in totals.iter_mut().zip(items) {
            *total = update(*total, item);
        }
    }
}
