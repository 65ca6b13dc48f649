//! Building, reading, writing and reshaping, against the nested-vector model.

mod model;

use std::fmt::Debug;

use grid_core::{Grid, Pos, Size};
use model::{Model, models, positions, seeded};
use proptest::prelude::*;

/// Takes from both ends in turn, checking the length as it goes.
fn check_iterator<T: PartialEq + Debug>(
    mut found: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
    expected: impl IntoIterator<Item = T>,
) {
    let mut expected = Vec::from_iter(expected).into_iter();
    for _ in 0..=expected.len() {
        assert_eq!(found.len(), expected.len());
        assert_eq!(found.next(), expected.next());
        assert_eq!(found.next_back(), expected.next_back());
    }
}

fn transposed(model: &Model) -> Model {
    let column = |col: usize| model.rows.iter().map(|row| row[col]).collect();
    Model { rows: (0..model.width).map(column).collect(), width: model.rows.len() }
}

fn upside_down(model: &Model) -> Model {
    Model { rows: model.rows.iter().rev().cloned().collect(), width: model.width }
}

fn changed(model: &Model, change: impl FnOnce(&mut Grid<u8>)) -> Grid<u8> {
    let mut grid = model.grid();
    change(&mut grid);
    grid
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_way_to_build_agrees(model in models(5, 5)) {
        let (grid, height, width) = (model.grid(), model.rows.len(), model.width);
        assert_eq!((grid.height(), grid.width(), grid.len()), (height, width, height * width));
        assert_eq!(grid.is_empty(), height * width == 0);
        assert_eq!(Grid::from_fn(height, width, |pos| model.rows[pos.row][pos.col]).unwrap(), grid);
        assert_eq!(Grid::filled(height, width, 7).unwrap(), changed(&model, |grid| grid.fill(7)));
        if height > 0 {
            assert_eq!(Grid::from_rows(model.rows.clone()).unwrap(), grid);
            for ending in ["\n", "\r\n"] {
                let text = format!("{grid}\n").replace('\n', ending);
                assert_eq!(Grid::parse(&text, |digit| Some(digit as u8 - b'0')).unwrap(), grid);
            }
        }
        assert_eq!(grid.into_vec(), model.rows.concat());
    }

    #[test]
    fn lookups_check_each_axis(model in models(5, 5), pos in positions()) {
        let mut grid = model.grid();
        let (row, col) = (model.rows.get(pos.row), transposed(&model).rows.get(pos.col).cloned());
        let cell = row.and_then(|row| row.get(pos.col));
        assert_eq!(grid.get(pos), cell);
        assert_eq!(grid.get_mut(pos).as_deref(), cell);
        assert_eq!(grid.row(pos.row), row.map(Vec::as_slice));
        assert_eq!(grid.row_mut(pos.row).as_deref(), row.map(Vec::as_slice));
        assert_eq!(grid.col(pos.col).map(|cells| cells.copied().collect()), col);
        assert_eq!(grid.col_mut(pos.col).map(|cells| cells.map(|cell| *cell).collect()), col);
        let first_three = model.cells().into_iter().find(|&(_, cell)| cell == 3);
        assert_eq!(grid.position(|&cell| cell == 3), first_three.map(|(pos, _)| pos));
    }

    #[test]
    fn iterators_are_exact_from_both_ends(model in models(5, 5)) {
        let (mut grid, flat) = (model.grid(), model.rows.concat());
        check_iterator(grid.iter(), &flat);
        check_iterator(grid.iter_mut(), &mut flat.clone());
        assert_eq!(grid.as_mut_slice(), flat);
        check_iterator(grid.positions(), model.cells().into_iter().map(|(pos, _)| pos));
        check_iterator(grid.cells().map(|(pos, cell)| (pos, *cell)), model.cells());
        check_iterator(grid.cells_mut().map(|(pos, cell)| (pos, *cell)), model.cells());
        check_iterator(grid.rows().map(<[u8]>::to_vec), model.rows.clone());
        check_iterator(grid.rows_mut().map(|row| row.to_vec()), model.rows.clone());
        check_iterator(grid.cols().map(|col| col.copied().collect()), transposed(&model).rows);
        for (col, expected) in grid.cols().zip(&transposed(&model).rows) {
            check_iterator(col, expected);
        }
        check_iterator(grid.into_iter(), flat);
    }

    #[test]
    fn mapping_and_swapping(model in models(5, 5), a in positions(), b in positions()) {
        let (grid, mut expected) = (model.grid(), model.clone());
        expected.rows.iter_mut().flatten().for_each(|cell| *cell += 1);
        assert_eq!(grid.map(|cell| cell + 1), expected.grid());
        assert_eq!(grid.clone().into_map(|cell| cell + 1), expected.grid());
        if grid.get(a).and(grid.get(b)).is_some() {
            let mut expected = model.clone();
            expected.rows[a.row][a.col] = model.rows[b.row][b.col];
            expected.rows[b.row][b.col] = model.rows[a.row][a.col];
            assert_eq!(changed(&model, |grid| grid.swap(a, b)), expected.grid());
        }
    }

    #[test]
    fn a_view_is_the_rectangle(model in models(9, 9), corner in positions(), rows in 0..4_usize, cols in 0..4_usize, probe in positions()) {
        let grid = model.grid();
        let view = grid.view(corner, Size::new(rows, cols));
        let fits = |from: usize, len: usize, within: usize| from <= within && len <= within - from;
        assert_eq!(view.is_some(), fits(corner.row, rows, grid.height()) && fits(corner.col, cols, grid.width()));
        if let Some(view) = view {
            let part = model.rows[corner.row..][..rows].iter().map(|row| row[corner.col..][..cols].to_vec());
            let part = Model { rows: part.collect(), width: cols };
            assert_eq!((view.size(), view.to_grid()), (Size::new(rows, cols), part.grid()));
            assert_eq!(view.get(probe), part.grid().get(probe));
            assert!(part.cells().iter().all(|&(pos, cell)| view[pos] == cell));
            check_iterator(view.cells().map(|(pos, cell)| (pos, *cell)), part.cells());
            check_iterator(view.rows().map(<[u8]>::to_vec), part.rows);
        }
    }

    #[test]
    fn turns_and_flips(model in prop_oneof![20 => models(5, 5), 1 => models(150, 150)]) {
        let right = |model: &Model| transposed(&upside_down(model));
        assert_eq!(changed(&model, Grid::transpose), transposed(&model).grid());
        assert_eq!(changed(&model, Grid::flip_up_down), upside_down(&model).grid());
        assert_eq!(changed(&model, Grid::flip_left_right), right(&transposed(&model)).grid());
        assert_eq!(changed(&model, Grid::rotate_clockwise), right(&model).grid());
        assert_eq!(changed(&model, Grid::rotate_half), right(&right(&model)).grid());
        assert_eq!(changed(&model, Grid::rotate_anticlockwise), upside_down(&transposed(&model)).grid());
    }

    #[test]
    fn inserting_a_row_or_column(model in models(3, 3), at in 0..5_usize, len in 0..4_u8) {
        let (line, mut expected) = (Vec::from_iter(10..10 + len), model.clone());
        let fits = at <= model.rows.len() && (line.len() == model.width || model.rows.is_empty() && model.width == 0);
        if fits {
            expected.rows.insert(at, line.clone());
            expected.width = line.len();
        }
        let (mut by_row, mut by_col) = (model.grid(), transposed(&model).grid());
        assert_eq!(by_row.insert_row(at, line.clone()).is_ok(), fits);
        assert_eq!(by_col.insert_col(at, line).is_ok(), fits);
        assert_eq!((by_row, by_col), (expected.grid(), transposed(&expected).grid()));
    }

    #[test]
    fn removing_a_row_or_column(model in models(4, 4), at in 0..5_usize) {
        let mut expected = model.clone();
        let line = (at < model.rows.len()).then(|| expected.rows.remove(at));
        let (mut by_row, mut by_col) = (model.grid(), transposed(&model).grid());
        assert_eq!((by_row.remove_row(at), by_col.remove_col(at)), (line.clone(), line));
        assert_eq!((by_row, by_col), (expected.grid(), transposed(&expected).grid()));
    }
}

#[test]
#[should_panic(expected = "position (0, 1) is outside a 1×1 grid")]
fn indexing_a_view_stops_at_its_own_edge() {
    let grid = Grid::filled(2, 2, 0).unwrap();
    let _ = grid.view(Pos::new(0, 0), Size::new(1, 1)).unwrap()[Pos::new(0, 1)];
}

#[test]
fn a_large_square_is_transposed() {
    let mut grid = Grid::from_fn(150, 150, |pos| (pos.row, pos.col)).unwrap();
    grid.transpose();
    assert!(grid.cells().all(|(pos, &cell)| cell == (pos.col, pos.row)));
}
