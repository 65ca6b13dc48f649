//! Windows of any size, against a lookup for each of their cells.

use std::panic::catch_unwind;

use grid_core::{Edge, Grid, Pos, Rect, Size};
use proptest::prelude::*;

use crate::inputs::{EDGES, edges, models, seeded, widest_grid};
use crate::oracles::edges::{converted, window};

/// A count of each value in bits of its own shows any cell that is missed or taken twice.
fn check_tallies(grid: &Grid<u8>, asked: impl Into<grid_core::Window>, rect: Rect, edge: Edge<u8>) {
    let asked = asked.into();
    let tally = |cell: u8| 1_u128 << (16 * cell);
    let tallies = grid.map(|&cell| tally(cell));
    let sums = tallies.reduce_windows(asked, converted(edge, tally), |a, b| a + b);
    let expected =
        Grid::from_size(grid.size(), |pos| window(grid, pos, rect, edge).map(tally).sum()).unwrap();
    assert_eq!(sums, expected);
    assert_eq!(tallies.sum_windows::<u128>(asked, converted(edge, tally)), expected);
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

    #[test]
    fn a_sum_is_exact_or_panics_at_the_first_that_does_not_fit(
        model in prop_oneof![models(4, 4), models(90, 2), models(2, 40)],
        [rows, cols] in prop::array::uniform2(prop_oneof![1..4_usize, 1..20_usize]),
        values in prop::array::uniform6(prop_oneof![4 => -3..4_i8, 1 => any::<i8>()]),
        edge in edges(),
    ) {
        let (grid, rect) = (model.grid(), Size::new(rows, cols).rect() - (2, 3));
        let value = |cell: u8| values[usize::from(cell)];
        let exact = Grid::from_size(grid.size(), |pos| window(&grid, pos, rect, edge).map(|cell| i32::from(value(cell))).sum());
        let exact: Grid<i32> = exact.unwrap();
        let (cells, edge) = (grid.map(|&cell| value(cell)), converted(edge, value));
        assert_eq!(cells.sum_windows::<i32>(rect, edge), exact);
        assert_eq!(cells.sum_windows::<f32>(rect, edge), exact.map(|&sum| sum as f32));

        let narrow = catch_unwind(|| cells.sum_windows::<i8>(rect, edge));
        let narrow = narrow.map_err(|panic| *panic.downcast::<String>().unwrap());
        assert_eq!(narrow, match exact.position(|&sum| i8::try_from(sum).is_err()) {
            Some(pos) => Err(format!("the sum around {pos} does not fit in `i8`: pick a wider type")),
            None => Ok(exact.map(|&sum| sum as i8)),
        });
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
    for (rows, cols) in [(64, 1), (257, 4), (1, 4097), (3, 4200), (4200, 2)] {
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
        assert_eq!(ones.sum_windows::<u128>(radius, Edge::Fill(0)), ones.map(|_| 12));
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

#[test]
fn a_sum_at_the_limit_of_its_type_fits_and_one_more_does_not() {
    let white = Grid::filled(3, 3, u8::MAX).unwrap();
    let sums = |cols, edge| {
        catch_unwind(|| white.sum_windows::<u16>(Size::new(1, cols).rect(), edge)).ok()
    };
    assert_eq!(sums(257, Edge::Wrap), Some(white.map(|_| u16::MAX)));
    assert_eq!(sums(258, Edge::Wrap), None);

    // Only the fill value is large.
    let black = white.map(|_| 0_u8);
    assert!(catch_unwind(|| black.sum_windows::<u16>(9, Edge::Fill(u8::MAX))).is_err());
    assert!(catch_unwind(|| white.sum_windows::<u16>(usize::MAX, Edge::Mirror)).is_err());
}

#[test]
fn a_sum_of_floats_is_never_subtracted_from() {
    let spike =
        Grid::from_fn(40, 40, |pos| if pos == Pos::new(0, 0) { 1e30_f32 } else { 1.0 }).unwrap();
    assert_eq!(spike.sum_windows::<f32>(9, Edge::Clamp)[Pos::new(10, 10)], 19.0 * 19.0);
}
