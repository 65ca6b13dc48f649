//! Making a grid.

use grid_core::{Grid, Pos, ShapeError, Size, View};
use proptest::prelude::*;

use crate::inputs::{models, seeded, widest_grid};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_way_to_build_agrees(model in models(5, 5)) {
        let (grid, height, width) = (model.grid(), model.rows.len(), model.width);
        assert_eq!((grid.height(), grid.width(), grid.len()), (height, width, height * width));
        assert_eq!(grid.is_empty(), height * width == 0);
        assert_eq!(Grid::from_fn(height, width, |pos| model.rows[pos.row as usize][pos.col as usize]).unwrap(), grid);
        assert_eq!(Grid::filled(height, width, 7).unwrap(), model.changed(|grid| grid.fill(7)));
        if height > 0 {
            assert_eq!(Grid::from_rows(model.rows.clone()).unwrap(), grid);
            for ending in ["\n", "\r\n"] {
                let text = format!("{grid}\n").replace('\n', ending);
                assert_eq!(Grid::parse(&text, |digit| Some(digit as u8 - b'0')).unwrap(), grid);
            }
        }
        assert_eq!(grid.into_vec(), model.rows.concat());
    }
}

#[test]
fn ragged_rows_are_not_reshaped() {
    let error = Grid::from_rows([vec![1, 2], vec![3], vec![4, 5, 6]]).unwrap_err();
    assert_eq!(error, ShapeError::RowLength { row: 1, expected: 2, found: 1 });
}

#[test]
fn a_size_that_overflows_is_refused() {
    let size = Size::new(usize::MAX / 2 + 1, 2);
    let too_large = Err(ShapeError::TooLarge { size });
    assert_eq!(Grid::<u8>::from_vec(size.rows, size.cols, vec![]), too_large);
    assert_eq!(Grid::filled(size.rows, size.cols, 0), too_large);
    assert_eq!(Grid::from_fn(size.rows, size.cols, |_| 0), too_large);
    assert!(Grid::filled(usize::MAX / 4, 2, 0_u64).is_err());
    assert!(Grid::filled(usize::MAX, 0, 0).unwrap().insert_row(0, []).is_err());
    assert!(Grid::filled(0, usize::MAX, 0).unwrap().insert_col(0, []).is_err());
}

#[test]
fn zero_by_five_keeps_its_shape() {
    let mut grid = Grid::filled(0, 5, 0).unwrap();
    assert_eq!((grid.size(), grid.cols().len()), (Size::new(0, 5), 5));
    assert_ne!(grid, Grid::default());
    grid.transpose();
    assert_eq!((grid.size(), grid.rows().len()), (Size::new(5, 0), 5));
}

#[test]
fn no_grid_has_a_cell_that_no_position_can_name() {
    const HALF: usize = isize::MAX as usize / 2 + 1;
    let row = || Vec::from([(); HALF]);
    let too_large = ShapeError::TooLarge { size: Size::new(2, HALF) };
    assert_eq!(Grid::filled(2, HALF, ()).err(), Some(too_large.clone()));
    assert_eq!(Grid::from_vec(2, HALF, Vec::from([(); 2 * HALF])).err(), Some(too_large.clone()));
    assert_eq!(Grid::from_rows([row(), row()]).err(), Some(too_large.clone()));
    assert_eq!(
        View::from_slice(&[(); 2 * HALF], Size::new(2, HALF), HALF).err(),
        Some(too_large.clone())
    );
    assert_eq!(Grid::from_vec(1, HALF, row()).unwrap().insert_row(0, row()), Err(too_large));
    assert!(matches!(widest_grid().insert_col(0, [()]), Err(ShapeError::TooLarge { .. })));
    assert_eq!(widest_grid().get(Pos::new(0, isize::MIN)), None);
}
