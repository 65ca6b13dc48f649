//! Sight.

use std::collections::BTreeSet;

use grid_core::{Direction, Grid, Offset, Pos};

/// Shadowcasting as it is taught: by recursion, with walls beyond the grid and no radius. A slope is a
/// fraction.
pub fn cast(
    open: &Grid<bool>,
    eye: Pos,
    facing: Direction,
    depth: isize,
    slopes: [(isize, isize); 2],
    seen: &mut BTreeSet<Pos>,
) {
    let [mut start, end] = slopes;
    let is_before = |a: (isize, isize), b: (isize, isize)| a.0 * b.1 < b.0 * a.1;
    let mut was_open = false;
    for across in -depth..=depth {
        let (near_side, far_side) = ((2 * across - 1, 2 * depth), (2 * across + 1, 2 * depth));
        if !is_before(start, far_side) || !is_before(near_side, end) {
            continue;
        }
        let pos = eye + Offset::from(facing) * depth + Offset::from(facing.turn_right()) * across;
        let is_open = open.get(pos) == Some(&true);
        let middle = (across, depth);
        if !is_open || !(is_before(middle, start) || is_before(end, middle)) {
            seen.insert(pos);
        }
        if was_open && !is_open {
            cast(open, eye, facing, depth + 1, [start, near_side], seen);
        }
        if !is_open {
            start = far_side;
        }
        was_open = is_open;
    }
    if was_open {
        cast(open, eye, facing, depth + 1, [start, end], seen);
    }
}
