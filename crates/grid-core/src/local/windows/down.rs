//! Windows down the columns, at a cost that does not depend on their height.
//!
//! A sum of integers slides: it gains a row below, and loses one above. Anything else goes by the method of
//! van Herk, Gil and Werman. The rows are cut into blocks as tall as a window. Any window is then the end of one
//! block and the start of the next, so each row takes three steps:
//!
//! ```text
//! a b c d e | f g h i j      The window from c to g is the suffix cde and the prefix fg.
//! ```

use alloc::vec::Vec;
use core::iter::zip;

use super::across::Across;
use super::reach::{Offsets, Reach};
use super::rows::update;
use super::rule::Rule;
use crate::grid::View;
use crate::local::edge::{Edge, RowsOf};

/// Writes each row of totals into `across`, from the top, and then calls `take`. The grid has a cell.
pub fn for_each_row<T: Clone, R: Rule<T>>(
    grid: View<'_, T>,
    offsets: Offsets,
    edge: &Edge<T>,
    rule: &R,
    across: &mut Across<R::Total>,
    mut take: impl FnMut(&mut Across<R::Total>),
) {
    let (height, width) = (grid.height(), grid.width());
    let (rows, reach) = (RowsOf::new(grid, edge), Reach::new(offsets, edge, height));
    let span = reach.len;
    // The window around row `top` of the grid begins with `row_at(top)`.
    let row_at = |index: usize| rows.get(index as isize + reach.first);

    let plus = |total, cell: &T| rule.combine(total, rule.term(cell));
    let terms = |row: &[T]| Vec::from_iter(row.iter().map(|cell| rule.term(cell)));
    let set = |totals: &mut [_], row: &[T]| update(totals, row, |_, cell| rule.term(cell));
    let add = |totals: &mut [_], row: &[T]| update(totals, row, plus);
    let merge = |totals: &mut [_], more: &[_]| update(totals, more, |a, &b| rule.combine(a, b));
    let laps = reach.laps(|row| terms(rows.get(row)), &|mut totals: Vec<_>, more: Vec<_>| {
        merge(&mut totals, &more);
        totals
    });
    // Makes `totals` the window around row `top`, from its row number `first` on.
    let add_up = |totals: &mut [_], top: usize, first: usize| {
        set(totals, row_at(top + first));
        (first + 1..span).for_each(|index| add(totals, row_at(top + index)));
        laps.iter().for_each(|laps| merge(totals, laps));
    };

    if span == 3 && laps.is_none() {
        // The usual window is so low that one pass is enough.
        for top in 0..height {
            let three = zip(row_at(top), row_at(top + 1)).zip(row_at(top + 2));
            update(across.row(), three, |_, ((a, b), c)| plus(plus(rule.term(a), b), c));
            take(across);
        }
        return;
    }
    if R::CAN_SUBTRACT {
        add_up(across.row(), 0, 0);
        take(across);
        for top in 1..height {
            let ends = zip(row_at(top - 1), row_at(top + span - 1));
            update(across.row(), ends, |total, (old, new)| {
                plus(rule.without(total, rule.term(old)), new)
            });
            take(across);
        }
        return;
    }

    let mut prefix = terms(row_at(0));
    let mut suffixes = prefix.repeat(span.min(height));
    for top in (0..height).step_by(span) {
        let suffixes = &mut suffixes[..span.min(height - top) * width];
        let mut upwards = suffixes.chunks_exact_mut(width).enumerate().rev();
        let (last, mut below) = upwards.next().expect("a block has a row");
        add_up(below, top, last);
        for (index, suffix) in upwards {
            update(suffix, zip(&*below, row_at(top + index)), |_, (&total, cell)| {
                plus(total, cell)
            });
            below = suffix;
        }

        for (index, suffix) in suffixes.chunks_exact(width).enumerate() {
            match index {
                0 => across.row().copy_from_slice(suffix),
                1 => set(&mut prefix, row_at(top + span)),
                _ => add(&mut prefix, row_at(top + span + index - 1)),
            }
            if index > 0 {
                update(across.row(), zip(suffix, &prefix), |_, (&a, &b)| rule.combine(a, b));
            }
            take(across);
        }
    }
}
