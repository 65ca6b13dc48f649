//! The inner loops of windows: combining whole rows, cell by cell.

use crate::local::avx2::with_avx2;

with_avx2! {
    /// Combines each cell of `row` into its total.
    #[inline]
    pub fn add<T: Copy, F: Fn(T, T) -> T>(totals: &mut [T], row: &[T], combine: &F) {
        for (total, &cell) in totals.iter_mut().zip(row) {
            *total = combine(*total, cell);
        }
    }
}

with_avx2! {
    /// Writes what `N` rows make together. Each is at least as long as `out`.
    #[inline]
    pub fn write<T: Copy, F: Fn(T, T) -> T, const N: usize>(
        out: &mut [T],
        mut rows: [&[T]; N],
        combine: &F,
    ) {
        for row in &mut rows {
            *row = &row[..out.len()];
        }
        for col in 0..out.len() {
            let mut total = rows[0][col];
            for row in &rows[1..] {
                total = combine(total, row[col]);
            }
            out[col] = total;
        }
    }
}
