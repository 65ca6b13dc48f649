//! Rotated copies, against a lookup for each cell.

use std::fmt::Debug;

use grid_core::{Grid, Pos, Size};

fn check<T: Clone + PartialEq + Debug>(size: Size, cell: impl Fn(usize) -> T) {
    // A view whose rows have gaps between them.
    let framed =
        Grid::from_fn(size.rows + 1, size.cols + 2, |pos| cell((pos.row * 137 + pos.col) as usize))
            .unwrap();
    let view = framed.view(size.rect() + (1, 1)).unwrap();
    let transposed =
        Grid::from_fn(size.cols, size.rows, |pos| view[Pos::new(pos.col, pos.row)].clone());
    assert_eq!(Ok(view.transposed()), transposed);

    let mut expected = view.to_grid();
    for turns in [0, 1, -2, i32::MAX] {
        assert_eq!(view.rotated(turns), expected, "{turns} turns of {size}");
        let last_row = expected.height() as isize - 1;
        let turned = |pos: Pos| expected[Pos::new(last_row - pos.col, pos.row)].clone();
        expected = Grid::from_fn(expected.width(), expected.height(), turned).unwrap();
    }
}

#[test]
fn sizes_around_a_piece_and_a_strip() {
    let sides = [0, 1, 3, 15, 16, 17, 33, 64, 65, 130];
    for (rows, cols) in sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols))) {
        check(Size::new(rows, cols), |number| number as u16);
    }
    check(Size::new(17, 20), |number| number.to_string());
}

#[test]
fn an_empty_grid_turns_at_once_however_long() {
    for size in [Size::new(usize::MAX, 0), Size::new(0, usize::MAX)] {
        let grid = Grid::from_size(size, |_| 0_u16).unwrap();
        let turned = Size::new(size.cols, size.rows);
        assert_eq!(
            [0, 1, 2, 3].map(|turns| grid.rotated(turns).size()),
            [size, turned, size, turned]
        );
    }
}
