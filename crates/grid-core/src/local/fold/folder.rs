//! Folding rows of cells. Where it can, it goes by `blocks`, and it leaves the rest to `groups`.

use alloc::vec::Vec;

use super::blocks::{BLOCK, TwoRows, push_blocks};
use super::groups::fold_groups;
use crate::geometry::Size;
use crate::grid::is_plain;
use crate::local::band::Rows;

const CACHE_LINE: usize = 64;

/// One offset of a fold, which signal processing calls a tap.
#[derive(Clone, Copy)]
pub struct Tap<W> {
    /// Where its cells are. In a band, that is the index of the cell at that offset from the first cell.
    pub start: usize,
    /// What tells the closure which offset it is.
    pub weight: W,
}

pub struct Folder<W, U> {
    taps: Vec<Tap<W>>,
    init: U,
    /// Room for a row of results, and for aligning it.
    scratch: Vec<U>,
    /// The lower of two rows that are folded together.
    lower: Vec<U>,
}

impl<W: Copy, U: Clone> Folder<W, U> {
    pub fn new(taps: impl IntoIterator<Item = Tap<W>>, init: U) -> Self {
        Self { taps: Vec::from_iter(taps), init, scratch: Vec::new(), lower: Vec::new() }
    }

    /// Appends the result for each cell of a band.
    pub fn push_band<T>(
        &mut self,
        out: &mut Vec<U>,
        band: &Rows<'_, T>,
        combine: &mut impl FnMut(U, W, &T) -> U,
    ) {
        let Rows { height, width, padded, stride, .. } = *band;
        self.push_rows(out, Size::new(height, width), stride, |start| &padded[start..], combine);
    }

    /// Appends results of `size`. In row number `row`, a tap meets `cells(tap.start + row * row_step)`.
    #[inline]
    pub fn push_rows<'a, T: 'a>(
        &mut self,
        out: &mut Vec<U>,
        size: Size,
        row_step: usize,
        cells: impl Fn(usize) -> &'a [T] + Copy,
        combine: &mut impl FnMut(U, W, &T) -> U,
    ) {
        let Self { taps, init, scratch, lower } = self;
        let mut push_rest = |out: &mut Vec<U>, row: usize, first: usize, combine: &mut _| {
            if first < size.cols {
                let results = aligned(scratch, size.cols - first, init);
                let shift = row * row_step;
                fold_groups(results, first, move |start| cells(start + shift), taps, combine);
                out.extend_from_slice(results);
            }
        };
        let mut row = 0;
        if const { is_plain::<U>() && size_of::<U>() == 4 && align_of::<U>() == 4 }
            && size.cols >= BLOCK
        {
            let (two_rows, blocks) = (TwoRows::new(taps, row_step), size.cols / BLOCK);
            lower.reserve_exact(size.cols);
            while row + 2 <= size.rows {
                let cells = move |start| cells(start + row * row_step);
                push_blocks([out, lower], blocks, cells, &two_rows, init, combine);
                push_rest(out, row, blocks * BLOCK, combine);
                out.append(lower);
                push_rest(out, row + 1, blocks * BLOCK, combine);
                row += 2;
            }
        }
        (row..size.rows).for_each(|row| push_rest(out, row, 0, combine));
    }
}

/// `len` copies of `value`. Each pass over them is faster if no vector straddles two cache lines.
fn aligned<'a, U: Clone>(scratch: &'a mut Vec<U>, len: usize, value: &U) -> &'a mut [U] {
    let slack = CACHE_LINE / size_of::<U>().max(1);
    if scratch.len() < len + slack {
        scratch.resize(len + slack, value.clone());
    }
    let first = scratch.as_ptr().align_offset(CACHE_LINE).min(slack);
    let copies = &mut scratch[first..][..len];
    copies.fill(value.clone());
    copies
}
