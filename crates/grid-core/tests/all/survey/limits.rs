//! Grids that are very long, empty or too large.

use grid_core::{EIGHT, FOUR, Grid, Pos, Size};

use crate::inputs::widest_grid;
use crate::survey::nearest::check_nearest;

#[test]
fn a_very_long_grid_overflows_neither_a_number_nor_the_stack() {
    let mut mask = Grid::filled(1, 3_000_000, false).unwrap();
    for col in [5, 1_400_000, 2_999_000] {
        mask[Pos::new(0, col)] = true;
    }
    for _ in 0..2 {
        check_nearest(&mask);
        assert_eq!(mask.labels(EIGHT, |&cell| !cell).areas(), [5, 1_399_994, 1_598_999, 999]);
        let eye = mask.size().pos_of(6).unwrap();
        assert_eq!(mask.field_of_view(eye, usize::MAX, |&cell| !cell).count(), 1_399_996);
        mask.transpose();
    }
}

#[test]
fn a_grid_with_no_cell_takes_no_time_however_long() {
    for size in [Size::new(usize::MAX, 0), Size::new(0, usize::MAX)] {
        let mask = Grid::from_size(size, |_| true).unwrap();
        assert_eq!(mask.labels(FOUR, |&cell| cell).rects(), []);
        assert_eq!(mask.nearest(|&cell| cell).get(Pos::new(0, 0)), None);
    }
}

#[test]
fn a_grid_past_a_limit_is_refused_before_it_is_read() {
    let grid = widest_grid();
    let message = |work: &(dyn Fn() + std::panic::RefUnwindSafe)| {
        *std::panic::catch_unwind(work).unwrap_err().downcast::<String>().unwrap()
    };
    assert!(message(&|| drop(grid.labels(FOUR, |_| true))).ends_with("too large to label"));
    assert!(message(&|| drop(grid.nearest(|_| true))).ends_with("too large for `nearest`"));
}
