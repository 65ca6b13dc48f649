//! Straight lines.

use grid_core::{Offset, Pos, Size};
use proptest::prelude::*;

use crate::inputs::{near_positions, seeded};

/// Whether the segment between the middles of two cells touches the square of `pos`.
fn touches(from: Pos, to: Pos, pos: Pos) -> bool {
    let between = |a: isize, b: isize, at: isize| (a.min(b)..=a.max(b)).contains(&at);
    let (line, point) = (to - from, pos - from);
    let cross = point.row * line.col - point.col * line.row;
    between(from.row, to.row, pos.row)
        && between(from.col, to.col, pos.col)
        && 2 * cross.unsigned_abs() <= line.manhattan_length()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_line_is_the_true_line_rounded(from in near_positions(30), to in near_positions(30)) {
        let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
        assert_eq!(from.chebyshev_distance(to), steps);
        let steps = steps as isize;
        let rounded = |from: isize, to: isize, step: isize| match steps {
            0 => from,
            _ => (2 * (from * (steps - step) + to * step) + steps) / (2 * steps),
        };
        let mut expected = Vec::from_iter((0..=steps).map(|step| {
            Pos::new(rounded(from.row, to.row, step), rounded(from.col, to.col, step))
        }));
        assert_eq!(Vec::from_iter(from.line_to(to)), expected);
        expected.reverse();
        assert_eq!(Vec::from_iter(to.line_to(from)), expected);
    }

    #[test]
    fn a_supercover_is_every_cell_that_the_line_touches(from in near_positions(13), to in near_positions(13)) {
        let mut line = Vec::from_iter(from.supercover_to(to));
        assert_eq!((line[0], line[line.len() - 1]), (from, to));
        assert!(line.windows(2).all(|pair| pair[0].chebyshev_distance(pair[1]) == 1));
        line.sort();
        assert!(Size::new(13, 13).positions().filter(|&pos| touches(from, to, pos)).eq(line));
    }
}

#[test]
fn the_longest_lines_do_not_overflow() {
    let corner = Pos::from(Offset::new(isize::MIN, isize::MIN));
    let first_steps = |line: &mut dyn Iterator<Item = Pos>| {
        Vec::from_iter(line.take(3).map(|pos| pos - corner).map(|by| (by.row, by.col)))
    };
    let steep = corner + Pos::new(usize::MAX, usize::MAX / 3);
    assert_eq!(first_steps(&mut corner.line_to(steep).skip(1)), [(1, 0), (2, 1), (3, 1)]);
    let nearly_diagonal = corner + Pos::new(usize::MAX, usize::MAX - 1);
    assert_eq!(first_steps(&mut corner.supercover_to(nearly_diagonal)), [(0, 0), (1, 0), (1, 1)]);
}
