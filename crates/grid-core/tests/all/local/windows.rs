//! Windows of any size, against a lookup for each of their cells.

use grid_core::{Edge, Grid, Pos, Rect, Size};
use proptest::prelude::*;

use crate::inputs::{EDGES, edges, models, seeded, widest_grid};
use crate::oracles::edges::{converted, window};

/// A count of each value in bits of its own shows any cell that is missed or taken twice.
fn check_tallies(grid: &Grid<u8>, asked: impl Into<grid_core::Window>, rect: Rect, edge: Edge<u8>) {
    let tally = |cell: u8| 1_u128 << (16 * cell);
    let tallies = grid.map(|&cell| tally(cell));
    let sums = tallies.reduce_windows(asked, converted(edge, tally), |a, b| a + b);
    assert_eq!(
        Ok(sums),
        Grid::from_size(grid.size(), |pos| window(grid, pos, rect, edge).map(tally).sum())
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn squares_of_any_radius(
        model in prop_oneof![models(4, 4), models(30, 3), models(2, 40)],
        radius in prop_oneof![0..4_usize, 0..20_usize],
        edge in edges(),
    ) {
        check_tallies(&model.grid(), radius, Size::new(1, 1).rect().grown(radius), edge);
    }

    #[test]
    fn rectangles_anywhere(
        model in prop_oneof![models(4, 4), models(30, 3), models(2, 40)],
        [top, left] in prop::array::uniform2(prop_oneof![6 => -2..2_isize, 4 => -40..40_isize, 1 => Just(isize::MIN), 1 => Just(isize::MAX - 40)]),
        [rows, cols] in prop::array::uniform2(prop_oneof![1..4_usize, 1..40_usize]),
        edge in edges(),
    ) {
        let rect = Size::new(rows, cols).rect() + (top, left);
        check_tallies(&model.grid(), rect, rect, edge);
    }
}

/// Such grids are transposed, or cut into strips, or both.
#[test]
fn windows_on_thin_grids() {
    let rects = [
        Rect::around(Pos::new(0, 0), 1),
        Size::new(1, 6).rect() + (0, -5),
        Size::new(9, 2).rect() + (-3, 0),
        Size::new(2, 2).rect() + (-2048, 2047),
        Size::new(2, 2).rect() + (2047, -2048),
        Size::new(1, 1).rect() + (isize::MIN, isize::MAX),
    ];
    for (rows, cols) in [(300, 1), (257, 4), (1, 4097), (3, 4200), (4200, 2)] {
        let grid = Grid::from_fn(rows, cols, |pos| ((pos.row * 5 + pos.col).pow(2) % 11 % 4) as u8)
            .unwrap();
        for (rect, edge) in rects.into_iter().flat_map(|rect| EDGES.map(|edge| (rect, edge))) {
            check_tallies(&grid, rect, rect, edge);
        }
        let framed = grid.padded(1, Edge::Fill(9)).unwrap();
        let view = framed.clipped(grid.rect() + (1, 1));
        assert!(
            view.reduce_windows(2, Edge::Clamp, u8::max)
                == grid.reduce_windows(2, Edge::Clamp, u8::max)
        );
    }
}

#[test]
fn the_largest_radius_takes_no_time_and_counts_every_cell() {
    let ones = Grid::filled(3, 4, 1_u128).unwrap();
    for radius in [1_000_000, usize::MAX / 2, usize::MAX] {
        let side = 2 * radius as u128 + 1;
        for edge in EDGES {
            let counts = ones.reduce_windows(radius, converted(edge, |_| 1), u128::wrapping_add);
            assert_eq!(counts, ones.map(|_| side.wrapping_mul(side)));
        }
        assert_eq!(ones.reduce_windows(radius, Edge::Fill(0), |a, b| a + b), ones.map(|_| 12));
    }
}

#[test]
fn nothing_wider_than_a_window_is_combined() {
    // Each window holds one 200, and two would overflow.
    let spaced =
        Grid::from_fn(21, 21, |pos| if pos.row % 7 == 3 && pos.col % 7 == 3 { 200_u8 } else { 0 });
    let spaced = spaced.unwrap();
    assert_eq!(spaced.reduce_windows(3, Edge::Wrap, |a, b| a + b), spaced.map(|_| 200));

    let mut heights = Grid::filled(20, 20, 1.0).unwrap();
    heights[Pos::new(8, 9)] = f32::NAN;
    let sums = heights.reduce_windows(2, Edge::Clamp, |a, b| a + b);
    assert!(
        sums.positions_where(|sum| sum.is_nan()).eq(sums.square(Pos::new(8, 9), 2).positions())
    );
}

#[test]
#[should_panic(expected = "too large for windows")]
fn windows_name_a_size_that_they_cannot_index() {
    let grid = widest_grid();
    let _ = grid.reduce_windows(1, Edge::Wrap, |(), ()| ());
}

#[test]
#[should_panic(expected = "a 2×0 window has no cells")]
fn a_window_needs_a_cell() {
    let _ =
        Grid::filled(2, 2, 0).unwrap().reduce_windows(Size::new(2, 0).rect(), Edge::Wrap, i32::max);
}
