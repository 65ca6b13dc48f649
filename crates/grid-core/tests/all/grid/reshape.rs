//! Turning, flipping, scaling, sliding, inserting and removing, against nested vectors.

use std::hash::{BuildHasher, RandomState};

use grid_core::{Direction, Grid, Pos, ShapeError, Size};
use proptest::prelude::*;

use crate::inputs::{models, seeded, widest_grid};
use crate::oracles::nested::Model;

fn upside_down(model: &Model) -> Model {
    Model { rows: model.rows.iter().rev().cloned().collect(), width: model.width }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn turns_and_flips(model in prop_oneof![20 => models(5, 5), 1 => models(150, 150)]) {
        let right = |model: &Model| upside_down(model).transposed();
        assert_eq!(model.changed(Grid::transpose), model.transposed().grid());
        assert_eq!(model.changed(Grid::flip_up_down), upside_down(&model).grid());
        assert_eq!(model.changed(Grid::flip_left_right), right(&model.transposed()).grid());
        assert_eq!(model.changed(Grid::rotate_clockwise), right(&model).grid());
        assert_eq!(model.changed(Grid::rotate_half), right(&right(&model)).grid());
        assert_eq!(model.changed(Grid::rotate_anticlockwise), upside_down(&model.transposed()).grid());
    }

    #[test]
    fn each_line_runs_in_the_direction_asked_for(model in models(5, 5)) {
        let grid = model.grid();
        for direction in Direction::ALL {
            // The first cell of each line has nothing behind it.
            let firsts = grid.positions().filter(|&pos| !grid.contains(pos - direction));
            let lines = firsts.map(|first| Vec::from_iter(grid.ray(first - direction, direction)));
            let (mut expected, mut fresh) = (grid.clone(), 1..);
            lines.flatten().zip(&mut fresh).for_each(|(pos, new)| expected[pos] += 4 * new);

            let mut fresh = 1..;
            let number = |line: &mut [u8]| line.iter_mut().zip(&mut fresh).for_each(|(cell, new)| *cell += 4 * new);
            assert_eq!(model.changed(|grid| grid.update_lines(direction, number)), expected);
        }
    }

    #[test]
    fn a_scaled_cell_is_the_one_under_its_centre((old_rows, old_cols, rows, cols) in (0..9_usize, 0..30_usize, 0..16_usize, 0..30_usize)) {
        let grid = Grid::from_fn(old_rows, old_cols, |pos| pos).unwrap();
        let under = |at: isize, old: usize, new: usize| (2 * at as usize + 1) * old / (2 * new);
        let expected = match rows * cols {
            1.. if grid.is_empty() => Err(ShapeError::NothingToRepeat { size: grid.size() }),
            _ => Grid::from_fn(rows, cols, |pos| Pos::new(under(pos.row, old_rows, rows), under(pos.col, old_cols, cols))),
        };
        assert_eq!(grid.scaled(Size::new(rows, cols)), expected);
    }

    #[test]
    fn inserting_a_row_or_column(model in models(3, 3), at in 0..5_usize, len in 0..4_u8) {
        let (line, mut expected) = (Vec::from_iter(10..10 + len), model.clone());
        let fits = at <= model.rows.len() && (line.len() == model.width || model.rows.is_empty() && model.width == 0);
        if fits {
            expected.rows.insert(at, line.clone());
            expected.width = line.len();
        }
        let (mut by_row, mut by_col) = (model.grid(), model.transposed().grid());
        assert_eq!(by_row.insert_row(at, line.clone()).is_ok(), fits);
        assert_eq!(by_col.insert_col(at, line).is_ok(), fits);
        assert_eq!((by_row, by_col), (expected.grid(), expected.transposed().grid()));
    }

    #[test]
    fn removing_a_row_or_column(model in models(4, 4), at in 0..5_usize) {
        let mut expected = model.clone();
        let line = (at < model.rows.len()).then(|| expected.rows.remove(at));
        let (mut by_row, mut by_col) = (model.grid(), model.transposed().grid());
        assert_eq!((by_row.remove_row(at), by_col.remove_col(at)), (line.clone(), line));
        assert_eq!((by_row, by_col), (expected.grid(), expected.transposed().grid()));
    }
}

#[test]
fn a_large_square_is_transposed() {
    let mut grid = Grid::from_fn(150, 150, |pos| (pos.row, pos.col)).unwrap();
    grid.transpose();
    assert!(grid.cells().all(|(pos, &cell)| cell == (pos.col, pos.row)));
}

#[test]
fn a_transposed_grid_hashes_as_its_twin() {
    let mut transposed = Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap();
    let twin = Grid::from_rows([[1, 4], [2, 5], [3, 6]]).unwrap();
    transposed.transpose();
    let hasher = RandomState::new();
    assert_eq!((hasher.hash_one(&transposed), &transposed), (hasher.hash_one(&twin), &twin));
}

#[test]
fn extreme_sizes_are_scaled_or_refused_at_once() {
    let size = Size::new(usize::MAX, 2);
    assert_eq!(Grid::filled(2, 2, 0).unwrap().scaled(size), Err(ShapeError::TooLarge { size }));
    assert_eq!(widest_grid().scaled(Size::new(2, 3)), Grid::filled(2, 3, ()));
    for size in [Size::new(usize::MAX, 0), Size::new(0, usize::MAX)] {
        let mut empty = Grid::filled(2, 2, 0).unwrap().scaled(size).unwrap();
        assert_eq!(empty.size(), size);
        Direction::ALL.into_iter().for_each(|way| empty.update_lines(way, |_| unreachable!()));
    }
}

#[test]
fn a_panic_leaves_each_line_in_its_order() {
    let before = Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap();
    for direction in Direction::ALL {
        let mut grid = before.clone();
        let update = std::panic::AssertUnwindSafe(|| grid.update_lines(direction, |_| panic!()));
        assert!(std::panic::catch_unwind(update).is_err());
        assert_eq!(grid, before);
    }
}
