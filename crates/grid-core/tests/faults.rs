//! One test for each fault that grid crates are known to have.

use std::hash::{BuildHasher, RandomState};

use grid_core::{EIGHT, FOUR, Grid, Neighbourhood, Offset, Pos, ShapeError, Size};

fn two_by_three() -> Grid<u8> {
    Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap()
}

#[test]
#[should_panic(expected = "position (0, 3) is outside a 2×3 grid")]
fn a_column_past_the_end_does_not_read_the_next_row() {
    let _ = two_by_three()[Pos::new(0, 3)];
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

#[cfg(feature = "serde")]
#[test]
fn bad_dimensions_do_not_deserialise() {
    let half = usize::MAX / 2 + 1;
    for (json, cause) in [
        (r#"{"rows":2,"cols":2,"cells":[1,2,3]}"#, "3 cells do not make a 2×2 grid"),
        (r#"{"rows":1,"cols":0,"cells":[1]}"#, "1 cells do not make a 1×0 grid"),
        (&format!(r#"{{"rows":{half},"cols":2,"cells":[]}}"#), "too large"),
        (r#"{"rows":1,"cols":1,"cells":[1],"order":"column"}"#, "unknown field"),
        ("3", "expected a grid, with rows, cols and cells"),
    ] {
        let error = serde_json::from_str::<Grid<u8>>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_rectangle_that_overflows_does_not_deserialise() {
    let rows = usize::MAX;
    let json = format!(r#"{{"corner":{{"row":1,"col":0}},"size":{{"rows":{rows},"cols":1}}}}"#);
    let error = serde_json::from_str::<grid_core::Rect>(&json).unwrap_err().to_string();
    assert!(error.contains("rectangle at (1, 0) overflows"), "{error}");
}

#[test]
fn a_transposed_grid_hashes_as_its_twin() {
    let (mut transposed, twin) =
        (two_by_three(), Grid::from_rows([[1, 4], [2, 5], [3, 6]]).unwrap());
    transposed.transpose();
    let hasher = RandomState::new();
    assert_eq!((hasher.hash_one(&transposed), &transposed), (hasher.hash_one(&twin), &twin));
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
fn the_row_comes_first_in_every_type() {
    let grid = two_by_three();
    assert_eq!(grid.size(), Size { rows: 2, cols: 3 });
    assert_eq!((grid[Pos::new(0, 1)], grid[Pos::from((0, 1))]), (2, 2));
    assert_eq!(grid.size().step(Pos::default(), Offset::new(0, 1)), Some(Pos { row: 0, col: 1 }));
    assert!(grid.neighbour_values(Pos::default(), Neighbourhood::new([(0, 1)])).eq(&[2]));
}

#[test]
fn a_named_value_chooses_the_neighbourhood() {
    let (grid, centre) = (two_by_three(), Pos::new(0, 1));
    assert_eq!(
        (grid.neighbours(centre, FOUR).count(), grid.neighbours(centre, EIGHT).count()),
        (3, 5)
    );
}
