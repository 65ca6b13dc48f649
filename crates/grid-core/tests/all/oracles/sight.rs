//! Sight, by following single rays in exact fractions.

use grid_core::{Direction, Grid, Offset, Pos};

/// So many cells aside for so many ahead.
type Slope = (isize, isize);

/// Whether light from the middle of `eye` falls on the middle of an open `target`, or anywhere on a wall.
pub fn is_seen(open: &Grid<bool>, eye: Pos, target: Pos) -> bool {
    let to = target - eye;
    let along = |direction: Direction| {
        let step = Offset::from(direction);
        step.row * to.row + step.col * to.col
    };
    eye == target
        || Direction::ALL.into_iter().any(|facing| {
            let (depth, across) = (along(facing), along(facing.turn_right()));
            let is_in_quarter = |&(aside, ahead): &Slope| aside.abs() < ahead;
            let mut rays = rays(open[target], depth, across).into_iter().filter(is_in_quarter);
            depth >= across.abs() && rays.any(|slope| is_clear(open, eye, facing, depth, slope))
        })
}

/// Rays a hair to each side of an open cell's middle. For a wall, those beside each point of its line
/// that is in line with the tip of a nearer cell: the light cannot change anywhere else.
fn rays(is_open: bool, depth: isize, across: isize) -> Vec<Slope> {
    const FINE: isize = 10_000;
    let beside = |(aside, ahead): Slope| [-1, 1].map(|hair| (aside * FINE + hair, ahead * FINE));
    if is_open {
        return beside((across, depth)).to_vec();
    }
    let tips = (1..=depth).flat_map(|line| (-line..line).map(move |at| (2 * at + 1, 2 * line)));
    tips.flat_map(beside).filter(|&slope| cell_on(slope, depth) == across).collect()
}

fn cell_on((aside, ahead): Slope, line: isize) -> isize {
    (2 * aside * line + ahead).div_euclid(2 * ahead)
}

/// Whether a ray gets to line `depth`. It may not enter an open cell between two walls.
fn is_clear(open: &Grid<bool>, eye: Pos, facing: Direction, depth: isize, slope: Slope) -> bool {
    let is_open = |line: isize, across: isize| {
        open[eye + Offset::from(facing) * line + Offset::from(facing.turn_right()) * across]
    };
    (1..=depth).all(|line| {
        let (before, across) = (cell_on(slope, line - 1), cell_on(slope, line));
        let squeezes = before != across && !is_open(line, before) && !is_open(line - 1, across);
        if is_open(line, across) { !squeezes } else { line == depth }
    })
}
