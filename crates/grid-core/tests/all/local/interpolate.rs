//! Bilinear sampling, against SciPy and against a weighted sum of all the cells near a point.

use grid_core::{Edge, Grid, Offset, Pos, Rect};
use proptest::prelude::*;

use crate::inputs::{EDGES, edges, models, seeded};
use crate::oracles::edges::{converted, seen};

fn heights() -> Grid<f64> {
    Grid::from_rows([[3, 10, -4, 7], [0, 25, 8, 1], [12, -6, 9, 40]]).unwrap().into_map(f64::from)
}

/// SciPy 1.17.1 gave these, from `map_coordinates(heights, points - 0.5, order=1, cval=5)` with the modes
/// `grid-constant`, `grid-wrap`, `nearest`, `reflect` and `mirror`.
#[test]
fn scipy_agrees() {
    let points =
        [(1.25, 2.125), (0.25, 0.125), (2.875, 3.75), (-0.75, 1.5), (-4.25, 9.375), (7.625, -6.25)];
    let expected = [
        [11.09375, 4.0625, 21.40625, 5.0, 5.0, 5.0],
        [11.09375, 9.0, 22.875, 1.75, 15.46875, 17.875],
        [11.09375, 3.0, 40.0, 10.0, 7.0, 12.0],
        [11.09375, 3.0, 40.0, 13.75, 15.46875, 17.875],
        [11.09375, 6.5625, 21.1875, 17.25, 2.8125, 17.4375],
    ];
    let found = EDGES.map(|edge| {
        points.map(|(row, col)| {
            heights().interpolate(row, col, &converted(edge, f64::from), |&height| height)
        })
    });
    assert_eq!(found, expected);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn each_cell_counts_by_how_near_its_centre_is(model in models(5, 5), eighths in prop::array::uniform2(-40..80), edge in edges()) {
        let grid = model.grid();
        prop_assume!(!grid.is_empty() || matches!(edge, Edge::Fill(_)));
        let [row, col] = eighths.map(|count| f64::from(count) / 8.0);
        let tent = |at: f64, cell: isize| (1.0 - (at - cell as f64 - 0.5).abs()).max(0.0);
        let share = |pos: Pos| f64::from(seen(&grid, pos, Offset::default(), edge)) * tent(row, pos.row) * tent(col, pos.col);
        let expected: f64 = Rect::around(Pos::new(0, 0), 11).positions().map(share).sum();

        let framed = grid.padded(1, Edge::Fill(99)).unwrap();
        let view = framed.view(grid.rect() + (1, 1)).unwrap();
        assert_eq!(view.interpolate(row, col, &edge, |&cell| cell.into()), expected);
    }
}

#[test]
fn huge_coordinates_see_the_right_cells_and_others_give_nan() {
    let at = |row: f64, col: f64, edge| heights().interpolate(row, col, &edge, |&height| height);
    // 2¹⁰⁰ is 1 more than a multiple of 3, and is a multiple of 4.
    let huge = 2_f64.powi(100);
    assert_eq!(at(huge, -huge, Edge::Wrap), at(1.0, 0.0, Edge::Wrap));
    assert_eq!(at(f64::MAX, f64::MIN, Edge::Clamp), 12.0);
    assert_eq!(at(1.5, huge, Edge::Fill(5.0)), 5.0);
    for odd in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert!(at(odd, 1.5, Edge::Clamp).is_nan() && at(1.5, odd, Edge::Fill(5.0)).is_nan());
    }
}

#[test]
fn a_cell_with_no_share_does_not_count() {
    let at =
        |col: f64, fill: f64| heights().interpolate(2.5, col, &Edge::Fill(fill), |&height| height);
    assert_eq!(
        [at(3.5, f64::NAN), at(3.75, f64::INFINITY), at(0.25, f64::INFINITY)],
        [40.0, f64::INFINITY, f64::INFINITY]
    );

    let white = Grid::filled(2, 2, 255_u8).unwrap();
    assert!((0..100).all(|step| white.interpolate(
        0.7,
        f64::from(step) / 50.0,
        &Edge::Wrap,
        |&cell| cell.into()
    ) == 255.0));
}

#[test]
#[should_panic(expected = "a 0×3 grid has no cell to repeat")]
fn an_empty_grid_needs_a_fill() {
    let _ = Grid::filled(0, 3, 0.0).unwrap().interpolate(0.5, 0.5, &Edge::Clamp, |&cell| cell);
}
